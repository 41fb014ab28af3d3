import { anyGame, type GameEntry } from "../board/game-view.ts";
import { hiveEntry } from "./hive/entry.ts";
import { horrorEntry } from "./horror/entry.ts";

export const games: readonly GameEntry[] = [anyGame(horrorEntry), anyGame(hiveEntry)];

export function findGame(id: string | undefined): GameEntry | undefined {
  return games.find((game) => game.id === id);
}

export function rulesPath(game: GameEntry): string {
  return `/rules/${game.id}`;
}

export function lessonPath(game: GameEntry): string {
  return `/learn/${game.id}`;
}
