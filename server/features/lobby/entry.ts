import type { Listing, ListName, Pace } from "../../../shared/protocol/lobby.ts";
import type { TableFacts } from "../../match/model/facts.ts";
import { DAY_MS, MINUTE_MS } from "../../time/spans.ts";

/** How long a match may go without an action and still be worth watching. */
const IDLE_AFTER: Record<Pace, number> = { live: 15 * MINUTE_MS, daily: 3 * DAY_MS };

export interface Entry {
  readonly list: ListName;
  readonly listing: Listing;
  /** When the table opened or, once it has, when the match started. */
  readonly since: number;
  activeAt: number;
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
