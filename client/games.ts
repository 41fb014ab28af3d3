import type { GameTypes } from "../shared/game.ts";
import hiveCover from "./covers/hive.svg";
import horrorCover from "./covers/horror.svg";
import type { GameView } from "./game-view.ts";
import type { Lesson } from "./learn/lesson.ts";
import type { Rulebook } from "./rulebook/compile.ts";

/** A game as the shell knows it before any of its code is loaded. */
export interface GameEntry {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** What the side of a box says: how many players, and how long. */
  readonly facts: readonly string[];
  /** The address of a picture, 4 wide by 5 high. */
  readonly cover: string;
  /** What "Play now" starts: a table like that queue's, with bots of that level. */
  readonly playNow: { readonly queue: string; readonly level?: string; readonly label: string };
  readonly view: () => Promise<GameView>;
  readonly lesson: () => Promise<Lesson>;
  readonly rulebook: () => Promise<Rulebook>;
}

export const games: readonly GameEntry[] = [
  {
    id: "horror",
    title: "Survival Horror",
    blurb:
      "The police station is dark and it is not empty. Open it up room by room, find the key card, and get out before the Horde gets to you.",
    facts: ["1 to 5 players", "Co-op or versus", "15 to 45 minutes"],
    cover: horrorCover,
    playNow: { queue: "co-op", label: "with two bots" },
    view: () => import("./horror/view.ts").then(anyGame),
    lesson: () => import("./horror/lesson/lesson.ts").then(anyLesson),
    rulebook: async () => (await import("../docs/survival-horror.md")).default,
  },
  {
    id: "hive",
    title: "Hinterhive",
    blurb:
      "Build a gang of three, stack their abilities, and fight round a ring of rusting districts until yours is the last one standing.",
    facts: ["2 to 8 players", "Competitive", "Live or daily"],
    cover: hiveCover,
    playNow: { queue: "duel", level: "easy", label: "against a bot" },
    view: () => import("./hive/view.ts").then(anyGame),
    lesson: () => import("./hive/lesson/lesson.ts").then(anyLesson),
    rulebook: async () => (await import("../docs/hinterhive.md")).default,
  },
];

export function findGame(id: string | undefined): GameEntry | undefined {
  return games.find((game) => game.id === id);
}

export function rulesPath(game: GameEntry): string {
  return `/rules/${game.id}`;
}

export function lessonPath(game: GameEntry): string {
  return `/learn/${game.id}`;
}

/** Forgets a view's types. That is safe because the shell hands a view only what its own room sent. */
function anyGame<G extends GameTypes>(module: { default: GameView<G> }): GameView {
  return module.default as unknown as GameView;
}

function anyLesson<G extends GameTypes>(module: { default: Lesson<G> }): Lesson {
  return module.default as unknown as Lesson;
}
