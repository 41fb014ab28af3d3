/** The least time that a request is given before it is sent again on a new connection. */
export const REQUEST_TIMEOUT_MS = 8_000;

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3_000;

/** Spread out, so that a restarted server is not met by everyone at once. */
export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}
