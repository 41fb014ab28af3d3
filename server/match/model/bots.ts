import { DEFAULT_BOT_LEVEL } from "../../../shared/engine/bot.ts";
import type { Game } from "../../../shared/engine/game.ts";
import { Refused, refuse, unknownName } from "../../../shared/engine/refusal.ts";
import { requireAbsent } from "./absence.ts";
import { resetTurnClock } from "./clocks.ts";
import { requireHost, requirePlaying, requireSeat, requireUnresignedSeat } from "./guards.ts";
import { BOT_ID_PREFIX, type Change, changeSeat, type Match, newSeat, seatOf, statusOf } from "./match.ts";
import { addSeat } from "./seating.ts";

const NAMES = ["Ash", "Briar", "Cinder", "Dray", "Echo", "Flint", "Gale", "Hollis"];

function levelOf({ botLevels, title }: Game, wanted = DEFAULT_BOT_LEVEL): string {
  if (botLevels.includes(wanted)) return wanted;
  if (botLevels.length === 0) throw new Refused(refuse("not-now", `${title} has no bots`));
  throw unknownName("bot", wanted, botLevels);
}

function freeName(match: Match): string {
  for (let number = 1; ; number++) {
    const name = NAMES[number - 1] ?? `Number ${number}`;
    if (seatOf(match, BOT_ID_PREFIX + name) === undefined) return name;
  }
}

/** Its name ends in "bot)", which marks it in every list and replay. Its lineup is chosen at the start. */
export function seatBot(match: Match, level?: string): Match {
  const bot = levelOf(match.game, level);
  const name = freeName(match);
  const kind = match.game.botLevels.length > 1 ? `${bot} bot` : "bot";
  return addSeat(match, {
    ...newSeat({ id: BOT_ID_PREFIX + name, name: `${name} (${kind})` }, ""),
    bot,
    ready: true,
  });
}

export function addBot(match: Match, host: string | undefined, level?: string): Change {
  requireHost(match, host);
  return { match: seatBot(match, level) };
}

/**
 * A bot plays a seat until its player acts or asks for it back. Players may ask that for themselves, for anyone
 * who keeps timing out, and for a teammate who is not connected.
 */
export function standIn(match: Match, player: string | undefined, seat: number, isOnline: boolean): Change {
  const table = requirePlaying(match);
  const asker = requireUnresignedSeat(match, player);
  if (match.metadata.rated) throw new Refused(refuse("not-now", "No bot may play in a rated match"));
  const isGoneTeammate = !isOnline && match.game.teammates(table, asker).includes(seat);
  if (seat !== asker && !isGoneTeammate) requireAbsent(match, player, seat);
  const bot = match.seats[seat]?.bot ?? levelOf(match.game);
  // Only a player's own act clears their missed turns.
  const taken = changeSeat(match, seat, { bot, wantsPause: false, ...(seat === asker && { timeouts: 0 }) });
  return { match: resetTurnClock(taken, seat) };
}

/** The player joins a pause that is under way, which would otherwise end for want of their vote. */
export function takeSeatBack(match: Match, player: string | undefined): Change {
  const seat = requireSeat(match, player);
  if (!match.seats[seat]?.bot) return { match };
  const wantsPause = match.metadata.pausedAt !== undefined;
  return { match: changeSeat(match, seat, { bot: undefined, timeouts: 0, wantsPause }) };
}

/** Bots move only while a person is still in the match, or someone is watching it. */
export function botToAct(match: Match, isWatched: boolean): number | undefined {
  const { game, table, seats, metadata: affairs } = match;
  if (!table || affairs.pausedAt !== undefined || !seats.some(({ bot }) => bot)) return undefined;
  if (statusOf(match) === "over") return undefined;
  const isWanted = isWatched || seats.some(({ bot }, seat) => !bot && !game.isOut(table, seat));
  return isWanted ? game.seatsToAct(table).find((seat) => seats[seat]?.bot) : undefined;
}
