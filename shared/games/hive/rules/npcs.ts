import { minBy } from "../../../util/collections.ts";
import { beside, distance, WAYS } from "../state/ring.ts";
import type { Table, Unit } from "../state/table.ts";
import { isPlaced, membersOf, unitOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { move } from "./moves-and-attacks.ts";

function teammatesOf(table: Table, npc: Unit): number[] {
  return npc.team === undefined ? [] : membersOf(table, npc.team).flatMap(({ at }) => at ?? []);
}

/** Rule 28. */
export function isAbandoned(table: Table, unit: Unit): boolean {
  return unit.role === "npc" && isPlaced(unit) && !teammatesOf(table, unit).includes(unit.at);
}

/** Where an NPC must go now, if anywhere. A tie falls to the higher location, which `WAYS` has first. */
function forcedMove(table: Table, npc: Unit): number | undefined {
  const teammates = teammatesOf(table, npc);
  if (!isPlaced(npc) || npc.actions === 0 || teammates.length === 0 || !isAbandoned(table, npc))
    return undefined;
  return minBy(
    WAYS.map((way) => beside(table.ring, npc.at, way)),
    (next) => Math.min(...teammates.map((at) => distance(table.ring, next, at))),
  );
}

/** Rules 27 and 28. */
export function moveAbandoned(play: HivePlay): void {
  for (const { id } of play.table.units.filter(({ role }) => role === "npc")) {
    for (;;) {
      const to = forcedMove(play.table, unitOf(play.table, id));
      if (to === undefined) break;
      play.emit({ type: "acted", unit: id, use: [] });
      move(play, id, [to], true);
    }
  }
}
