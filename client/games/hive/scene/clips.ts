import { type BoardClip, withTables } from "../../../../shared/engine/animation.ts";
import { clips } from "../../../../shared/games/hive/clips.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import type { EventOf, GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";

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

export type Clip = BoardClip<Hive>;

export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  return withTables(hive, table, clips(events)).filter(({ duration }) => duration > 0);
}
