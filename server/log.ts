import { pino } from "pino";

/** One JSON object a line, on standard error. */
export const log = pino(process.stderr);

export function logError(error: unknown): void {
  log.error(error);
}
