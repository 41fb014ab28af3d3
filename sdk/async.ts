import { effect } from "@preact/signals-core";
import { type Refusal, Refused } from "../shared/engine/refusal.ts";

/** Resolves with the first truthy value that `read` gives, reading again whenever its signals change. */
export function until<T>(read: () => T | undefined | false): Promise<T> {
  return new Promise((resolve, reject) => {
    effect(function () {
      try {
        const value = read();
        if (!value) return;
        resolve(value);
      } catch (error) {
        // Or it would reach whoever changed the signal.
        reject(error);
      }
      this.dispose();
    });
  });
}

const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 3_000;
/** A server error may be a match that is moving to another node, or a bug that no retry will mend. */
const SERVER_ERROR_RETRIES = 3;

/** Exponential backoff with jitter, so that clients do not all reach a restarted server at once. */
export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, MAX_RETRY_MS) * (0.5 + Math.random() / 2);
}

function isRetryable({ code }: Refusal, failures: number): boolean {
  return (
    code === "store-down" ||
    code === "too-many" ||
    (code === "server-error" && failures < SERVER_ERROR_RETRIES)
  );
}

/** Repeats a request for as long as it is refused for a temporary reason. */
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
