/*
 * A rematch is stored as a match from the moment that it is offered, so that the asker can choose a lineup and programs can
 * join it. While anyone is still `invited` it is only an offer: it is in no list, cannot start, and lapses.
 */

import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { CloseReason, Player } from "../../../shared/protocol/match.ts";
import { PLAY_LIMITS } from "../../platform/limits/values.ts";
import { requireSeat } from "./guards.ts";
import {
  type Change,
  changeMetadata,
  humanPlayers,
  isHumanSeat,
  isInCampaign,
  type Match,
  type MatchSeat,
  newSeat,
  statusOf,
} from "./match.ts";
import { createMatch } from "./seating.ts";

/** The seat of a player of a finished match. */
export function requireFinished(match: Match, player: string | undefined): number {
  const seat = requireSeat(match, player);
  if (statusOf(match) !== "over") throw new Refused(refuse("not-now", "This match is not over yet"));
  return seat;
}

/**
 * Why a seat may not make a new offer, if so. `players` are the match's players who still exist, and `last` is
 * why the offer before closed.
 */
export function checkOffer(
  over: Match,
  seat: number,
  players: readonly Player[],
  last: CloseReason | undefined,
): Refusal | undefined {
  const { offeredBy = [] } = over.metadata;
  if (isInCampaign(over))
    return refuse("not-now", "A campaign's match has no rematch. The campaign goes on from its own page");
  if (humanPlayers(over).length > 1 && players.every(({ id }) => id === over.seats[seat]?.player))
    return refuse("not-now", "Nobody else who played this match has a profile any more");
  if (last === "declined" && offeredBy.at(-1) === seat)
    return refuse(
      "not-now",
      "Your offer of a rematch was declined, so the next one is for the others to make",
    );
  if (offeredBy.filter((each) => each === seat).length >= PLAY_LIMITS.rematchOffers)
    return refuse(
      "too-many",
      `You have offered a rematch ${PLAY_LIMITS.rematchOffers} times, which is the most`,
    );
  return undefined;
}

/** Records an offer on the finished match. */
export function recordOffer(over: Match, seat: number, code: string): Change {
  const { offeredBy = [] } = over.metadata;
  return { match: changeMetadata(over, { rematch: code, offeredBy: [...offeredBy, seat] }) };
}

/** The same pack, options and settings again, with seats and lineups held for its bots and for those `players` who still exist. */
export function createRematch(
  over: Match,
  players: readonly Player[],
  order: Pick<Match, "code" | "seed" | "host">,
): Change {
  const { game, options, settings, metadata } = over;
  const invited = players.map(({ id }) => id).filter((id) => id !== order.host);
  const seats = over.seats.flatMap((held): MatchSeat | [] => {
    const { lineup, name, bot } = held;
    if (!isHumanSeat(held)) return { ...newSeat({ id: held.player, name }, ""), lineup, bot, ready: true };
    const player = players.find(({ id }) => id === held.player);
    return player ? { ...newSeat(player, ""), lineup } : [];
  });
  const { match } = createMatch(game, { ...order, pack: metadata.pack, options, settings });
  return {
    match: changeMetadata(
      { ...match, seats },
      {
        barred: metadata.barred,
        startsItself: true,
        rematchOf: over.code,
        invited: invited.length > 0 ? invited : undefined,
      },
    ),
  };
}
