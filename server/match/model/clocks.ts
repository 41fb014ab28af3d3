import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { openTurn, seatsFinished, type Turn } from "../../../shared/engine/turn.ts";
import { isDaily, type SeatClock, TIMEOUTS_TO_DROP } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../../platform/time/spans.ts";
import { isUnplayed } from "./aborting.ts";
import {
  changeMetadata,
  changeSeat,
  type Match,
  type MatchSeat,
  type StoredClock,
  statusOf,
} from "./match.ts";

/*
 * Each person in a turn has a clock, and those of a shared turn start together. A clock lasts as long as its turn,
 * so a seat that finishes and then comes back has gained no time.
 */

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

export function currentTurn(match: Match): Turn | undefined {
  return match.table && statusOf(match) === "playing" ? match.game.turnOf(match.table) : undefined;
}

function storedClocks({ metadata }: Match): readonly StoredClock[] {
  return metadata.clocks ?? [];
}

/** Returns the same match if the clocks are the same. */
function withClocks(match: Match, clocks: readonly StoredClock[]): Match {
  const before = storedClocks(match);
  if (clocks.length === before.length && clocks.every((clock, index) => clock === before[index]))
    return match;
  return changeMetadata(match, { clocks: clocks.length > 0 ? clocks : undefined });
}

function timesOf(match: Match, { seat, since, grace = 0, paid = 0 }: StoredClock): SeatClock {
  const reserveFrom = since + grace + (turnTime(match) ?? HURRY_MS) + paid;
  return { seat, reserveFrom, runsOutAt: reserveFrom + reserveOf(match, must(match.seats[seat], "seat")) };
}

/** The clocks of the seats that are waited for, the first to run out first. */
export function runningClocks(match: Match): SeatClock[] {
  return storedClocks(match)
    .filter(({ isIdle }) => !isIdle)
    .map((clock) => timesOf(match, clock))
    .sort((a, b) => a.runsOutAt - b.runsOutAt || a.seat - b.seat);
}

/** The people whom the turn waits for. */
export function awaitedPeople(match: Match): number[] {
  return currentTurn(match)?.seats.filter((seat) => !match.seats[seat]?.bot) ?? [];
}

/** The people who are still in the match, and have not timed out often enough to be dropped. */
function activeSeats({ game, table, seats }: Match): MatchSeat[] {
  return seats.filter(
    ({ timeouts, bot }, seat) => table && !bot && !game.isOut(table, seat) && timeouts < TIMEOUTS_TO_DROP,
  );
}

/** Whether a change leaves a seat with no more to do in its turn. */
export function finishesTurn(before: Match, after: Match, seat: number): boolean {
  return seatsFinished(currentTurn(before), currentTurn(after)).includes(seat);
}

/** For a seat that changes hands: the time that its turn has taken is not held against the next player. */
export function resetTurnClock(match: Match, seat: number): Match {
  return withClocks(
    match,
    storedClocks(match).filter((clock) => clock.seat !== seat),
  );
}

/** A seat that had finished, and that another's action gives more to do, is timed afresh. */
export function resetRecalled(before: Match, after: Match, actor: number): Match {
  if (!storedClocks(before).some(({ isIdle }) => isIdle)) return after;
  const [was, now] = [currentTurn(before), currentTurn(after)];
  const isRecalled = ({ seat, key }: StoredClock) =>
    seat !== actor && !openTurn(was, key)?.seats.includes(seat) && openTurn(now, key)?.seats.includes(seat);
  return withClocks(
    after,
    storedClocks(after).filter((clock) => !isRecalled(clock)),
  );
}

/** Refuses a change by which a seat comes back to a turn whose time is up, as it would only lose its reserve. */
export function requireTimeToComeBack(before: Match, after: Match, seat: number, now: number): void {
  const clock = storedClocks(after).find((each) => each.seat === seat && each.isIdle);
  if (!clock || currentTurn(before)?.seats.includes(seat)) return;
  const turn = currentTurn(after);
  if (turn?.key === clock.key && turn.seats.includes(seat) && timesOf(after, clock).runsOutAt <= now)
    throw new Refused(refuse("not-now", "Your time for this turn is up"));
}

/** The time at which a clock is read: in a pause, its start. */
function clockTime({ metadata }: Match, now: number): number {
  return metadata.pausedAt ?? now;
}

/** Starts a clock on the current turn for each of those seats that has none. */
export function startClocks(match: Match, seats: readonly number[], now: number, grace?: number): Match {
  const clocks = storedClocks(match);
  const { key } = must(currentTurn(match), "turn to time");
  const started = seats
    .filter((seat) => !clocks.some((clock) => clock.seat === seat && clock.key === key))
    .map((seat) => ({ seat, key, since: clockTime(match, now), grace }));
  return withClocks(match, [...clocks, ...started]);
}

/** Bots are not timed. With no active seat, no clock starts, so that timeouts do not play out the match. */
function startNewClocks(match: Match, now: number, grace: number | undefined): Match {
  const people = turnTime(match) === undefined ? [] : awaitedPeople(match);
  return people.length > 0 && activeSeats(match).length > 0 ? startClocks(match, people, now, grace) : match;
}

/** Idles the clock of each seat that is no longer waited for, and takes its overtime from its reserve. */
function stopFinishedClocks(match: Match, now: number): Match {
  let stopped = match;
  for (const [index, clock] of storedClocks(match).entries()) {
    if (clock.isIdle || isAwaited(match, clock)) continue;
    const { seat, reserveFrom, runsOutAt } = timesOf(match, clock);
    const overtime = Math.max(0, Math.min(clockTime(match, now), runsOutAt) - reserveFrom);
    const idle = { ...clock, isIdle: true, paid: (clock.paid ?? 0) + overtime };
    const reserveSpent = (match.seats[seat]?.reserveSpent ?? 0) + overtime;
    stopped = withClocks(stopped, storedClocks(stopped).with(index, idle));
    if (overtime > 0) stopped = changeSeat(stopped, seat, { reserveSpent });
  }
  return stopped;
}

function isAwaited(match: Match, { seat, key }: StoredClock): boolean {
  return currentTurn(match)?.key === key && awaitedPeople(match).includes(seat);
}

/** Drops the clocks of a turn that is over, suspends those of an interrupted one, and restarts the rest. */
function followTurn(match: Match, now: number): Match {
  const [turn, at] = [currentTurn(match), clockTime(match, now)];
  const clocks = storedClocks(match).flatMap((clock) => {
    if (!openTurn(turn, clock.key)) return [];
    const { suspendedAt, since } = clock;
    if (clock.key !== turn?.key) return suspendedAt === undefined ? { ...clock, suspendedAt: at } : clock;
    const resumed =
      suspendedAt === undefined
        ? clock
        : { ...clock, suspendedAt: undefined, since: since + at - suspendedAt };
    return resumed.isIdle && isAwaited(match, clock) ? { ...resumed, isIdle: undefined } : resumed;
  });
  return withClocks(match, clocks);
}

/** Gives back time in which nobody could play. A suspended clock gets that when it resumes. */
export function delayClocks(match: Match, ms: number): Match {
  return withClocks(
    match,
    storedClocks(match).map((clock) =>
      clock.suspendedAt === undefined ? { ...clock, since: clock.since + ms } : clock,
    ),
  );
}

function pauseOrResume(match: Match, now: number): Match {
  const { pausedAt } = match.metadata;
  const voters =
    match.seats.some(({ wantsPause }) => wantsPause) && statusOf(match) === "playing"
      ? activeSeats(match)
      : [];
  const agreed = voters.length > 0 && voters.every(({ wantsPause }) => wantsPause);
  if (agreed === (pausedAt !== undefined)) return match;
  if (pausedAt === undefined) return changeMetadata(match, { pausedAt: now });
  return delayClocks(changeMetadata(match, { pausedAt: undefined }), now - pausedAt);
}

/** Service time goes back a little in an outage, which must not make a turn longer than a whole one. */
function startNoLaterThan(match: Match, now: number): Match {
  const latest = clockTime(match, now);
  return withClocks(
    match,
    storedClocks(match).map((clock) => (clock.since > latest ? { ...clock, since: latest } : clock)),
  );
}

/** Stops, starts, pauses and resumes the turn clocks. Returns the same object if they are up to date. */
export function syncClocks(match: Match, now: number, grace?: number): Match {
  const followed = match.metadata.clocks ? followTurn(stopFinishedClocks(match, now), now) : match;
  return startNoLaterThan(pauseOrResume(startNewClocks(followed, now, grace), now), now);
}
