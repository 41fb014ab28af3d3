import { isDeepStrictEqual } from "node:util";
import type { Presence } from "@colyseus/core";
import { factsOf } from "../match/model/facts.ts";
import { isOnlyAnAction, type Match } from "../match/model/match.ts";
import type { Matches } from "../match/runtime/matches.ts";
import { logError } from "../platform/log.ts";

const CHANNEL = "holdout:changes";
const RENAMES = "holdout:renames";

/** It names the match and no more, so the store stays the only source of what is true. */
interface News {
  readonly from: string;
  readonly code: string;
}

interface Rename {
  readonly from: string;
  readonly player: string;
}

/** Play in a room concerns no other node, and is nearly all that happens. */
function concernsOnlyItsRoom(match: Match, before: Match): boolean {
  if (!before.table || match.affairs.node !== before.affairs.node) return false;
  return isOnlyAnAction(match, before) || isDeepStrictEqual(factsOf(match), factsOf(before));
}

/** Tells the other nodes of this one's changes, and hears of theirs. Gives the way to stop telling. */
export async function startInvalidation(
  node: string,
  presence: Presence,
  matches: Matches,
): Promise<() => void> {
  await presence.subscribe(CHANNEL, ({ from, code }: News) => from !== node && matches.hearOf(code));
  await presence.subscribe(
    RENAMES,
    ({ from, player }: Rename) => from !== node && matches.refreshName(player),
  );
  const stopRenames = matches.onRename((player) => {
    presence.publish(RENAMES, { from: node, player } satisfies Rename).catch(logError);
  });
  const stopChanges = matches.onChange(({ match }, before) => {
    if (matches.hasRoom(match.code) && concernsOnlyItsRoom(match, before)) return;
    presence.publish(CHANNEL, { from: node, code: match.code } satisfies News).catch(logError);
  });
  return () => {
    stopRenames();
    stopChanges();
  };
}
