import { must } from "../../shared/collections.ts";
import { Conflict } from "../store/errors.ts";
import type { MatchStore } from "../store/matches.ts";
import type { Clock } from "../time/clock.ts";
import { fallDue, schedule } from "./deadlines.ts";
import type { Change, Match } from "./match.ts";

export type Listener = (change: Change, before: Match) => void;

/** The one way in which a match changes: one request at a time, stored before anyone hears of it. */
export class LiveMatch {
  /** The room, while there is one. It also hears of changes that turn out to be in the store already. */
  audience: { readonly hear: Listener; isPresent(player: string): boolean } | undefined;

  #match: Match;
  #queue: Promise<unknown> = Promise.resolve();
  /** A write that failed may have landed all the same, or lost to another. Only the store knows. */
  #inDoubt = false;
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

  /** Runs `task` when every earlier one has finished, and every deadline that is due has fallen. */
  inTurn<T>(task: (match: Match) => Promise<T>): Promise<T> {
    const attempt = async () => {
      await this.#catchUp();
      return task(this.#match);
    };
    const done = this.#queue
      .then(attempt)
      .catch((error) => (error instanceof Conflict ? attempt() : Promise.reject(error)));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  /** Only from inside `inTurn`. */
  async commit(change: Change): Promise<void> {
    const before = this.#match;
    const now = this.#clock.now();
    this.#inDoubt = true;
    const saved = await this.#store.save({ ...change, match: schedule(change.match, now) }, before, now);
    this.#inDoubt = false;
    this.#match = saved.match;
    this.audience?.hear(saved, before);
    this.#announce(saved, before);
  }

  async #catchUp(): Promise<void> {
    if (this.#inDoubt) {
      const before = this.#match;
      this.#match = must(await this.#store.load(before.code), `match ${before.code}`);
      this.#inDoubt = false;
      this.audience?.hear({ match: this.#match }, before);
    }
    for (;;) {
      const change = fallDue(this.#match, this.#clock.now());
      if (!change) return;
      await this.commit(change);
    }
  }
}
