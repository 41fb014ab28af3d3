import { type BoardClip, withTables } from "../../../../shared/engine/animation.ts";
import { clips } from "../../../../shared/games/horror/clips.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";

export type Clip = BoardClip<Horror>;

export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  return withTables(horror, table, clips(events, table));
}
