import { type Refusal, Refused, refuse } from "../shared/refusal.ts";
import { logError } from "./log.ts";
import { StoreDown } from "./store/errors.ts";

/** What to tell the client. Anything but a refusal is our fault, and its details go to the log alone. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  logError(error);
  if (error instanceof StoreDown) {
    return refuse(
      "store-down",
      "The server cannot reach its store just now, so that was not played. Try again in a moment",
    );
  }
  return refuse("server-error", "Something went wrong on the server, and nothing was changed. Try again");
}
