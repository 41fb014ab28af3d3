import { type Schema, schema, t } from "@colyseus/schema";
import type { Game } from "../../shared/engine/game.ts";
import type { SchemaFor } from "../../shared/engine/schema.ts";
import type { MatchView, Seat } from "../../shared/protocol/match.ts";
import { cached } from "../../shared/util/cache.ts";
import { isUnplayed } from "../match/model/aborting.ts";
import { reserveOf, runningClocks } from "../match/model/clocks.ts";
import { disambiguateNames } from "../match/model/look-alikes.ts";
import {
  isHumanSeat,
  isInCampaign,
  type Match,
  type MatchSeat,
  publicSeeds,
  statusOf,
} from "../match/model/match.ts";
import { noShows } from "../match/model/reserving.ts";
import type { ServiceTime } from "../match/runtime/service-time.ts";
import type { Presence } from "./presence.ts";
import type { RematchWatcher } from "./rematch.ts";

const SeatSchema = schema(
  {
    player: t.string(),
    name: t.string(),
    salt: t.string(),
    hasLineup: t.boolean(),
    claims: t.array("string"),
    online: t.boolean(),
    ready: t.boolean(),
    reserve: t.uint32(),
    timeouts: t.uint16(),
    wantsPause: t.boolean(),
    bot: t.string(),
    standIn: t.boolean(),
    unplayed: t.boolean(),
    causedAbort: t.boolean(),
    rematchRefusal: t.string(),
  },
  "Seat",
);

const SettingsSchema = schema(
  {
    undo: t.boolean(),
    listed: t.boolean(),
    spectators: t.boolean(),
    clock: t.string(),
    turnSeconds: t.uint16(),
    reserveSeconds: t.uint16(),
  },
  "Settings",
);

const WatcherSchema = schema({ player: t.string(), name: t.string(), volunteers: t.boolean() }, "Watcher");

const clockFields = () => ({ seat: t.uint8(), reserveFrom: t.float64(), runsOutAt: t.float64() });
const SeatClockSchema = schema(clockFields(), "SeatClock");
const ClockSchema = schema({ ...clockFields(), seats: t.array(SeatClockSchema) }, "Clock");

const ReseedSchema = schema({ from: t.uint32(), seedHash: t.string(), seed: t.string() }, "Reseed");

const OfferSchema = schema(
  { status: t.string(), by: t.uint8(), invited: t.array("uint8"), out: t.array("uint8") },
  "Offer",
);

/** By the game's id: Colyseus keeps every class for good, so the game of each pack must not have its own. */
const stateClasses = new Map<string, new () => Schema>();

export function stateClassOf(game: Game): new () => Schema {
  return cached(stateClasses, game.id, () => defineState(game));
}

function defineState(game: Game): new () => Schema {
  const State = schema(
    {
      code: t.string(),
      game: t.string(),
      status: t.string(),
      host: t.string(),
      options: t.ref(game.OptionsSchema),
      settings: t.ref(SettingsSchema),
      seats: t.array(SeatSchema),
      spectators: t.uint16(),
      watchers: t.array(WatcherSchema),
      rated: t.boolean(),
      queue: t.string(),
      startsAt: t.float64(),
      abortsAt: t.float64(),
      clock: t.ref(ClockSchema).optional(),
      paused: t.boolean(),
      // Sent only to the connections that `Publisher` gives a `StateView`.
      rematch: t.string().view(),
      offer: t.ref(OfferSchema).optional(),
      isRematch: t.boolean(),
      invited: t.array("string"),
      seedHash: t.string(),
      seed: t.string(),
      reseeds: t.array(ReseedSchema),
      version: t.uint32(),
      table: t.ref(game.TableSchema).optional(),
      undoSeat: t.uint8(),
      midnight: t.float64(),
      clocksStoppedAt: t.float64(),
      clocksResumeAt: t.float64(),
      inCampaign: t.boolean(),
      pack: t.string(),
    },
    "Match",
  );
  return State satisfies SchemaFor<MatchView, typeof State>;
}

function viewOfSeat(match: Match, seat: MatchSeat, index: number, { presence, rematch }: ViewSources): Seat {
  const { player, name, lineup, bot } = seat;
  const standIn = bot !== undefined && isHumanSeat(seat);
  return {
    player,
    name: standIn ? `${name} (bot)` : name,
    salt: seat.salt,
    hasLineup: lineup !== undefined,
    claims: lineup === undefined ? [] : match.game.claims(lineup),
    online: bot !== undefined || presence.has(player),
    ready: seat.ready,
    reserve: reserveOf(match, seat),
    timeouts: seat.timeouts,
    wantsPause: seat.wantsPause,
    bot,
    standIn,
    unplayed: isUnplayed(match, index),
    causedAbort: match.metadata.leavers?.includes(index) ?? false,
    rematchRefusal: rematch.refusalFor(match, index),
  };
}

/** Deadlines in service time are sent as calendar times. */
function viewOfClocks(match: Match, presence: Presence, time: ServiceTime) {
  const toCalendar = (at: number | undefined) => (at === undefined ? undefined : time.toCalendar(at));
  const { muster: autoStart, arrival } = match.deadlines;
  const clocks = runningClocks(match).map(({ seat, reserveFrom, runsOutAt }) => ({
    seat,
    reserveFrom: time.toCalendar(reserveFrom),
    runsOutAt: time.toCalendar(runsOutAt),
  }));
  const [clock] = clocks;
  const pausedAt = clock && match.metadata.pausedAt;
  const isRunning = pausedAt === undefined && (clock !== undefined || autoStart !== undefined);
  const mayAbort = noShows(match, (player) => presence.has(player)).length > 0;
  return {
    startsAt: toCalendar(autoStart),
    abortsAt: mayAbort ? toCalendar(arrival) : undefined,
    clock: clock && { ...clock, seats: clocks },
    clocksStoppedAt: isRunning ? time.stoppedAt : toCalendar(pausedAt),
    clocksResumeAt: isRunning ? time.resumesAt : undefined,
  };
}

/** What a view shows besides the match. */
export interface ViewSources {
  readonly presence: Presence;
  readonly time: ServiceTime;
  readonly rematch: RematchWatcher;
}

/** The only fields that change when `isOnlyAnAction` holds. */
export type PlayView = Pick<MatchView, "version" | "table" | "undoSeat">;

/**
 * With `viewOfPlay`, the one place that decides what everyone may see of a match. It lists the fields to send, so a
 * new field is private by default.
 */
export function viewOf(match: Match, sources: ViewSources): Omit<MatchView, keyof PlayView> {
  const { presence, time, rematch } = sources;
  const { game, metadata } = match;
  return {
    code: match.code,
    game: game.id,
    status: statusOf(match),
    host: match.host,
    options: match.options,
    settings: match.settings,
    seats: disambiguateNames(match.seats).map((seat, index) => viewOfSeat(match, seat, index, sources)),
    spectators: presence.size - match.seats.filter(({ player }) => presence.has(player)).length,
    watchers: presence.watchers(match),
    rated: metadata.rated,
    queue: metadata.queue,
    ...viewOfClocks(match, presence, time),
    paused: metadata.pausedAt !== undefined,
    ...rematch.view(match),
    isRematch: metadata.rematchOf !== undefined,
    invited: metadata.invited ?? [],
    inCampaign: isInCampaign(match),
    pack: metadata.pack,
    ...publicSeeds(match),
    midnight: match.deadlines.midnight,
  };
}

export function viewOfPlay({ version, table, undo }: Match): PlayView {
  return { version, table, undoSeat: undo?.seat };
}
