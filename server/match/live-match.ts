import type { Store } from "../store/store.ts";
import type { Change, Match } from "./match.ts";

/** The one way in which a match changes: one request at a time, stored before anyone hears of it. */
export class LiveMatch {
  #match: Match;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #store: Store;
  readonly #publish: (change: Change, before: Match) => void;

  constructor(match: Match, store: Store, publish: (change: Change, before: Match) => void) {
    this.#match = match;
    this.#store = store;
    this.#publish = publish;
  }

  get current(): Match {
    return this.#match;
  }

  /** Runs `task` when every earlier one has finished. */
  inTurn<T>(task: (match: Match) => Promise<T>): Promise<T> {
    const done = this.#queue.then(() => task(this.#match));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Only from inside `inTurn`. */
  async commit(change: Change): Promise<void> {
    await this.#store.save(change);
    const before = this.#match;
    this.#match = change.match;
    this.#publish(change, before);
  }
}
