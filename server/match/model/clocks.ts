import { isDaily, TIMEOUTS_TO_DROP, type TurnClock } from "../../../shared/protocol/match.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../../platform/time/spans.ts";
import { isUnplayed } from "./aborting.ts";
import { changeMetadata, changeSeat, type Match, type MatchSeat, statusOf } from "./match.ts";

/** The time for a turn in a match with no clock, once another player has sent `hurry`. */
const HURRY_MS = 2 * MINUTE_MS;

function turnTime(match: Match): number | undefined {
  if (isDaily(match)) return DAY_MS;
  return match.settings.clock === "turn" ? match.settings.turnSeconds * SECOND_MS : undefined;
}

/** In a queue's match a seat has no reserve until its first move, so that an absent player times out quickly. */
export function reserveOf(match: Match, held: MatchSeat): number {
  if (isUnplayed(match, match.seats.indexOf(held))) return 0;
  const hasReserve = match.settings.clock === "turn" && !isDaily(match);
  return hasReserve ? Math.max(0, match.settings.reserveSeconds * SECOND_MS - held.reserveSpent) : 0;
}

export function clockOf(match: Match): TurnClock | undefined {
  const { turn } = match.metadata;
  const held = turn && match.seats[turn.seat];
  if (!turn || !held) return undefined;
  const reserveFrom = turn.since + (turn.grace ?? 0) + (turnTime(match) ?? HURRY_MS);
  return { seat: turn.seat, reserveFrom, runsOutAt: reserveFrom + reserveOf(match, held) };
}

/** In a pause, the time at which the turn's clock stands. A turn that began in the pause has all of its time. */
export function pausedClockAt({ metadata: { pausedAt, turn } }: Match): number | undefined {
  return pausedAt === undefined || !turn ? undefined : Math.max(pausedAt, turn.since);
}

/** The people who are still in the match, and have not timed out often enough to be dropped. */
function activeSeats({ game, table, seats }: Match): MatchSeat[] {
  return seats.filter(
    ({ timeouts, bot }, seat) => table && !bot && !game.isOut(table, seat) && timeouts < TIMEOUTS_TO_DROP,
  );
}

export function currentTurn(match: Match) {
  return match.table && statusOf(match) === "playing" ? match.game.turnOf(match.table) : undefined;
}

/** Whether the turn that is being timed has ended. */
export function isTurnOver(match: Match): boolean {
  const [timed, turn] = [match.metadata.turn, currentTurn(match)];
  return timed !== undefined && (timed.key !== turn?.key || timed.seat !== turn.seat);
}

/** For a seat that changes hands: the time that its turn has taken is not held against the next player. */
export function resetTurnClock(match: Match, seat: number): Match {
  return match.metadata.turn?.seat === seat ? changeMetadata(match, { turn: undefined }) : match;
}

function stopEndedTurn(match: Match, now: number): Match {
  const clock = isTurnOver(match) && clockOf(match);
  if (!clock) return match;
  const stopped = changeMetadata(match, { turn: undefined });
  const overtime = Math.min(match.metadata.pausedAt ?? now, clock.runsOutAt) - clock.reserveFrom;
  if (overtime <= 0) return stopped;
  return changeSeat(stopped, clock.seat, {
    reserveSpent: (match.seats[clock.seat]?.reserveSpent ?? 0) + overtime,
  });
}

/** Bots are not timed. With no active seat, no clock starts, so that timeouts do not play out the match. */
function startNewTurn(match: Match, now: number, grace: number | undefined): Match {
  const turn = !match.metadata.turn && turnTime(match) !== undefined && currentTurn(match);
  return turn && !match.seats[turn.seat]?.bot && activeSeats(match).length > 0
    ? changeMetadata(match, { turn: { ...turn, since: now, grace } })
    : match;
}

function pauseOrResume(match: Match, now: number): Match {
  const { pausedAt, turn } = match.metadata;
  const voters =
    match.seats.some(({ wantsPause }) => wantsPause) && statusOf(match) === "playing"
      ? activeSeats(match)
      : [];
  const agreed = voters.length > 0 && voters.every(({ wantsPause }) => wantsPause);
  if (agreed === (pausedAt !== undefined)) return match;
  if (pausedAt === undefined) return changeMetadata(match, { pausedAt: now });
  const pausedFor = now - (pausedClockAt(match) ?? now);
  return changeMetadata(match, {
    pausedAt: undefined,
    turn: turn && { ...turn, since: turn.since + pausedFor },
  });
}

/** Service time goes back a little in an outage, which must not make a turn longer than a whole one. */
function startNoLaterThan(match: Match, now: number): Match {
  const { turn, pausedAt } = match.metadata;
  return turn && turn.since > now && pausedAt === undefined
    ? changeMetadata(match, { turn: { ...turn, since: now } })
    : match;
}

/** Stops, starts, pauses and resumes the turn clock. Returns the same object if it is up to date. */
export function syncClocks(match: Match, now: number, grace?: number): Match {
  return startNoLaterThan(pauseOrResume(startNewTurn(stopEndedTurn(match, now), now, grace), now), now);
}
