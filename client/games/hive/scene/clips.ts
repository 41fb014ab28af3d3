import { withTables } from "../../../../shared/engine/animation.ts";
import { beats } from "../../../../shared/games/hive/clips.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import type { EventOf, GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import type { TableChange } from "../../../board/game-view.ts";
import type { Timed } from "../../../board/timeline.ts";

/** The kinds of hit, each of which has a look and a sound of its own. */
export type HitKind = "cut" | "shot" | "bite" | "strain" | "quake";

/** `table` is as it was before the hit. */
export function hitKindOf(table: Table, { unit, by, cause }: EventOf<"hit">): HitKind {
  if (cause === "psyker") return "strain";
  if (by === undefined) return "quake";
  const attacker = unitOf(table, by);
  if (!isCharacter(attacker)) return "bite";
  return attacker.at === unitOf(table, unit).at ? "cut" : "shot";
}

/** One animated event, with the events after it that have no animation of their own. */
export interface Clip extends Timed, TableChange<Hive> {
  readonly events: readonly [GameEvent, ...GameEvent[]];
}

export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  return withTables(hive, table, beats(events)).filter(({ duration }) => duration > 0);
}
