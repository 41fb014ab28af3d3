import { formatList } from "../util/text.ts";

export const REFUSAL_CODES = [
  // The request itself.
  "malformed",
  "unknown-player",
  "unknown-table",
  "unknown-pack",
  "unknown-route",
  "not-author",
  "server-error",
  "store-down",
  "too-many",
  // The match.
  "not-seated",
  "not-host",
  "table-full",
  "taken",
  "not-ready",
  "not-started",
  "already-started",
  "match-over",
  "stale",
  "no-undo",
  "removed",
  "no-spectators",
  "paused",
  "not-now",
  // The queues.
  "in-a-match",
  // The rules of a game.
  "not-your-turn",
  "not-your-model",
  "cannot-pay",
  "against-rules",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Why a request was refused. A refused request changes nothing. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence for the player. It names the rule, when there is one. */
  readonly message: string;
  /** The number of that rule in the game's rulebook. */
  readonly rule?: number;
}

/** `reason` is a sentence without its full stop. */
export function refuse(code: RefusalCode, reason: string, rule?: number): Refusal {
  return rule === undefined
    ? { code, message: `${reason}.` }
    : { code, message: `${reason} (rule ${rule}).`, rule };
}

export function forbid(rule: number, reason: string): Refusal {
  return refuse("against-rules", reason, rule);
}

/** A refusal as an exception, for the request handler to catch and send to the player. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function unknownName(what: string, name: string, known: readonly string[]): Refused {
  const others = known.length > 0 ? `, only ${formatList(known.map((each) => `"${each}"`))}` : "";
  return new Refused(refuse("malformed", `There is no ${what} called "${name}"${others}`));
}

export function throwIfRefused(refusal: Refusal | undefined): void {
  if (refusal) throw new Refused(refusal);
}
