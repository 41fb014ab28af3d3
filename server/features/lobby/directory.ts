import { isDeepStrictEqual } from "node:util";
import {
  type Listing,
  type ListName,
  type ListPage,
  LOBBY_PAGE,
  type LobbyQuery,
  type LobbyView,
  type Pace,
} from "../../../shared/protocol/lobby.ts";
import { type ListingSource, listingSourceOf } from "../../match/model/listing.ts";
import { type Change, isListed } from "../../match/model/match.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { DAY_MS, MINUTE_MS } from "../../platform/time/spans.ts";
import type { Database } from "../../store/schema.ts";
import { REMOVED_NAME } from "../packs/credits.ts";
import { removedVersionIds } from "../packs/store.ts";
import { listedMatches } from "./store.ts";

/** How long a match may go without an action and still be worth watching. */
const IDLE_AFTER: Record<Pace, number> = { live: 15 * MINUTE_MS, daily: 3 * DAY_MS };

interface Entry {
  readonly list: ListName;
  readonly listing: Listing;
  readonly packId: string | undefined;
  /** When the match was opened or, once it has started, when it started. */
  readonly since: number;
  activeAt: number;
}

/** The one place that decides what strangers may see. */
function listingOf(source: ListingSource): Pick<Entry, "list" | "listing" | "packId"> | undefined {
  const { code, game, players, capacity, rated, pack, packId, hasHouseRules, daily, settings } = source;
  const list = listOf(source);
  const turnSeconds = settings.clock === "turn" && !daily ? settings.turnSeconds : undefined;
  const pace = daily ? "daily" : "live";
  return (
    list && {
      list,
      packId,
      listing: { code, game, players, capacity, pace, turnSeconds, rated, pack, hasHouseRules },
    }
  );
}

function listOf({ status, host, settings, players, capacity }: ListingSource): ListName | undefined {
  if (!settings.listed) return undefined;
  // With no host, the seats are all held for people who are on their way.
  if (status === "seating") return host && players.length < capacity ? "open" : undefined;
  return status === "playing" && settings.spectators ? "playing" : undefined;
}

/** An open match is never idle: it expires instead. */
function isIdle({ list, listing, activeAt }: Entry, now: number): boolean {
  return list === "playing" && now - activeAt >= IDLE_AFTER[listing.pace];
}

/** A periodic reload catches changes that no node announced. */
const REREAD_MS = 5 * MINUTE_MS;
/** Beyond this many, reading them all is as quick. */
const MAX_STALE = 500;

/** A copy of the store's listed matches, updated on each change, so that a page of them costs no query. */
export class Directory {
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #entries = new Map<string, Entry>();
  #newestFirst: Entry[] | undefined;
  /** Their matches play on, and still hold the name that the operator took down. */
  #removedPacks = new Set<string | undefined>();
  #readAt = Number.NEGATIVE_INFINITY;
  readonly #stale = new Set<string>();
  #lastRead = Promise.resolve();
  #nextRead: Promise<void> | undefined;
  /** The matches that changed during a read of the store, whose rows in its result may be outdated. */
  #changedDuringRead: Set<string> | undefined;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  /** Returns whether the change shows in a list. */
  update({ match, action, closed }: Change): boolean {
    const { code } = match;
    const known = this.#entries.get(code);
    this.#changedDuringRead?.add(code);
    const place = isListed(match) && !closed ? listingOf(listingSourceOf(match)) : undefined;
    if (!place) {
      if (known) this.#newestFirst = undefined;
      return this.#entries.delete(code);
    }

    const now = this.#clock.now();
    const stays = known?.list === place.list;
    const wakes = stays && action !== undefined && isIdle(known, now);
    if (stays && action) known.activeAt = now;
    if (stays && isDeepStrictEqual(known.listing, place.listing)) return wakes;

    this.#entries.set(code, { since: now, activeAt: now, ...(stays && known), ...place });
    this.#newestFirst = undefined;
    return true;
  }

  /** Another process has changed this match, or with no code any of them. */
  markStale(code: string | undefined): void {
    if (code === undefined || this.#stale.size >= MAX_STALE) this.#readAt = Number.NEGATIVE_INFINITY;
    else this.#stale.add(code);
  }

  /** Reads from the store whatever is stale or has not been read lately. One read runs at a time. */
  refresh(): Promise<void> {
    this.#nextRead ??= this.#lastRead.then(() => {
      this.#nextRead = undefined;
      return this.#read();
    });
    this.#lastRead = this.#nextRead.catch(() => this.markStale(undefined));
    return this.#nextRead;
  }

  view(query: LobbyQuery): LobbyView {
    return { open: this.#page("open", query), playing: this.#page("playing", query) };
  }

  #page(list: ListName, query: LobbyQuery): ListPage {
    const { game, pace } = query;
    const now = this.#clock.now();
    this.#newestFirst ??= [...this.#entries.values()].sort(byAge);
    const found = this.#newestFirst.filter(
      (entry) =>
        entry.list === list &&
        (!game || entry.listing.game === game) &&
        (!pace || entry.listing.pace === pace) &&
        !isIdle(entry, now),
    );
    const page = Math.max(0, Math.min(query[list], Math.ceil(found.length / LOBBY_PAGE) - 1));
    const shown = found.slice(page * LOBBY_PAGE, (page + 1) * LOBBY_PAGE);
    const listings = shown.map(({ listing, packId }) =>
      this.#removedPacks.has(packId) ? { ...listing, pack: REMOVED_NAME } : listing,
    );
    return { listings, page, total: found.length };
  }

  async #read(): Promise<void> {
    const now = this.#clock.monotonic();
    const codes = now - this.#readAt < REREAD_MS ? [...this.#stale] : undefined;
    if (codes?.length === 0) return;
    if (!codes) this.#readAt = now;
    this.#stale.clear();

    const changedDuringRead = new Set<string>();
    this.#changedDuringRead = changedDuringRead;
    const [matches, removedPacks] = await Promise.all([
      listedMatches(this.#db, codes),
      removedVersionIds(this.#db),
    ]).finally(() => {
      this.#changedDuringRead = undefined;
    });
    this.#removedPacks = new Set(removedPacks);

    for (const code of codes ?? this.#entries.keys())
      if (!changedDuringRead.has(code)) this.#entries.delete(code);
    for (const match of matches) {
      const place = !changedDuringRead.has(match.code) && listingOf(match);
      if (place) this.#entries.set(match.code, { since: match.since, activeAt: match.activeAt, ...place });
    }
    this.#newestFirst = undefined;
  }
}

function byAge(a: Entry, b: Entry): number {
  return b.since - a.since || (a.listing.code < b.listing.code ? -1 : 1);
}
