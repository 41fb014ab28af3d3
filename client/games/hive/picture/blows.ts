import type { EventOf } from "../../../../shared/games/hive/state/events.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";

/** The kinds of hit, each of which has a look and a sound of its own. */
export type Blow = "cut" | "shot" | "bite" | "strain" | "quake";

/** `table` is as it was before the hit. */
export function blowOf(table: Table, { unit, by, cause }: EventOf<"hit">): Blow {
  if (cause === "psyker") return "strain";
  if (by === undefined) return "quake";
  const attacker = unitOf(table, by);
  if (!isCharacter(attacker)) return "bite";
  return attacker.at === unitOf(table, unit).at ? "cut" : "shot";
}
