import type { CloseReason } from "../../../shared/protocol/match.ts";
import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { type Change, changeSeat, isHumanSeat, type Match, NO_HOST, seatOf, statusOf } from "./match.ts";
import { play } from "./playing.ts";
import { vacate } from "./seating.ts";
import { abortBeforeStart, canStart, startIfReady } from "./starting.ts";

/** Takes a player out of a match at any stage, so that nobody is left waiting for them. */
export function removePlayer(match: Match, player: string, reason: CloseReason): Change {
  const { game, table } = match;
  if (!table) return leaveSeating(match, player, reason);
  const seat = seatOf(match, player);
  if (seat === undefined || statusOf(match) === "over" || game.isOut(table, seat)) return { match };

  return play(match, seat, game.resignation());
}

/** A queue's match is aborted. Any other is closed if it could never start without them. */
function leaveSeating(match: Match, player: string, reason: CloseReason): Change {
  const seat = seatOf(match, player);
  if (seat !== undefined && match.host === NO_HOST && match.game.aborting)
    return abortBeforeStart(match, [seat]);
  const { match: left, closed }: Change = seat === undefined ? { match } : vacate(match, seat, reason);
  if (closed) return { match: left, closed };
  if (left.host === NO_HOST) return canStart(left) ? startIfReady(left) : { match: left, closed: reason };
  if (left.host !== player) return { match: left };
  const next = left.seats.find(isHumanSeat);
  return next ? { match: { ...left, host: next.player } } : { match: left, closed: reason };
}

/** `alias` stands in for the player's id. The salt stays, as the dice were keyed with it. */
export function anonymize(match: Match, player: string, alias: string): Change {
  const seat = seatOf(match, player);
  const unnamed =
    seat === undefined ? match : changeSeat(match, seat, { player: alias, name: DELETED_PLAYER_NAME });
  return { match: match.host === player ? { ...unnamed, host: alias } : unnamed };
}
