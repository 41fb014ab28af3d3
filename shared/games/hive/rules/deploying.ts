import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { distance, locationsOf } from "../state/ring.ts";
import type { Table } from "../state/table.ts";
import { isCharacter, isOffBoard, teamOf, unitsAt, unitsOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { ambush } from "./monster.ts";

/** Rule 4: empty locations, away from the other teams while there are any. */
function openings(table: Table): number[] {
  const empty = locationsOf(table.ring).filter((location) => unitsAt(table, location).length === 0);
  const teams = table.units.filter(isCharacter).flatMap(({ at }) => at ?? []);
  const apart = empty.filter((location) => teams.every((at) => distance(table.ring, location, at) > 1));
  return apart.length > 0 ? apart : empty;
}

/** Rules 3 to 6. */
export function checkDeploy(table: Table, seat: number, at: number): Refusal | undefined {
  const { infiltrationDay } = table.content;
  if (!isOffBoard(table, seat)) return forbid(3, "Your team is on the board already");
  if (at >= table.ring) return forbid(1, "There is no such location");
  if (teamOf(table, seat).infiltrates) {
    return table.day === infiltrationDay
      ? undefined
      : forbid(5, `An Infiltrating team deploys on Day ${infiltrationDay}`);
  }
  if (table.turn !== seat) return refuse("not-your-turn", "It is not your turn to deploy", 4);
  if (unitsAt(table, at).length > 0) return forbid(4, "A team deploys where there is no team and no Monster");
  return openings(table).includes(at)
    ? undefined
    : forbid(4, "A team does not deploy next to another while it has the choice");
}

export function deployChoices(table: Table, seat: number): number[] {
  return locationsOf(table.ring).filter((at) => !checkDeploy(table, seat, at));
}

export function deploy(play: HivePlay, team: number, at: number, atRandom = false): void {
  const [first] = unitsOf(play.table, team);
  // Rule 6: only a gang pays for coming out of Reserve.
  const spent = teamOf(play.table, team).infiltrates && first?.role !== "spyrer";
  play.emit({ type: "deployed", team, at, atRandom, spent });
  if (first) ambush(play, first.id);
}
