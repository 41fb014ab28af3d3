import { EventEmitter } from "node:events";
import { Refused } from "../../../shared/engine/refusal.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import type { Write } from "../../store/group-commit.ts";
import { schedule } from "../model/deadlines.ts";
import { refusalForClosed } from "../model/guards.ts";
import { type Change, changeSeat, type Match, seatOf, UNPLAYED } from "../model/match.ts";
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

interface Events {
  /** This process has stored a change. */
  change: Parameters<ChangeListener>;
  /** Another process has changed this match, or with no code any of them. */
  invalidate: [code: string | undefined];
  /** This process has renamed or deleted a player. */
  rename: [player: string];
}

interface Entry {
  readonly loading: Promise<LiveMatch>;
  live?: LiveMatch;
  leases: number;
}

/** Keeps one `LiveMatch` for each code, for as long as anything has a lease on it. */
export class MatchRegistry extends EventEmitter<Events> {
  readonly #dependencies: Dependencies;
  readonly #entries = new Map<string, Entry>();

  constructor(store: MatchStore, clock: Clock, serviceTime: ServiceClock, cluster: Dependencies["cluster"]) {
    super();
    // Each room of a finished match listens for its rematch.
    this.setMaxListeners(0);
    this.#dependencies = { store, clock, serviceTime, cluster, notify: this.#notify.bind(this) };
  }

  /** Reloads a match that another process has changed or deleted. With no code, reloads all. */
  async invalidate(code?: string): Promise<void> {
    this.emit("invalidate", code);
    for (const each of code === undefined ? [...this.#entries.keys()] : [code]) {
      if (this.#entries.has(each))
        await this.use(each, (live) => live.invalidate()).catch((error) => logError(error, each));
    }
  }

  /** Has every room, here and on other nodes, read a player's name again. */
  announceRename(player: string): Promise<void> {
    this.emit("rename", player);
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

  /** Stores a new match, which may have started already. `alongside` is committed with it. */
  async create({ match, action, matched }: Change, alongside?: Write): Promise<void> {
    const context = contextOf(this.#dependencies);
    const scheduled = { match: schedule(match, context), action, matched };
    const saved = await this.#dependencies.store.save(scheduled, undefined, context.calendar, alongside);
    this.#notify(saved, { ...match, ...UNPLAYED });
  }

  async #load(code: string): Promise<LiveMatch> {
    const { store } = this.#dependencies;
    const match = await store.load(code);
    if (!match) throw new Refused(refusalForClosed(await store.closure(code)));
    return new LiveMatch(match, this.#dependencies);
  }

  #notify(change: Change, before: Match): void {
    for (const listener of this.listeners("change")) {
      try {
        listener(change, before);
      } catch (error) {
        // The change is stored, so the player must not be told that it failed.
        logError(error, change.match.code);
      }
    }
  }
}
