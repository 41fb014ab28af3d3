import type { PlayCounts } from "../../../shared/protocol/packs.ts";
import { pluralize } from "../../../shared/util/text.ts";

/** Below this many matches, a percentage would claim more than is known. */
const ENOUGH_MATCHES = 10;

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function formatTime(time: number): string {
  return TIME.format(time);
}

export function describePlays({ plays }: PlayCounts): string {
  return plays === 0 ? "Not played yet" : pluralize(plays, "play");
}

/** It always says how many matches it rests on. Undefined if there are none. */
export function describeWins({ scored, wins }: PlayCounts): string | undefined {
  if (scored === 0) return undefined;
  if (scored < ENOUGH_MATCHES) return `${wins} of ${scored} won, too few for a rate`;
  return `${Math.round((100 * wins) / scored)}% of ${scored} won`;
}
