import { isDeepStrictEqual } from "node:util";
import {
  type ListName,
  type ListPage,
  LOBBY_PAGE,
  type LobbyQuery,
  type LobbyView,
} from "../../../shared/protocol/lobby.ts";
import { factsOf } from "../../match/model/facts.ts";
import { type Change, isListed } from "../../match/model/match.ts";
import { blameStore } from "../../store/errors.ts";
import type { Database } from "../../store/schema.ts";
import type { Clock } from "../../time/clock.ts";
import { MINUTE_MS } from "../../time/spans.ts";
import { type Entry, isIdle, placeOf } from "./entry.ts";
import { publicTables } from "./store.ts";

/** Reading the store again catches what this process was not told of. */
const REREAD_MS = 5 * MINUTE_MS;
/** Beyond this many, reading them all is as quick. */
const MOST_DOUBTED = 500;

/** A copy of the store's public tables, kept in step with each change, so that a page of them costs no query. */
export class Directory {
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #entries = new Map<string, Entry>();
  #newestFirst: Entry[] | undefined;
  #readAt = Number.NEGATIVE_INFINITY;
  readonly #doubted = new Set<string>();
  #lastRead = Promise.resolve();
  #nextRead: Promise<void> | undefined;
  /** While the store is being read: the tables of which we know better than its answer may. */
  #overtaken: Set<string> | undefined;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  /** Returns whether the change shows in a list. */
  hear({ match, action, closed }: Change): boolean {
    const { code } = match;
    const known = this.#entries.get(code);
    this.#overtaken?.add(code);
    const place = isListed(match) && !closed ? placeOf(factsOf(match)) : undefined;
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

  /** Another process has changed this table, or with no code any of them. */
  doubt(code: string | undefined): void {
    if (code === undefined || this.#doubted.size >= MOST_DOUBTED) this.#readAt = Number.NEGATIVE_INFINITY;
    else this.#doubted.add(code);
  }

  /** Reads from the store whatever is in doubt or has not been read lately. One read runs at a time. */
  refresh(): Promise<void> {
    this.#nextRead ??= this.#lastRead.then(() => {
      this.#nextRead = undefined;
      return this.#read();
    });
    this.#lastRead = this.#nextRead.catch(() => this.doubt(undefined));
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
    return { listings: shown.map(({ listing }) => listing), page, total: found.length };
  }

  async #read(): Promise<void> {
    const now = this.#clock.monotonic();
    const among = now - this.#readAt < REREAD_MS ? [...this.#doubted] : undefined;
    if (among?.length === 0) return;
    if (!among) this.#readAt = now;
    this.#doubted.clear();

    const overtaken = new Set<string>();
    this.#overtaken = overtaken;
    const tables = await publicTables(this.#db, among)
      .catch(blameStore)
      .finally(() => {
        this.#overtaken = undefined;
      });

    for (const code of among ?? this.#entries.keys()) if (!overtaken.has(code)) this.#entries.delete(code);
    for (const table of tables) {
      const place = !overtaken.has(table.code) && placeOf(table);
      if (place) this.#entries.set(table.code, { since: table.since, activeAt: table.activeAt, ...place });
    }
    this.#newestFirst = undefined;
  }
}

function byAge(a: Entry, b: Entry): number {
  return b.since - a.since || (a.listing.code < b.listing.code ? -1 : 1);
}
