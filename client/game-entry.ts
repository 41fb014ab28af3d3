import type { GameTypes } from "../shared/engine/game.ts";
import type { Lesson } from "./features/learn/lesson.ts";
import type { Rulebook } from "./features/rulebook/compile.ts";
import type { GameView } from "./game-view.ts";

/** A game as the shell knows it before any of its code is loaded. */
export interface GameEntry<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** What the side of a box says: how many players, and how long. */
  readonly facts: readonly string[];
  /** The address of a picture, 4 wide by 5 high. */
  readonly cover: string;
  /** What "Play now" starts: a table like that queue's, with bots of that level. */
  readonly playNow: { readonly queue: string; readonly level?: string; readonly label: string };
  readonly view: () => Promise<GameView<G>>;
  readonly lesson: () => Promise<Lesson<G>>;
  readonly rulebook: () => Promise<Rulebook>;
}

/** Forgets an entry's types. That is safe because the shell hands a view only what its own room sent. */
export function anyGame<G extends GameTypes>(entry: GameEntry<G>): GameEntry {
  return entry as unknown as GameEntry;
}
