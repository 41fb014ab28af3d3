import { type Refusal, Refused, refuse } from "../../shared/engine/refusal.ts";
import { InDoubt, isOutage, StoreDown } from "../store/errors.ts";
import { logError } from "./log.ts";

/** What to tell the client. Anything but a refusal is our fault, and its details go to the log alone. */
export function refusalFor(error: unknown, code?: string): Refusal {
  if (error instanceof Refused) return error.refusal;
  logError(error, code);
  if (error instanceof InDoubt) {
    return refuse(
      "store-down",
      "The server lost touch with its store, and cannot tell whether that was saved. Look again in a moment",
    );
  }
  if (error instanceof StoreDown || isOutage(error)) {
    return refuse(
      "store-down",
      "The server cannot reach its store just now, so nothing was changed. Try again in a moment",
    );
  }
  return refuse("server-error", "Something went wrong on the server, and nothing was changed. Try again");
}
