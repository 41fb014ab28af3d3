import { type Refusal, Refused, refuse, unknownName } from "../../shared/engine/refusal.ts";
import { logError } from "./log.ts";
import { isInDoubt, StoreError } from "./store-error.ts";

/** Finds a game or a queue by its id, or refuses with the ids that there are. */
export function requireById<T extends { readonly id: string }>(
  what: string,
  known: readonly T[],
  id: string,
): T {
  const ids = known.map((each) => each.id);
  const found = known[ids.indexOf(id)];
  if (found) return found;
  throw unknownName(what, id, ids);
}

/** Something that whoever runs the server can put right. It is printed as one sentence, with no stack. */
export class OperatorError extends Error {}

export function exitOnOperatorError(error: unknown): never {
  if (!(error instanceof OperatorError || error instanceof Refused)) throw error;
  // Not through the console, which a server turns into its log.
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
}

/** What to tell the client. Anything but a refusal is our fault, and its details go to the log alone. */
export function refusalFor(error: unknown, code?: string): Refusal {
  if (error instanceof Refused) return error.refusal;
  logError(error, code);
  if (isInDoubt(error)) {
    return refuse(
      "store-down",
      "The server lost touch with its store, and cannot tell whether that was saved. Look again in a moment",
    );
  }
  if (error instanceof StoreError) {
    return refuse(
      "store-down",
      "The server cannot reach its store just now, so nothing was changed. Try again in a moment",
    );
  }
  return refuse("server-error", "Something went wrong on the server, and nothing was changed. Try again");
}
