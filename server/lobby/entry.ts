import type { Listing, ListName, Pace } from "../../shared/lobby.ts";
import type { MatchStatus, TableSettings } from "../../shared/protocol.ts";
import { isDaily, type Match, statusOf } from "../match/match.ts";
import { DAY_MS, MINUTE_MS } from "../time/spans.ts";

/** How long a match may go without an action and still be worth watching. */
const IDLE_AFTER: Record<Pace, number> = { live: 15 * MINUTE_MS, daily: 3 * DAY_MS };

/** What decides a table's place in the lobby, whether it comes from a match in memory or from the store. */
export interface TableFacts extends Omit<Listing, "pace" | "turnSeconds"> {
  readonly status: MatchStatus;
  readonly host: string;
  readonly settings: TableSettings;
  readonly daily: boolean;
}

export interface Entry {
  readonly list: ListName;
  readonly listing: Listing;
  /** When the table opened or, once it has, when the match started. */
  readonly since: number;
  activeAt: number;
}

export function factsOf(match: Match): TableFacts {
  const { code, game, host, settings, options, seats, affairs } = match;
  return {
    code,
    game: game.id,
    host,
    settings,
    status: statusOf(match),
    players: seats.map(({ name }) => name),
    capacity: game.maxSeats(options),
    daily: isDaily(match),
    rated: affairs.rated,
  };
}

/** The one place that decides what strangers may see. */
export function placeOf(facts: TableFacts): Pick<Entry, "list" | "listing"> | undefined {
  const { code, game, players, capacity, rated, daily, settings } = facts;
  const list = listOf(facts);
  const turnSeconds = settings.clock === "turn" && !daily ? settings.turnSeconds : undefined;
  const pace = daily ? "daily" : "live";
  return list && { list, listing: { code, game, players, capacity, pace, turnSeconds, rated } };
}

function listOf({ status, host, settings, players, capacity }: TableFacts): ListName | undefined {
  if (!settings.listed) return undefined;
  // With no host, the seats are all held for people who are on their way.
  if (status === "seating") return host && players.length < capacity ? "open" : undefined;
  return status === "playing" && settings.spectators ? "playing" : undefined;
}

/** An open table is never idle: it expires instead. */
export function isIdle({ list, listing, activeAt }: Entry, now: number): boolean {
  return list === "playing" && now - activeAt >= IDLE_AFTER[listing.pace];
}
