import { withTables } from "../../../../shared/engine/animation.ts";
import { beats } from "../../../../shared/games/horror/clips.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { TableChange } from "../../../board/game-view.ts";
import type { Timed } from "../../../board/timeline.ts";

/** Events that are animated together. */
export type Clip = Timed & TableChange<Horror>;

export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  return withTables(horror, table, beats(events));
}
