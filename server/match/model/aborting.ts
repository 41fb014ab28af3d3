import { record } from "../../../shared/engine/play.ts";
import { requireTable } from "./guards.ts";
import { applyAction, type Change, changeMetadata, diceOf, type Match, type StoredAction } from "./match.ts";

/** Whether a seat in a queue's match has yet to make its first move. */
export function isUnplayed({ metadata }: Match, seat: number): boolean {
  return metadata.unplayed?.includes(seat) ?? false;
}

export function markPlayed(match: Match, seat: number): Match {
  if (!isUnplayed(match, seat)) return match;
  return changeMetadata(match, { unplayed: match.metadata.unplayed?.filter((other) => other !== seat) });
}

export function leavingAborts(match: Match, seat: number): boolean {
  return isUnplayed(match, seat) && Boolean(match.game.aborting?.isAllowed(requireTable(match), seat));
}

/** The action that ends a match with no result, and unrated. `leavers` are the seats to blame. */
export function abort(
  match: Match,
  leavers: readonly number[],
  sender?: Pick<StoredAction, "seat" | "intentId">,
): Required<Pick<Change, "match" | "action">> {
  const { game, version, rolls } = match;
  const { events, table } = record(game, requireTable(match), diceOf(match), (play) =>
    game.aborting?.resolve(play),
  );
  const action = { version: version + 1, kind: "final", events, rolls, ...sender } as const;
  return { match: changeMetadata(applyAction(match, action, table), { leavers, rated: false }), action };
}
