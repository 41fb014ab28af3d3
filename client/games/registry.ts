import type { GameEntry } from "../board/game-view.ts";
import { hiveEntry } from "./hive/entry.ts";
import { horrorEntry, horrorWorkshop } from "./horror/entry.ts";

/** The cast erases each game's types. It is safe because a view is only given data from a match of its own game. */
export const games = [horrorEntry, hiveEntry] as unknown as readonly GameEntry[];

/** There is one, as only one game has packs. */
export const workshop = horrorWorkshop;

export function findGame(id: string | undefined): GameEntry | undefined {
  return games.find((game) => game.id === id);
}

export function rulesPath(game: GameEntry): string {
  return `/rules/${game.id}`;
}

export function lessonPath(game: GameEntry): string {
  return `/learn/${game.id}`;
}

export function newCampaignPath(game: GameEntry): string {
  return `/campaign/${game.id}`;
}
