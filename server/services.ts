import type { Game } from "../shared/game.ts";
import type { Store } from "./store/store.ts";

/** What the routes and the rooms stand on. */
export interface Services {
  readonly games: readonly Game[];
  readonly store: Store;
  /** The secret behind a new match's dice. */
  newSeed(): string;
}
