/** A connection that says nothing for this long is taken for dead. It is below Colyseus's own limit. */
export const PATIENCE_MS = 8_000;
/** A node that freezes, or whose machine vanishes, closes no socket. */
export const HEARTBEAT_MS = 5_000;

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 5_000;

/** Spread out, so that a restarted server is not met by everyone at once. */
export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}
