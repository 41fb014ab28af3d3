import type { GameTypes } from "../../shared/game.ts";
import type { Match } from "../match/match.ts";

/** Opening a match replays fewer actions than this, however long it has run. */
export const SNAPSHOT_EVERY = 25;

type Played = Pick<Match, "table" | "undo" | "rolls">;

/** The content is stored once, not with each table. */
export function writeSnapshot({ table, undo, rolls }: Played): string {
  const bare = (each: Played["table"]) => ({ ...each, content: undefined });
  return JSON.stringify({
    table: bare(table),
    undo: undo && { ...undo, tables: undo.tables.map(bare) },
    rolls,
  });
}

export function readSnapshot(state: string, content: GameTypes["content"]): Played {
  const { table, undo, rolls }: Played = JSON.parse(state);
  const whole = (each: Played["table"]) => ({ content, ...each });
  return { table: whole(table), undo: undo && { ...undo, tables: undo.tables.map(whole) }, rolls };
}
