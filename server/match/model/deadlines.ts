import { SERVER } from "../../../shared/engine/game.ts";
import { isDaily } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../platform/time/spans.ts";
import { timeOut } from "./absence.ts";
import { botToAct } from "./bots.ts";
import { delayClocks, runningClocks, syncClocks } from "./clocks.ts";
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
/** The spare hour keeps a calendar that is a little behind from firing the last midnight again. */
export const FURTHEST_MIDNIGHT_MS = DAY_MS + HOUR_MS;
const BOT_WAKE_MS = 5 * SECOND_MS;
const ARRIVAL_MS = 30 * SECOND_MS;
const AUTO_START_MS = 90 * SECOND_MS;
const HANDOVER_MS = 30 * SECOND_MS;
const OFFER_MS = { live: 5 * MINUTE_MS, daily: 3 * DAY_MS };
const ASKER_AWAY_MS = MINUTE_MS;
/** A link may be sent days ahead, but an empty public match wastes a stranger's time. */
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

/** These are in calendar time. All others are in service time, so that an outage costs no player any time. */
export const CALENDAR_KINDS: readonly string[] = ["midnight", "reminder"] satisfies DeadlineKind[];

interface Deadline {
  /** When it should fire, if at all. `current` is the time that it is set to. */
  due(match: Match, context: DeadlineContext, current: number | undefined): number | undefined;
  fire(match: Match, context: DeadlineContext): Change;
}

function midnightIntent({ game, table }: Match) {
  return table && !game.result(table) ? game.midnight(table) : undefined;
}

/** Counted from now, and not from the last one, so that midnights missed in an outage count as one. */
function nextMidnight(now: number): number {
  return (Math.floor(now / DAY_MS) + 1) * DAY_MS;
}

/** Drops a time that was set while the calendar was ahead. */
function unlessTooFar(current: number | undefined, calendar: number): number | undefined {
  return current !== undefined && current < calendar + FURTHEST_MIDNIGHT_MS ? current : undefined;
}

/** Keeps a deadline that is set, but at most `waitMs` from now. */
function within(waitMs: number, now: number, current: number | undefined): number {
  return Math.min(current ?? Number.POSITIVE_INFINITY, now + waitMs);
}

/** Who takes over from a host who is not connected. In a daily match, the successor need not be connected either. */
function nextHost(match: Match, { isPresent }: DeadlineContext): string | undefined {
  if (match.table || match.host === NO_HOST || isOffer(match) || isPresent(match.host)) return undefined;
  const others = humanPlayers(match).filter((player) => player !== match.host);
  return others.find(isPresent) ?? (isDaily(match) ? others[0] : undefined);
}

function isAskerAway(match: Match, { isPresent }: DeadlineContext): boolean {
  return isOffer(match) && !isDaily(match) && !isPresent(match.host);
}

/** When several are due, they fire in this order. */
const DEADLINES: Record<DeadlineKind, Deadline> = {
  midnight: {
    due: (match, { calendar }, current) =>
      midnightIntent(match) && (unlessTooFar(current, calendar) ?? nextMidnight(calendar)),
    fire: (match) => play({ ...match, deadlines: {} }, SERVER, must(midnightIntent(match), "midnight")),
  },
  // Changes nothing. Push notices listen for it.
  reminder: {
    due(match, { calendar }, current) {
      const due = nextMidnight(calendar) - REMINDER_MS;
      return midnightIntent(match) && (unlessTooFar(current, calendar) ?? (due > calendar ? due : undefined));
    },
    fire: (match) => ({ match }),
  },
  turn: {
    due: (match) => (match.metadata.pausedAt === undefined ? runningClocks(match)[0]?.runsOutAt : undefined),
    fire: (match) => timeOut(match, must(runningClocks(match)[0], "timed turn").seat),
  },
  // Changes nothing. Its commit wakes the bot driver, as after a restart.
  bot: {
    due: (match, { now, isWatched }, current) =>
      botToAct(match, isWatched) === undefined ? undefined : within(BOT_WAKE_MS, now, current),
    fire: (match) => ({ match }),
  },
  arrival: {
    due: (match, { now }, current) => (awaitsArrivals(match) ? within(ARRIVAL_MS, now, current) : undefined),
    fire: (match, { now, lastOutageAt, isPresent }) =>
      abortForNoShows(match, isPresent, lastOutageAt > now - ARRIVAL_MS),
  },
  // Auto-start: a queue's match starts even if someone has not chosen a lineup.
  muster: {
    due: (match, { now }, current) =>
      !match.table && match.host === NO_HOST ? within(AUTO_START_MS, now, current) : undefined,
    fire: forceStart,
  },
  handover: {
    due: (match, context, current) =>
      nextHost(match, context)
        ? within(isDaily(match) ? DAY_MS : HANDOVER_MS, context.now, current)
        : undefined,
    fire: (match, context) => ({ match: { ...match, host: nextHost(match, context) ?? match.host } }),
  },
  // The player who offered a rematch has disconnected.
  askerAway: {
    due: (match, context, current) =>
      isAskerAway(match, context) ? within(ASKER_AWAY_MS, context.now, current) : undefined,
    fire: (match, context) => ({ match, closed: isAskerAway(match, context) ? "abandoned" : undefined }),
  },
  // An offer of a rematch has gone unanswered.
  lapse: {
    due: (match, { now }, current) =>
      isOffer(match) ? within(OFFER_MS[isDaily(match) ? "daily" : "live"], now, current) : undefined,
    fire: (match) => ({ match, closed: "lapsed" }),
  },
  // Closes an empty match that never started. It stays set while players are connected, as a crash hides their leaving.
  expiry: {
    due(match, { now }, current) {
      if (match.table || match.host === NO_HOST) return undefined;
      const { emptySince } = match.metadata;
      const due =
        (emptySince ?? now) + EXPIRY_MS[match.settings.listed && !isDaily(match) ? "listed" : "otherwise"];
      return emptySince === undefined ? Math.min(current ?? due, due) : due;
    },
    fire: (match, context) => ({
      match,
      closed: match.metadata.emptySince !== undefined && isEmpty(match, context) ? "unused" : undefined,
    }),
  },
};

const KINDS = Object.keys(DEADLINES) as DeadlineKind[];

function isEmpty({ host, seats }: Match, { isPresent }: DeadlineContext): boolean {
  return !isPresent(host) && !seats.some(({ player }) => isPresent(player));
}

function syncEmptySince(match: Match, context: DeadlineContext): Match {
  const empty = !match.table && isEmpty(match, context);
  if (empty === (match.metadata.emptySince !== undefined)) return match;
  return changeMetadata(match, { emptySince: empty ? context.now : undefined });
}

function syncDay(match: Match): Match {
  const day = match.table && isDaily(match) ? match.game.dayOf?.(match.table) : undefined;
  return day === match.metadata.day ? match : changeMetadata(match, { day });
}

/** Derives clocks and deadlines from the match. Returns the same object if they are up to date. */
export function schedule(changed: Match, context: DeadlineContext, grace?: number): Match {
  const match = syncDay(syncEmptySince(syncClocks(changed, context.now, grace), context));
  const deadlines: Partial<Record<DeadlineKind, number>> = {};
  let isChanged = false;
  for (const kind of KINDS) {
    const current = match.deadlines[kind];
    const due = DEADLINES[kind].due(match, context, current);
    if (due !== undefined) deadlines[kind] = due;
    isChanged ||= due !== current;
  }
  return isChanged ? { ...match, deadlines } : match;
}

/** Adds to a change what follows from the time and from who is connected. Keeps the same match object if nothing does. */
export function reconcile(change: Change, context: DeadlineContext): Change {
  const started = startRematchIfReady(change, context.isPresent);
  return { ...started, match: schedule(started.match, context, change.unseenMs) };
}

/** Credits `ms` of service time during which this match alone could not be played. */
export function postpone(match: Match, ms: number): Match {
  const running = Object.entries(match.deadlines).filter(([kind]) => !CALENDAR_KINDS.includes(kind));
  if (ms <= 0 || running.length === 0) return match;
  const { pausedAt, emptySince } = match.metadata;
  const deadlines = {
    ...match.deadlines,
    ...Object.fromEntries(running.map(([kind, due]) => [kind, due + ms])),
  };
  const postponed = changeMetadata(
    { ...match, deadlines },
    { emptySince: emptySince === undefined ? undefined : emptySince + ms },
  );
  return pausedAt === undefined ? delayClocks(postponed, ms) : postponed;
}

/** The change made by the first deadline that is due, if any. */
export function fireNextDeadline(match: Match, context: DeadlineContext): Change | undefined {
  const fired = KINDS.find(
    (kind) =>
      (match.deadlines[kind] ?? Number.POSITIVE_INFINITY) <=
      (CALENDAR_KINDS.includes(kind) ? context.calendar : context.now),
  );
  if (!fired) return undefined;
  const { [fired]: _, ...deadlines } = match.deadlines;
  return { ...DEADLINES[fired].fire({ ...match, deadlines }, context), fired };
}

/**
 * Credits the service time that passed while the node with the match's room was failing over. `missed` is that
 * node's running total, and the match records how much of it has been credited, so none is credited twice.
 */
export function creditFailover(match: Match, missed: number): Match {
  const { credited } = match.metadata;
  if (!credited || missed <= credited.missed) return match;
  return changeMetadata(postpone(match, missed - credited.missed), { credited: { ...credited, missed } });
}

/** Whether a player whose turn is being timed is not connected. */
export function isMoverAway(match: Match, isPresent: (player: string) => boolean): boolean {
  return runningClocks(match).some(({ seat }) => !isPresent(must(match.seats[seat], "seat").player));
}
