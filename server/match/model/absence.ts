import { SERVER } from "../../../shared/engine/game.ts";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { type Player, TIMEOUTS_TO_DROP } from "../../../shared/protocol/match.ts";
import { isUnplayed } from "./aborting.ts";
import { awaitedPeople, finishesTurn, resetTurnClock, runningClocks, startClocks } from "./clocks.ts";
import { requirePlaying, requireSeat, requireTable, requireWaitingSeat } from "./guards.ts";
import { disambiguateNames } from "./look-alikes.ts";
import { type Change, changeSeat, isInCampaign, type Match, newSeat } from "./match.ts";
import { play } from "./playing.ts";
import { orResignation } from "./usage.ts";

function notNow(reason: string): Refused {
  return new Refused(refuse("not-now", reason));
}

export function resign(match: Match, player: string | undefined): Change {
  return play(match, requireSeat(match, player), match.game.resignation());
}

/** Pausing takes every active player's vote. Any one player can resume, so that nobody can be held in a pause. */
export function setPause(match: Match, player: string | undefined, on: boolean): Change {
  const seat = requireSeat(match, player);
  const table = requirePlaying(match);
  if (match.game.isDaily(match.options))
    throw notNow("Midnight waits for nobody, so this match cannot be paused");
  if (match.game.isOut(table, seat) && (on || !isInCampaign(match)))
    throw notNow("Only the players who are still in the match can pause it");
  if (on || match.metadata.pausedAt === undefined)
    return { match: changeSeat(match, seat, { wantsPause: on }) };
  return { match: { ...match, seats: match.seats.map((held) => ({ ...held, wantsPause: false })) } };
}

/** Times everyone in the turn, the asker too. Those who have finished get a clock in case they come back. */
export function hurry(match: Match, player: string | undefined, now: number): Change {
  const asker = requireWaitingSeat(match, player);
  requirePlaying(match);
  const others = awaitedPeople(match).filter((seat) => seat !== asker);
  if (others.length === 0) throw notNow("It is not another player's turn");
  const timed = runningClocks(match).map(({ seat }) => seat);
  if (others.every((seat) => timed.includes(seat))) throw notNow("That turn is being timed already");
  const people = match.seats.flatMap(({ bot }, seat) => (bot ? [] : seat));
  return { match: startClocks(match, people, now) };
}

/**
 * The next step towards ending a turn whose time has run out. It counts against the seat once, at the end.
 * In a queue's match, a seat that has yet to make its first move resigns.
 */
export function timeOut(match: Match, seat: number): Change {
  const { game } = match;
  const intent = isUnplayed(match, seat) ? game.resignation() : game.timeout(requireTable(match), seat);
  const { match: after, action } = play(match, seat, orResignation(match, seat, intent));
  const timeouts = (match.seats[seat]?.timeouts ?? 0) + Number(finishesTurn(match, after, seat));
  return { match: changeSeat(after, seat, { timeouts }), action: action && { ...action, kind: "timeout" } };
}

export function requireAbsent(match: Match, player: string | undefined, seat: number): void {
  const table = requirePlaying(match);
  const absent = disambiguateNames(match.seats)[seat];
  const asker = requireWaitingSeat(match, player);
  if (!absent || seat === asker) throw notNow("That is not another player's seat");
  if (match.game.isOut(table, seat)) throw notNow(`${absent.name} is out of the match already`);
  if (absent.timeouts < TIMEOUTS_TO_DROP) {
    throw notNow(`${absent.name} has not run out of time ${TIMEOUTS_TO_DROP} turns in a row`);
  }
}

export function drop(
  match: Match,
  player: string | undefined,
  seat: number,
  heir: number | undefined,
): Change {
  requireAbsent(match, player, seat);
  const { game } = match;
  const asker = requireSeat(match, player);
  const isTeammate = game.teammates(requireTable(match), seat).includes(asker);
  return play(match, seat, game.resignation(isTeammate ? (heir ?? asker) : undefined));
}

/** The salt stays, as the dice were keyed with it. The new player's turn is timed afresh. */
export function giveSeat(match: Match, player: string | undefined, seat: number, to: Player): Change {
  requireAbsent(match, player, seat);
  if (match.metadata.rated) throw notNow("A seat in a rated match cannot change hands. Drop it instead");
  const given = changeSeat(match, seat, { ...newSeat(to, match.seats[seat]?.salt ?? ""), ready: true });
  const hosted = match.seats[seat]?.player === match.host && player ? { ...given, host: player } : given;
  return { match: resetTurnClock(hosted, seat) };
}

export function giveSpare(match: Match, player: string | undefined, id: string, to: Player): Change {
  const spare = match.game
    .spares(requirePlaying(match), requireSeat(match, player))
    .find((each) => each.id === id);
  if (!spare) throw notNow("You have no such spare to give");
  const seats = [...match.seats, { ...newSeat(to, ""), ready: true }];
  return play({ ...match, seats }, SERVER, spare.giveTo(match.seats.length));
}
