import { type BotInput, DEFAULT_BOT_LEVEL } from "../../../shared/engine/bot.ts";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { Refused, refuse, unknownName } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { Orders, OrdersBySeat } from "../../../shared/protocol/match.ts";
import type { BotOrders } from "../../../shared/protocol/requests.ts";
import { requireAbsent } from "./absence.ts";
import { awaitedPeople, currentTurn, finishesTurn, resetTurnClock } from "./clocks.ts";
import {
  requireHost,
  requirePlaying,
  requireSeat,
  requireTable,
  requireUnresignedSeat,
  requireWaitingSeat,
} from "./guards.ts";
import {
  BOT_ID_PREFIX,
  type Change,
  changeMetadata,
  changeSeat,
  isHumanSeat,
  isInCampaign,
  type Match,
  type MatchSeat,
  newSeat,
  seatOf,
  statusOf,
} from "./match.ts";
import { play } from "./playing.ts";
import { addSeat } from "./seating.ts";
import { orResignation } from "./usage.ts";

/** A bot follows a ping for this many of its turns, the one under way included. */
const PING_TURNS = 2;

export function ordersOf({ seats, metadata }: Match, seat: number): Orders {
  return (seats[seat]?.bot && metadata.orders?.[seat]) || {};
}

/** The orders that a player may read: those of the bots on their own team. */
export function teamOrders(match: Match, player: string | undefined): OrdersBySeat {
  const { game, table, metadata } = match;
  const seat = seatOf(match, player);
  if (!table || !metadata.orders || seat === undefined) return {};
  const team = [seat, ...game.teammates(table, seat)].map((each) => [each, ordersOf(match, each)] as const);
  return Object.fromEntries(team.filter(([, { order, goesFirst }]) => order !== undefined || goesFirst));
}

function withOrders(match: Match, seat: number, orders: Orders): Match {
  return changeMetadata(match, { orders: { ...match.metadata.orders, [seat]: orders } });
}

export function botInputOf(match: Match, seat: number): BotInput {
  const { ping } = match.metadata;
  return {
    table: requireTable(match),
    seat,
    seed: `${match.code} ${match.version}`,
    people: match.seats.flatMap(({ bot }, each) => (bot ? [] : each)),
    ping: ping?.turnsLeft[seat] ? ping.at : undefined,
    order: ordersOf(match, seat).order,
  };
}

/** A ping is kept for the bots on its sender's team, if there are any. */
export function recordPing(match: Match, seat: number, at: { x: number; y: number }): Change | undefined {
  const teammates = match.game.teammates(requireTable(match), seat);
  const turnsLeft = match.seats.map(({ bot }, each) => (bot && teammates.includes(each) ? PING_TURNS : 0));
  return turnsLeft.some(Boolean) ? { match: changeMetadata(match, { ping: { at, turnsLeft } }) } : undefined;
}

/** A bot's intent is checked like anyone's. */
export function playForBot(match: Match, seat: number, intent: GameTypes["intent"]): Change {
  const change = play(match, seat, orResignation(match, seat, parse(match.game.intent, intent)));
  const { ping } = match.metadata;
  const left = ping?.turnsLeft[seat];
  if (!left || !finishesTurn(match, change.match, seat)) return change;
  const turnsLeft = ping.turnsLeft.with(seat, left - 1);
  return { ...change, match: changeMetadata(change.match, { ping: { ...ping, turnsLeft } }) };
}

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
export function seatBot(match: Match, level?: string, name = freeName(match)): Match {
  const bot = levelOf(match.game, level);
  const kind = match.game.botLevels.length > 1 ? `${bot} bot` : "bot";
  return addSeat(match, {
    ...newSeat({ id: BOT_ID_PREFIX + name, name: `${name} (${kind})` }, ""),
    bot,
    ready: true,
  });
}

/** A bot stands in from the start, until the player acts or asks for the seat back. */
export function seatAbsentPlayer(match: Match, seat: MatchSeat): Match {
  return addSeat(match, { ...seat, bot: levelOf(match.game) });
}

export function addBot(match: Match, host: string | undefined, level?: string): Change {
  requireHost(match, host);
  return { match: seatBot(match, level) };
}

/**
 * A bot plays a seat until its player acts or asks for it back. Players may ask that for themselves, for anyone
 * who keeps timing out, and for a teammate or a player of their campaign who is not connected.
 */
export function standIn(match: Match, player: string | undefined, seat: number, isOnline: boolean): Change {
  const table = requirePlaying(match);
  const asker = requireWaitingSeat(match, player);
  if (match.metadata.rated) throw new Refused(refuse("not-now", "No bot may play in a rated match"));
  const isAlly = isInCampaign(match)
    ? match.seats[seat] !== undefined && !match.game.isOut(table, seat)
    : match.game.teammates(table, asker).includes(seat);
  if (seat !== asker && (isOnline || !isAlly)) requireAbsent(match, player, seat);
  const bot = match.seats[seat]?.bot ?? levelOf(match.game);
  // A new stand-in does not inherit the orders of an earlier one.
  const briefed = withOrders(match, seat, ordersOf(match, seat));
  // Only a player's own act clears their missed turns.
  const taken = changeSeat(briefed, seat, { bot, wantsPause: false, ...(seat === asker && { timeouts: 0 }) });
  // The asker's own clock is kept, or taking the seat straight back would restart it.
  return { match: seat === asker ? taken : resetTurnClock(taken, seat) };
}

/** The player joins a pause that is under way, which would otherwise end for want of their vote. */
export function takeSeatBack(match: Match, player: string | undefined): Change {
  const seat = requireSeat(match, player);
  if (!match.seats[seat]?.bot) return { match };
  const wantsPause = match.metadata.pausedAt !== undefined;
  return { match: changeSeat(match, seat, { bot: undefined, timeouts: 0, wantsPause }) };
}

export function orderBot(match: Match, player: string | undefined, seat: number, sent: BotOrders): Change {
  const { game } = match;
  const table = requirePlaying(match);
  const asker = requireUnresignedSeat(match, player);
  if (!match.seats[seat]?.bot) throw new Refused(refuse("not-now", "No bot is playing that seat"));
  if (seat !== asker && !game.teammates(table, asker).includes(seat))
    throw new Refused(refuse("not-now", "Only a teammate can give that bot an order"));
  const given = ordersOf(match, seat);
  const { order = given.order, goesFirst = given.goesFirst } = sent;
  if (typeof order === "string") {
    if (!game.botOrders) throw new Refused(refuse("not-now", `The bots of ${game.title} take no orders`));
    if (!game.botOrders.includes(order)) throw unknownName("order", order, game.botOrders);
  }
  return { match: withOrders(match, seat, { order: order ?? undefined, goesFirst }) };
}

/** Whether any seat that is still in the match is played by a person. */
export function isPersonPlaying({ game, table, seats }: Match): boolean {
  return seats.some(({ bot }, seat) => table && !bot && !game.isOut(table, seat));
}

/** Once a person is out of a campaign's match, the campaign is waiting for its end. */
function isResultAwaited(match: Match): boolean {
  const { game, table, seats } = match;
  if (!table || !isInCampaign(match)) return false;
  return seats.some((held, seat) => isHumanSeat(held) && game.isOut(table, seat));
}

/**
 * Bots move only while a person is still in the match, is watching it, or awaits its result. In a shared turn
 * they go one at a time, and after the people unless they are told to go first or are holding the people up.
 */
export function botToAct(match: Match, isWatched: boolean): number | undefined {
  const { game, table, seats, metadata } = match;
  if (!table || metadata.pausedAt !== undefined || !seats.some(({ bot }) => bot)) return undefined;
  if (statusOf(match) === "over") return undefined;
  if (!isWatched && !isPersonPlaying(match) && !isResultAwaited(match)) return undefined;
  const bots = game.seatsToAct(table).filter((seat) => seats[seat]?.bot);
  const blocker = currentTurn(match)?.blocker;
  // Another bot would end its turn if the move that it wants were held up.
  if (blocker !== undefined) return bots.find((seat) => seat === blocker);
  const first = bots.find((seat) => ordersOf(match, seat).goesFirst);
  return first ?? (awaitedPeople(match).length > 0 ? undefined : bots[0]);
}

/** An intent that a bot chose on an earlier table, if it still does the same. */
export function carriedOver(
  chosenIn: Match,
  match: Match,
  seat: number,
  intent: GameTypes["intent"],
): GameTypes["intent"] | undefined {
  const { game } = match;
  const table = requireTable(match);
  const previewed = game.withPreview?.(requireTable(chosenIn), seat, intent);
  return previewed && game.judgedAfresh(table, previewed) && !game.check(table, seat, previewed)
    ? previewed
    : undefined;
}
