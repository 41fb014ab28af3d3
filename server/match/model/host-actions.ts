import { isDeepStrictEqual } from "node:util";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { TableSettings } from "../../../shared/protocol/match.ts";
import { PLAY_LIMITS } from "../../platform/limits/values.ts";
import { requireHost, requireSeating } from "./guards.ts";
import { BOT_ID_PREFIX, type Change, changeMetadata, isHumanSeat, type Match, seatOf } from "./match.ts";
import { vacate } from "./seating.ts";

/** Guests must confirm again after the host has changed the options or settings. */
function resetReadiness(match: Match): Change {
  return {
    match: {
      ...match,
      seats: match.seats.map((seat) =>
        seat.player === match.host || seat.bot ? seat : { ...seat, ready: false },
      ),
    },
  };
}

/** A lineup that the new options do not allow, beside those of the seats before it, is cleared. */
export function setOptions(match: Match, player: string | undefined, sent: unknown): Change {
  requireSeating(match);
  requireHost(match, player);
  const { game } = match;
  const options = parse(game.options, sent);
  const [seated, capacity] = [match.seats.length, game.maxSeats(options)];
  if (seated > capacity) {
    const reason = `${seated} players are seated already, and those options have seats for ${capacity}`;
    throw new Refused(refuse("table-full", reason));
  }
  const kept: GameTypes["lineup"][] = [];
  const seats = match.seats.map((seat) => {
    if (seat.lineup === undefined) return seat;
    if (game.checkLineup(seat.lineup, kept, options))
      return { ...seat, lineup: undefined, ready: !isHumanSeat(seat) };
    kept.push(seat.lineup);
    return seat;
  });
  return resetReadiness({ ...match, options, seats });
}

export function setSettings(match: Match, player: string | undefined, settings: TableSettings): Change {
  requireHost(match, player);
  if (!match.table) return resetReadiness({ ...match, settings });
  if (!isDeepStrictEqual(settings, { ...match.settings, spectators: settings.spectators })) {
    throw new Refused(
      refuse("already-started", "Once the match has started, only spectating can be switched"),
    );
  }
  return { match: { ...match, settings } };
}

/** `isWatching` is whether `player` is connected. A spectator can be kicked only then. */
export function kick(match: Match, host: string | undefined, player: string, isWatching: boolean): Change {
  requireHost(match, host);
  const seat = seatOf(match, player);
  if (player === host) throw new Refused(refuse("not-now", "You cannot remove yourself"));
  if (seat === undefined && !isWatching)
    throw new Refused(refuse("unknown-player", "That person is not at this table"));
  if (seat !== undefined) requireSeating(match);
  const { match: left, closed }: Change = seat === undefined ? { match } : vacate(match, seat, "withdrawn");
  if (player.startsWith(BOT_ID_PREFIX)) return { match: left };
  return {
    match: changeMetadata(left, {
      barred: [...match.metadata.barred, player].slice(-PLAY_LIMITS.barredPlayers),
    }),
    closed,
  };
}
