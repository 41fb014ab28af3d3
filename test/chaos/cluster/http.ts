import { setTimeout as delay } from "node:timers/promises";
import { callApi, fetchWithTimeout, UNREACHABLE } from "../../../sdk/http.ts";
import { Refused } from "../../../shared/engine/refusal.ts";

/** How long a player who is told to try again waits before doing so. */
export const RETRY_DELAY_MS = 250;

export const isTransient = (refusal) => ["server-error", "store-down"].includes(refusal?.code);

export const post = (origin, path, call) => callApi(origin, "POST", path, call);

/** Does `work` again for as long as the server says to try again. */
export async function retry(work, shouldRetry = isTransient) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!shouldRetry(error.refusal)) throw error;
      await delay(RETRY_DELAY_MS);
    }
  }
}

/** The two requests that a page makes before it opens a room's socket. */
export async function reserve(origin, path, { token }) {
  const reservation = await post(origin, path, { token });
  const page = await fetchWithTimeout(origin, {});
  if (!(page?.ok && (await page.text().catch(() => undefined)))) throw new Refused(UNREACHABLE);
  return reservation;
}
