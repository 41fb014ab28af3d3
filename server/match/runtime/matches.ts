import { Refused } from "../../../shared/engine/refusal.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { schedule } from "../model/deadlines.ts";
import { refusalForClosed } from "../model/guards.ts";
import type { Change, Match } from "../model/match.ts";
import type { MatchStore } from "../store/match-store.ts";
import { type ChangeListener, type Keeper, LiveMatch, type RoomListener } from "./live-match.ts";
import type { ServiceClock } from "./service-time.ts";

export interface MatchLease {
  readonly live: LiveMatch;
  /** Lets go once what is under way has finished. */
  release(): Promise<void>;
}

/** With no code, any match may have changed. */
export type NewsListener = (code: string | undefined) => void;

interface Entry {
  readonly loading: Promise<LiveMatch>;
  live?: LiveMatch;
  holders: number;
}

/** The matches in memory. Each is there once, for as long as a room or a deadline holds it. */
export class MatchRegistry {
  readonly #store: MatchStore;
  readonly #clock: Clock;
  readonly #serviceTime: ServiceClock;
  readonly #cluster: Pick<Keeper, "node">;
  readonly #entries = new Map<string, Entry>();
  readonly #listeners = new Set<ChangeListener>();
  readonly #newsListeners = new Set<NewsListener>();
  readonly #renameListeners = new Set<(player: string) => void>();

  constructor(store: MatchStore, clock: Clock, serviceTime: ServiceClock, cluster: Pick<Keeper, "node">) {
    this.#store = store;
    this.#clock = clock;
    this.#serviceTime = serviceTime;
    this.#cluster = cluster;
  }

  /** Hears of each change that this process makes, once it is stored. Returns the way to stop. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Hears of the changes that other processes have made. Returns the way to stop. */
  onInvalidate(listener: NewsListener): () => void {
    this.#newsListeners.add(listener);
    return () => this.#newsListeners.delete(listener);
  }

  /** Catches up with a match that another process has changed or deleted. With no code, with them all. */
  async invalidate(code?: string): Promise<void> {
    for (const listener of this.#newsListeners) listener(code);
    for (const each of code === undefined ? [...this.#entries.keys()] : [code]) {
      if (this.#entries.has(each))
        await this.use(each, (live) => live.invalidate()).catch((error) => logError(error, each));
    }
  }

  /** Hears of each player whom this process renames or deletes. Returns the way to stop. */
  onRename(listener: (player: string) => void): () => void {
    this.#renameListeners.add(listener);
    return () => this.#renameListeners.delete(listener);
  }

  /** Has every room, here and on other nodes, read a player's name again. */
  announceRename(player: string): Promise<void> {
    for (const listener of this.#renameListeners) listener(player);
    return this.refreshName(player);
  }

  /** The same for this process's rooms alone. Never rejects. */
  async refreshName(player: string): Promise<void> {
    await Promise.all(this.rooms.map((room) => room.refreshName(player).catch(logError)));
  }

  get rooms(): RoomListener[] {
    return [...this.#entries.values()].flatMap(({ live }) => live?.room ?? []);
  }

  hasRoom(code: string): boolean {
    return this.#entries.get(code)?.live?.room !== undefined;
  }

  isPresent(code: string, player: string): boolean {
    return this.#entries.get(code)?.live?.room?.isPresent(player) ?? false;
  }

  async acquire(code: string): Promise<MatchLease> {
    const held = this.#entries.get(code);
    const entry = held && !held.live?.hasMoved ? held : { loading: this.#load(code), holders: 0 };
    this.#entries.set(code, entry);
    entry.holders++;
    const release = async () => {
      await entry.live?.idle();
      if (--entry.holders === 0 && this.#entries.get(code) === entry) this.#entries.delete(code);
    };
    try {
      entry.live = await entry.loading;
      return { live: entry.live, release };
    } catch (error) {
      await release();
      throw error;
    }
  }

  /** Holds a match for as long as `task` runs. */
  async use<T>(code: string, task: (live: LiveMatch) => Promise<T>): Promise<T> {
    const { live, release } = await this.acquire(code);
    return task(live).finally(release);
  }

  /** Changes a match in its turn, whether or not it has a room. */
  change(code: string, make: (match: Match) => Change): Promise<void> {
    return this.use(code, (live) => live.enqueue((match) => live.commit(make(match))));
  }

  /** Stores a new table. */
  async create({ match, matched }: Change): Promise<void> {
    const calendar = this.#clock.now();
    const scheduled = schedule(match, {
      now: this.#serviceTime.now(),
      calendar,
      lastOutageAt: this.#serviceTime.lastOutageAt,
      isWatched: false,
      isPresent: () => false,
    });
    this.#announce(await this.#store.save({ match: scheduled, matched }, undefined, calendar), match);
  }

  async #load(code: string): Promise<LiveMatch> {
    const match = await this.#store.load(code);
    if (!match) throw new Refused(refusalForClosed(await this.#store.closure(code)));
    return new LiveMatch(match, {
      store: this.#store,
      clock: this.#clock,
      serviceTime: this.#serviceTime,
      node: this.#cluster.node,
      announce: (change, before) => this.#announce(change, before),
    });
  }

  #announce(change: Change, before: Match): void {
    for (const listener of this.#listeners) {
      try {
        listener(change, before);
      } catch (error) {
        // The change is stored, so the player must not be told that it failed.
        logError(error, change.match.code);
      }
    }
  }
}
