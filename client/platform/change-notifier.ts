import { batch } from "@preact/signals";
import type { GameTypes } from "../../shared/engine/game.ts";
import type { TableChange } from "../board/game-view.ts";

export type ChangeListener = (change: TableChange<GameTypes>) => void;

/** Keeps the promise of `BoardSession.onChange`, for a live match, a replay and a lesson alike. */
export class TableChanges {
  readonly #listeners = new Set<ChangeListener>();

  /** Returns the way to stop. */
  listen(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells the listeners, and then has `show` change the table, so that the page sees both at once. */
  tell(change: TableChange<GameTypes>, show?: () => void): void {
    batch(() => {
      try {
        for (const listener of this.#listeners) listener(change);
      } finally {
        // A fault in an animation must not leave the page behind the match.
        show?.();
      }
    });
  }
}
