import { neighbour, SIDES, squareKey, squaresBeside } from "../state/geometry.ts";
import { Grid, terrainOf } from "../state/grid.ts";
import { parsePlan, SQUARE_MARKS, TILE_SIZE } from "../state/plan.ts";
import { type Faults, fault } from "./fault.ts";

const RIM = 2 * TILE_SIZE;

/** What may stand at a place in a plan, and what that place is called. Anything may stand in a corner. */
function marksAt(across: number, down: number): [marks: string, place: string] | undefined {
  if (across % 2 === down % 2) return across % 2 === 1 ? [SQUARE_MARKS, "A square"] : undefined;
  if (across % RIM > 0 && down % RIM > 0) return ["|- ", "An inner edge"];
  return across === TILE_SIZE || down === TILE_SIZE
    ? ["|-dbk", "The middle of a side"]
    : ["|-", "The outline"];
}

function* markFaults(rows: readonly string[]): Faults {
  for (const [down, row] of rows.entries()) {
    for (const [across, mark] of row.split("").entries()) {
      const [marks, place] = marksAt(across, down) ?? [mark];
      if (!marks.includes(mark))
        yield fault(`${place} takes one of "${marks}", but character ${across + 1} is "${mark}"`, down);
    }
  }
  for (const mark of "*k123456") {
    if (rows.join("").split(mark).length > 2) yield fault(`A plan has at most one "${mark}"`);
  }
}

/** Rule 8: a tile is one floor, walled all round but for its doors. */
export function* planFaults(rows: readonly string[]): Faults {
  yield* markFaults(rows);
  const plan = parsePlan(rows, { x: 0, y: 0 });
  const grid = new Grid(terrainOf([plan]), []);
  if (plan.doors.every(({ state }) => state === "locked"))
    yield fault("A tile needs a door that is not locked");
  if (plan.doors.some((door) => !squaresBeside(door).some((at) => grid.isFloor(at))))
    yield fault("A door opens onto furniture");

  const reached = new Map(plan.floor.slice(0, 1).map((at) => [squareKey(at), at]));
  for (const at of reached.values()) {
    for (const next of SIDES.filter((side) => grid.touches(at, side)).map((side) => neighbour(at, side)))
      reached.set(squareKey(next), next);
  }
  if (reached.size < plan.floor.length) yield fault("Part of the floor is cut off from the rest");
}
