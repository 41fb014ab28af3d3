import { type Refusal, Refused, refuse } from "../shared/refusal.ts";
import { logError } from "./log.ts";
import { StoreDown } from "./store/errors.ts";

/** SQLite's codes, PostgreSQL's classes for connections, resources and shutdowns, and the network's. */
const OUTAGE_CODES =
  /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN).*|(08|53|57)\w{3}|25006|ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** The driver for PostgreSQL gives these no code. */
const OUTAGE_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client .* not queryable)/;

/** Only a match's own reads and writes mark their failures. A request waits on no other network than the store's. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    OUTAGE_CODES.test((error as NodeJS.ErrnoException).code ?? "") || OUTAGE_MESSAGES.test(error.message)
  );
}

/** What to tell the client. Anything but a refusal is our fault, and its details go to the log alone. */
export function refusalFor(error: unknown, code?: string): Refusal {
  if (error instanceof Refused) return error.refusal;
  logError(error, code);
  if (error instanceof StoreDown || isOutage(error)) {
    return refuse(
      "store-down",
      "The server cannot reach its store just now, so nothing was changed. Try again in a moment",
    );
  }
  return refuse("server-error", "Something went wrong on the server, and nothing was changed. Try again");
}
