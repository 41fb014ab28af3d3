import type { BotInput } from "../../../shared/engine/bot.ts";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { currentTurn } from "./clocks.ts";
import { requireTable } from "./guards.ts";
import { type Change, changeMetadata, type Match } from "./match.ts";
import { play } from "./playing.ts";
import { orResignation } from "./usage.ts";

/** A bot follows a ping for this many of its turns, the one under way included. */
const PING_TURNS = 2;

export function briefingOf(match: Match, seat: number): BotInput {
  const { ping } = match.metadata;
  return {
    table: requireTable(match),
    seat,
    seed: `${match.code} ${match.version}`,
    people: match.seats.flatMap(({ bot }, each) => (bot ? [] : each)),
    ping: ping?.turnsLeft[seat] ? ping.at : undefined,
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
  if (!left || currentTurn(change.match)?.key === currentTurn(match)?.key) return change;
  const turnsLeft = ping.turnsLeft.with(seat, left - 1);
  return { ...change, match: changeMetadata(change.match, { ping: { ...ping, turnsLeft } }) };
}
