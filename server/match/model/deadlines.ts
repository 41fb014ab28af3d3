import { SERVER } from "../../../shared/engine/game.ts";
import { isDaily } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../platform/time/spans.ts";
import { timeOut } from "./absence.ts";
import { botToAct } from "./bots.ts";
import { clockOf, syncClocks } from "./clocks.ts";
import {
  type Change,
  changeMetadata,
  type DeadlineKind,
  humanPlayers,
  isOffer,
  type Match,
  NO_HOST,
} from "./match.ts";
import { play } from "./playing.ts";
import { abortForNoShows, awaitsArrivals } from "./reserving.ts";
import { forceStart, startRematchIfReady } from "./starting.ts";

const REMINDER_MS = 2 * HOUR_MS;
/** The spare hour keeps a calendar that is a little behind from letting the last midnight fall again. */
export const FURTHEST_MIDNIGHT_MS = DAY_MS + HOUR_MS;
const BOT_WAKE_MS = 5 * SECOND_MS;
const ARRIVAL_MS = 30 * SECOND_MS;
const AUTO_START_MS = 90 * SECOND_MS;
const HANDOVER_MS = 30 * SECOND_MS;
const OFFER_MS = { live: 5 * MINUTE_MS, daily: 3 * DAY_MS };
const ASKER_AWAY_MS = MINUTE_MS;
/** A link may be sent days ahead, but a public table that is empty wastes a stranger's time. */
const EXPIRY_MS = { listed: 15 * MINUTE_MS, otherwise: 7 * DAY_MS };

/** What deadlines depend on, besides the match. */
export interface DeadlineContext {
  /** Service time, which stands still in an outage. */
  readonly now: number;
  readonly calendar: number;
  /** The service time at which the last known outage began. */
  readonly lastOutageAt: number;
  /** Whether anyone at all is connected. */
  readonly isWatched: boolean;
  isPresent(player: string): boolean;
}

/** These follow the calendar. Every other kind is in service time, so an outage counts against nobody. */
export const CALENDAR_KINDS: readonly string[] = ["midnight", "reminder"] satisfies DeadlineKind[];

interface Deadline {
  /** When it should fall, if at all. `set` is when it was to, until now. */
  due(match: Match, moment: DeadlineContext, set: number | undefined): number | undefined;
  fall(match: Match, moment: DeadlineContext): Change;
}

function midnightIntent({ game, table }: Match) {
  return table && !game.result(table) ? game.midnight(table) : undefined;
}

/** Counted from now, and not from the last one, so that midnights missed in an outage count as one. */
function nextMidnight(now: number): number {
  return (Math.floor(now / DAY_MS) + 1) * DAY_MS;
}

/** Drops a time that was set while the calendar was ahead. */
function unlessTooFar(set: number | undefined, calendar: number): number | undefined {
  return set !== undefined && set < calendar + FURTHEST_MIDNIGHT_MS ? set : undefined;
}

/** Keeps a deadline that is set, but never more than its whole wait away. */
function within(waitMs: number, now: number, set: number | undefined): number {
  return Math.min(set ?? Number.POSITIVE_INFINITY, now + waitMs);
}

/** Who should have a table whose host has gone. At a daily table, nobody need be there. */
function nextHost(match: Match, { isPresent }: DeadlineContext): string | undefined {
  if (match.table || match.host === NO_HOST || isOffer(match) || isPresent(match.host)) return undefined;
  const others = humanPlayers(match).filter((player) => player !== match.host);
  return others.find(isPresent) ?? (isDaily(match) ? others[0] : undefined);
}

function isAskerAway(match: Match, { isPresent }: DeadlineContext): boolean {
  return isOffer(match) && !isDaily(match) && !isPresent(match.host);
}

/** Of those that are due, the first here falls first. */
const DEADLINES: Record<DeadlineKind, Deadline> = {
  midnight: {
    due: (match, { calendar }, set) =>
      midnightIntent(match) && (unlessTooFar(set, calendar) ?? nextMidnight(calendar)),
    fall: (match) => play({ ...match, deadlines: {} }, SERVER, must(midnightIntent(match), "midnight")),
  },
  reminder: {
    due(match, { calendar }, set) {
      const due = nextMidnight(calendar) - REMINDER_MS;
      return midnightIntent(match) && (unlessTooFar(set, calendar) ?? (due > calendar ? due : undefined));
    },
    fall: (match) => ({ match }),
  },
  turn: {
    due: (match) => (match.metadata.pausedAt === undefined ? clockOf(match)?.runsOutAt : undefined),
    fall: (match) => timeOut(match, must(match.metadata.turn, "timed turn").seat),
  },
  // It changes nothing, but whoever plays for the bots hears of it.
  bot: {
    due: (match, { now, isWatched }, set) =>
      botToAct(match, isWatched) === undefined ? undefined : within(BOT_WAKE_MS, now, set),
    fall: (match) => ({ match }),
  },
  arrival: {
    due: (match, { now }, set) => (awaitsArrivals(match) ? within(ARRIVAL_MS, now, set) : undefined),
    fall: (match, { now, lastOutageAt, isPresent }) =>
      abortForNoShows(match, isPresent, lastOutageAt > now - ARRIVAL_MS),
  },
  muster: {
    due: (match, { now }, set) =>
      !match.table && match.host === NO_HOST ? within(AUTO_START_MS, now, set) : undefined,
    fall: forceStart,
  },
  handover: {
    due: (match, moment, set) =>
      nextHost(match, moment) ? within(isDaily(match) ? DAY_MS : HANDOVER_MS, moment.now, set) : undefined,
    fall: (match, moment) => ({ match: { ...match, host: nextHost(match, moment) ?? match.host } }),
  },
  askerAway: {
    due: (match, moment, set) =>
      isAskerAway(match, moment) ? within(ASKER_AWAY_MS, moment.now, set) : undefined,
    fall: (match, moment) => ({ match, closed: isAskerAway(match, moment) ? "abandoned" : undefined }),
  },
  lapse: {
    due: (match, { now }, set) =>
      isOffer(match) ? within(OFFER_MS[isDaily(match) ? "daily" : "live"], now, set) : undefined,
    fall: (match) => ({ match, closed: "lapsed" }),
  },
  // While people are there it only looks in, in case the server died before it could see them leave.
  expiry: {
    due(match, { now }, set) {
      if (match.table || match.host === NO_HOST) return undefined;
      const { emptySince } = match.metadata;
      const due =
        (emptySince ?? now) + EXPIRY_MS[match.settings.listed && !isDaily(match) ? "listed" : "otherwise"];
      return emptySince === undefined ? Math.min(set ?? due, due) : due;
    },
    fall: (match, moment) => ({
      match,
      closed: match.metadata.emptySince !== undefined && isEmpty(match, moment) ? "unused" : undefined,
    }),
  },
};

const KINDS = Object.keys(DEADLINES) as DeadlineKind[];

function isEmpty({ host, seats }: Match, { isPresent }: DeadlineContext): boolean {
  return !isPresent(host) && !seats.some(({ player }) => isPresent(player));
}

function noteEmptiness(match: Match, moment: DeadlineContext): Match {
  const empty = !match.table && isEmpty(match, moment);
  if (empty === (match.metadata.emptySince !== undefined)) return match;
  return changeMetadata(match, { emptySince: empty ? moment.now : undefined });
}

function noteDay(match: Match): Match {
  const day = match.table && isDaily(match) ? match.game.dayOf?.(match.table) : undefined;
  return day === match.metadata.day ? match : changeMetadata(match, { day });
}

/** Gives a match the deadlines that it should have. It gives the very same match when it has them already. */
export function schedule(changed: Match, moment: DeadlineContext): Match {
  const match = noteDay(noteEmptiness(syncClocks(changed, moment.now), moment));
  const deadlines: Partial<Record<DeadlineKind, number>> = {};
  let isChanged = false;
  for (const kind of KINDS) {
    const set = match.deadlines[kind];
    const due = DEADLINES[kind].due(match, moment, set);
    if (due !== undefined) deadlines[kind] = due;
    isChanged ||= due !== set;
  }
  return isChanged ? { ...match, deadlines } : match;
}

/** A change with all that follows from the time and from who is there. Its match is the very same if nothing does. */
export function reconcile(change: Change, moment: DeadlineContext): Change {
  const started = startRematchIfReady(change, moment.isPresent);
  return { ...started, match: schedule(started.match, moment) };
}

/** Gives back `ms` of service time, in which others were served but this match was not. */
export function postpone(match: Match, ms: number): Match {
  const running = Object.entries(match.deadlines).filter(([kind]) => !CALENDAR_KINDS.includes(kind));
  if (ms <= 0 || running.length === 0) return match;
  const { turn, pausedAt, emptySince } = match.metadata;
  const deadlines = {
    ...match.deadlines,
    ...Object.fromEntries(running.map(([kind, due]) => [kind, due + ms])),
  };
  return changeMetadata(
    { ...match, deadlines },
    {
      turn: turn && pausedAt === undefined ? { ...turn, since: turn.since + ms } : turn,
      emptySince: emptySince === undefined ? undefined : emptySince + ms,
    },
  );
}

/** The change that the next deadline brings, if one is due. */
export function fireNextDeadline(match: Match, moment: DeadlineContext): Change | undefined {
  const fell = KINDS.find(
    (kind) =>
      (match.deadlines[kind] ?? Number.POSITIVE_INFINITY) <=
      (CALENDAR_KINDS.includes(kind) ? moment.calendar : moment.now),
  );
  if (!fell) return undefined;
  const { [fell]: _, ...deadlines } = match.deadlines;
  return { ...DEADLINES[fell].fall({ ...match, deadlines }, moment), fired: fell };
}

/**
 * Gives back the service time that passed while the node with the match's room was failing over. `missed` is that
 * node's running total, and the match records how much of it has been credited, so none is credited twice.
 */
export function creditFailover(match: Match, missed: number): Match {
  const { credited } = match.metadata;
  if (!credited || missed <= credited.missed) return match;
  return changeMetadata(postpone(match, missed - credited.missed), { credited: { ...credited, missed } });
}

/** Whether the player whose turn is being timed is not connected. */
export function isMoverAway(
  { metadata: { turn }, seats }: Match,
  isPresent: (player: string) => boolean,
): boolean {
  const mover = turn && seats[turn.seat];
  return mover !== undefined && !isPresent(mover.player);
}
