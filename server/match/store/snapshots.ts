import type { GameTypes } from "../../../shared/engine/game.ts";
import type { Match } from "../model/match.ts";

/** Opening a match replays fewer actions than this, however long it has run. */
export const SNAPSHOT_EVERY = 25;

type Played = Pick<Match, "table" | "undo" | "rolls" | "usage">;

/** The content is stored once, not with each table. */
export function writeSnapshot({ table, undo, rolls, usage }: Played): string {
  const bare = (each: Played["table"]) => ({ ...each, content: undefined });
  return JSON.stringify({
    table: bare(table),
    undo: undo && { ...undo, tables: undo.tables.map(bare) },
    rolls,
    usage,
  });
}

/** One from before the limits on play has no `usage`, so its match gets a whole allowance to finish in. */
export function readSnapshot(state: string, content: GameTypes["content"]): Played {
  const { table, undo, ...counts }: Played = JSON.parse(state);
  const whole = (each: Played["table"]) => ({ content, ...each });
  return { table: whole(table), undo: undo && { ...undo, tables: undo.tables.map(whole) }, ...counts };
}
