import { castOf } from "../../../../shared/games/horror/rules/mission/ending.ts";
import { escapedOf, vanSeats } from "../../../../shared/games/horror/rules/mission/objectives.ts";
import { trackOf } from "../../../../shared/games/horror/rules/world/dread.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { sum } from "../../../../shared/util/collections.ts";

/** The figures that mean something in this mission, by name. */
export function totalsOf(table: Table, events: readonly GameEvent[]): Record<string, number | string> {
  const { mission, rules } = table.content;
  const [seats, track] = [vanSeats(table), trackOf(table)];
  const night = mission.objectives.find((objective) => objective.type === "last");
  const isOnlyNight = night && mission.objectives.length === 1;
  const countOf = (type: GameEvent["type"]) => events.filter((event) => event.type === type).length;
  return {
    Rounds: isOnlyNight ? `${table.round} of ${night.rounds}` : table.round,
    ...(mission.map.pack && { Rooms: table.tiles.length }),
    Kills: sum(castOf(table).map(({ kills }) => kills)),
    ...(rules.down && { Downs: countOf("wentDown"), Lifts: countOf("lifted") }),
    ...(track && { Dread: `${table.dreadPeak} of ${track.overrunAt}` }),
    ...(seats !== undefined && { "Seats taken": `${escapedOf(table).length} of ${seats}` }),
  };
}

/** A Shape is not counted, since what it turns out to be is. */
export function monstersBrought(table: Table, events: readonly GameEvent[]): number {
  const shapes = events.filter(
    (event) => event.type === "spawned" && monsterProfile(table, event.kind).conceals,
  );
  return table.monstersMade - shapes.length;
}
