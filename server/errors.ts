import { type Refusal, Refused, refuse } from "../shared/refusal.ts";

/** What to tell the client. Anything but a refusal is our fault, and its details go to the log alone. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  console.error(error);
  return refuse("server-error", "Something went wrong on the server, and nothing was changed. Try again");
}
