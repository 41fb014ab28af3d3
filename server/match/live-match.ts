import { Refused } from "../../shared/refusal.ts";
import { Conflict } from "../store/errors.ts";
import type { MatchStore } from "../store/matches.ts";
import type { Clock } from "../time/clock.ts";
import { fallDue, type Moment, schedule } from "./deadlines.ts";
import { NO_SUCH_TABLE } from "./guards.ts";
import type { Change, Match } from "./match.ts";

export type Listener = (change: Change, before: Match) => void;

/** A match's room. It also hears of changes that turn out to be in the store already. */
export interface Audience {
  readonly hear: Listener;
  readonly isWatched: boolean;
  isPresent(player: string): boolean;
}

/** The one way in which a match changes: one request at a time, stored before anyone hears of it. */
export class LiveMatch {
  audience: Audience | undefined;

  #match: Match;
  #queue: Promise<unknown> = Promise.resolve();
  /** A write that failed may have landed all the same, or lost to another. Only the store knows. */
  #inDoubt = false;
  #expired = false;
  readonly #store: MatchStore;
  readonly #clock: Clock;
  readonly #announce: Listener;

  constructor(match: Match, store: MatchStore, clock: Clock, announce: Listener) {
    this.#match = match;
    this.#store = store;
    this.#clock = clock;
    this.#announce = announce;
  }

  get current(): Match {
    return this.#match;
  }

  get isWatched(): boolean {
    return this.audience?.isWatched ?? false;
  }

  /** Runs `task` when every earlier one has finished, and every deadline that is due has fallen. */
  inTurn<T>(task: (match: Match) => Promise<T>): Promise<T> {
    return this.#enqueue(() => {
      if (this.#expired) throw new Refused(NO_SUCH_TABLE);
      return task(this.#match);
    });
  }

  /** Lets due deadlines fall, and sets those that follow from who is now there. */
  settle(): Promise<void> {
    return this.#enqueue(async () => {
      const match = this.#match;
      if (!this.#expired && schedule(match, this.#moment()) !== match) await this.commit({ match });
    });
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  /** Only from inside `inTurn`. */
  async commit(change: Change): Promise<void> {
    const before = this.#match;
    const moment = this.#moment();
    this.#inDoubt = true;
    const saved = await this.#store.save(
      { ...change, match: schedule(change.match, moment) },
      before,
      moment.now,
    );
    this.#inDoubt = false;
    this.#adopt(saved);
    this.#announce(saved, before);
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    const attempt = async () => {
      await this.#catchUp();
      return task();
    };
    const done = this.#queue
      .then(attempt)
      .catch((error) => (error instanceof Conflict ? attempt() : Promise.reject(error)));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #catchUp(): Promise<void> {
    if (this.#inDoubt) {
      const stored = await this.#store.load(this.#match.code);
      this.#inDoubt = false;
      this.#adopt({ match: stored ?? this.#match, expired: !stored });
    }
    while (!this.#expired) {
      const change = fallDue(this.#match, this.#moment());
      if (!change) return;
      await this.commit(change);
    }
  }

  #adopt(change: Change): void {
    const before = this.#match;
    this.#match = change.match;
    this.#expired = change.expired ?? false;
    this.audience?.hear(change, before);
  }

  #moment(): Moment {
    return {
      now: this.#clock.now(),
      isWatched: this.isWatched,
      isPresent: (player) => this.audience?.isPresent(player) ?? false,
    };
  }
}
