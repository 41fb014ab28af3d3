import { anyGame, type GameEntry } from "./game-entry.ts";
import { hiveEntry } from "./games/hive/entry.ts";
import { horrorEntry } from "./games/horror/entry.ts";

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
