import { batch } from "@preact/signals";

/** Implements a board session's `onChange`, for a live match, a replay and a lesson alike. */
export class ChangeNotifier<Change> {
  readonly #listeners = new Set<(change: Change) => void>();

  /** Returns a function that unsubscribes. */
  readonly subscribe = (listener: (change: Change) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Calls the listeners and then `commit` in one batch, so that the page sees both at once. */
  notify(change: Change, commit?: () => void): void {
    batch(() => {
      try {
        for (const listener of this.#listeners) listener(change);
      } finally {
        // An animation that throws must not leave the page behind the match.
        commit?.();
      }
    });
  }
}
