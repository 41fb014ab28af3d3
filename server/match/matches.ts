import { Refused } from "../../shared/refusal.ts";
import type { MatchStore } from "../store/matches.ts";
import type { Clock } from "../time/clock.ts";
import { schedule } from "./deadlines.ts";
import { NO_SUCH_TABLE } from "./guards.ts";
import { type Listener, LiveMatch } from "./live-match.ts";
import type { Change, Match } from "./match.ts";

export interface Hold {
  readonly live: LiveMatch;
  /** Lets go once what is under way has finished. */
  release(): Promise<void>;
}

interface Entry {
  readonly loading: Promise<LiveMatch>;
  live?: LiveMatch;
  holders: number;
}

/** The matches in memory. Each is there once, for as long as a room or a deadline holds it. */
export class Matches {
  readonly #store: MatchStore;
  readonly #clock: Clock;
  readonly #entries = new Map<string, Entry>();
  readonly #listeners = new Set<Listener>();

  constructor(store: MatchStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Hears of each change to any match, once it is stored. Returns the way to stop. */
  onChange(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  isPresent(code: string, player: string): boolean {
    return this.#entries.get(code)?.live?.audience?.isPresent(player) ?? false;
  }

  async hold(code: string): Promise<Hold> {
    const entry = this.#entries.get(code) ?? { loading: this.#load(code), holders: 0 };
    this.#entries.set(code, entry);
    entry.holders++;
    const release = async () => {
      await entry.live?.idle();
      if (--entry.holders === 0) this.#entries.delete(code);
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
    const { live, release } = await this.hold(code);
    return task(live).finally(release);
  }

  /** Changes a match in its turn, whether or not it has a room. */
  change(code: string, make: (match: Match) => Change): Promise<void> {
    return this.use(code, (live) => live.inTurn((match) => live.commit(make(match))));
  }

  /** Stores a new table. */
  async open({ match }: Change): Promise<void> {
    const now = this.#clock.now();
    const scheduled = schedule(match, { now, isWatched: false, isPresent: () => false });
    this.#announce(await this.#store.save({ match: scheduled }, undefined, now), match);
  }

  async #load(code: string): Promise<LiveMatch> {
    const match = await this.#store.load(code);
    if (!match) throw new Refused(NO_SUCH_TABLE);
    return new LiveMatch(match, this.#store, this.#clock, (change, before) => this.#announce(change, before));
  }

  #announce(change: Change, before: Match): void {
    for (const listener of this.#listeners) {
      try {
        listener(change, before);
      } catch (error) {
        // The change is stored, so the player must not be told that it failed.
        console.error(error);
      }
    }
  }
}
