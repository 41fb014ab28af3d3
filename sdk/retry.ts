import { type Refusal, Refused } from "../shared/engine/refusal.ts";

/** The least time that a request is given before it is sent again on a new connection. */
export const REQUEST_TIMEOUT_MS = 8_000;

const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 3_000;

/** Spread out, so that a restarted server is not met by everyone at once. */
export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, MAX_RETRY_MS) * (0.5 + Math.random() / 2);
}

/** A fault of the server's may be a match on its way to another node, or one that will never pass. */
const SERVER_ERROR_RETRIES = 3;

function isRetryable({ code }: Refusal, failures: number): boolean {
  return (
    code === "store-down" ||
    code === "too-many" ||
    (code === "server-error" && failures < SERVER_ERROR_RETRIES)
  );
}

/** Asks again while the refusal is one that passes. */
export async function retry<T>(attempt: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refused && isRetryable(error.refusal, failures))) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
  }
}
