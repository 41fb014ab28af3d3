import { Refused } from "../../../shared/engine/refusal.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { schedule } from "../model/deadlines.ts";
import { refusalForClosed } from "../model/guards.ts";
import { type Change, changeSeat, type Match, seatOf } from "../model/match.ts";
import type { MatchStore } from "../store/match-store.ts";
import {
  type ChangeListener,
  contextOf,
  type Dependencies,
  LiveMatch,
  type RoomListener,
} from "./live-match.ts";
import type { ServiceClock } from "./service-time.ts";

/**
 * Gives a player's seat, if they have one, their stored name. It is read in the match's queue, so the last
 * of two renames wins. Resolves with that name, or undefined if the profile has been deleted.
 */
export function renameSeat(
  players: { byId(id: string): Promise<Player | undefined> },
  live: LiveMatch,
  player: string,
): Promise<string | undefined> {
  return live.enqueue(async (match) => {
    const name = (await players.byId(player))?.name;
    const seat = seatOf(match, player);
    if (name !== undefined && seat !== undefined && match.seats[seat]?.name !== name)
      await live.commit({ match: changeSeat(match, seat, { name }) });
    return name;
  });
}

export interface MatchLease {
  readonly live: LiveMatch;
  /** Waits for the match's queued tasks first. */
  release(): Promise<void>;
}

/** With no code, any match may have changed. */
export type InvalidationListener = (code: string | undefined) => void;

interface Entry {
  readonly loading: Promise<LiveMatch>;
  live?: LiveMatch;
  leases: number;
}

/** Keeps one `LiveMatch` for each code, for as long as anything has a lease on it. */
export class MatchRegistry {
  readonly #dependencies: Dependencies;
  readonly #entries = new Map<string, Entry>();
  readonly #listeners = new Set<ChangeListener>();
  readonly #invalidationListeners = new Set<InvalidationListener>();
  readonly #renameListeners = new Set<(player: string) => void>();

  constructor(
    store: MatchStore,
    clock: Clock,
    serviceTime: ServiceClock,
    cluster: Pick<Dependencies, "node">,
  ) {
    const notify: ChangeListener = (change, before) => this.#notify(change, before);
    this.#dependencies = {
      store,
      clock,
      serviceTime,
      notify,
      // A node gets its id when Colyseus starts, which is after this.
      get node() {
        return cluster.node;
      },
    };
  }

  /** Listens for each change that this process makes, once it is stored. Returns an unsubscribe function. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Listens for the changes that other processes have made. Returns an unsubscribe function. */
  onInvalidate(listener: InvalidationListener): () => void {
    this.#invalidationListeners.add(listener);
    return () => this.#invalidationListeners.delete(listener);
  }

  /** Reloads a match that another process has changed or deleted. With no code, reloads all. */
  async invalidate(code?: string): Promise<void> {
    for (const listener of this.#invalidationListeners) listener(code);
    for (const each of code === undefined ? [...this.#entries.keys()] : [code]) {
      if (this.#entries.has(each))
        await this.use(each, (live) => live.invalidate()).catch((error) => logError(error, each));
    }
  }

  /** Listens for each player whom this process renames or deletes. Returns an unsubscribe function. */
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
    const entry = held && !held.live?.hasMoved ? held : { loading: this.#load(code), leases: 0 };
    this.#entries.set(code, entry);
    entry.leases++;
    const release = async () => {
      await entry.live?.idle();
      if (--entry.leases === 0 && this.#entries.get(code) === entry) this.#entries.delete(code);
    };
    try {
      entry.live = await entry.loading;
      return { live: entry.live, release };
    } catch (error) {
      await release();
      throw error;
    }
  }

  /** Leases a match for as long as `task` runs. */
  async use<T>(code: string, task: (live: LiveMatch) => Promise<T>): Promise<T> {
    const { live, release } = await this.acquire(code);
    return task(live).finally(release);
  }

  /** Commits one change, whether or not the match has a room. */
  change(code: string, make: (match: Match) => Change): Promise<void> {
    return this.use(code, (live) => live.update(make));
  }

  /** Stores a new match. */
  async create({ match, matched }: Change): Promise<void> {
    const context = contextOf(this.#dependencies);
    const scheduled = { match: schedule(match, context), matched };
    this.#notify(await this.#dependencies.store.save(scheduled, undefined, context.calendar), match);
  }

  async #load(code: string): Promise<LiveMatch> {
    const { store } = this.#dependencies;
    const match = await store.load(code);
    if (!match) throw new Refused(refusalForClosed(await store.closure(code)));
    return new LiveMatch(match, this.#dependencies);
  }

  #notify(change: Change, before: Match): void {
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
