import { type Refusal, Refused } from "../shared/engine/refusal.ts";
import { retryDelay } from "./retry.ts";

/** A fault of the server's may be a match on its way to another node, or one that will never pass. */
const TRIES_AFTER_A_FAULT = 3;

function mayPass({ code }: Refusal, failures: number): boolean {
  return (
    code === "store-down" ||
    code === "too-many" ||
    (code === "server-error" && failures < TRIES_AFTER_A_FAULT)
  );
}

/** Asks again while the refusal is one that passes. */
export async function insist<T>(ask: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refused && mayPass(error.refusal, failures))) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
  }
}
