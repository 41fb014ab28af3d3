import { isDeepStrictEqual } from "node:util";
import type { Presence } from "@colyseus/core";
import { listingSourceOf } from "../match/model/listing.ts";
import { type Change, isOnlyAnAction, type Match } from "../match/model/match.ts";
import type { MatchRegistry } from "../match/runtime/registry.ts";

const CHANGES = "holdout:changes";
const RENAMES = "holdout:renames";

/** Carries no state: receivers read the match again from the store. */
interface MatchChanged {
  readonly from: string;
  readonly code: string;
}

interface PlayerRenamed {
  readonly from: string;
  readonly player: string;
}

/** Most changes are moves in a room, which other nodes need not hear of. */
function concernsOnlyItsRoom(match: Match, before: Match): boolean {
  if (!before.table || match.metadata.node !== before.metadata.node) return false;
  return isOnlyAnAction(match, before) || isDeepStrictEqual(listingSourceOf(match), listingSourceOf(before));
}

/** Publishes this node's changes, and applies the other nodes' invalidations. Returns a function that stops publishing. */
export async function startInvalidation(
  node: string,
  presence: Presence,
  matches: MatchRegistry,
): Promise<() => void> {
  await presence.subscribe(
    CHANGES,
    ({ from, code }: MatchChanged) => from !== node && matches.invalidate(code),
  );
  await presence.subscribe(
    RENAMES,
    ({ from, player }: PlayerRenamed) => from !== node && matches.refreshName(player),
  );
  function onRename(player: string): void {
    presence.publish(RENAMES, { from: node, player } satisfies PlayerRenamed);
  }
  function onChange({ match }: Change, before: Match): void {
    if (matches.hasRoom(match.code) && concernsOnlyItsRoom(match, before)) return;
    presence.publish(CHANGES, { from: node, code: match.code } satisfies MatchChanged);
  }
  matches.on("rename", onRename).on("change", onChange);
  return () => matches.off("rename", onRename).off("change", onChange);
}
