import { type Edge, neighbour, SIDES, type Square, squareKey, squaresBeside } from "../state/geometry.ts";
import { Grid, terrainOf } from "../state/grid.ts";
import { parsePlan, SQUARE_MARKS, TILE_SIZE } from "../state/plan.ts";
import { type Fault, type Faults, fault, quoted } from "./fault.ts";

const RIM = 2 * TILE_SIZE;

/** What may stand at a place in a plan, and what that place is called. */
export function marksAt(across: number, down: number): [marks: string, place: string] {
  if (across % 2 === down % 2) return across % 2 === 1 ? [SQUARE_MARKS, "A square"] : ["+|- ", "A corner"];
  if (across % RIM > 0 && down % RIM > 0) return ["|- ", "An inner edge"];
  return across === TILE_SIZE || down === TILE_SIZE
    ? ["|-dbk", "The middle of a side"]
    : ["|-", "The outline"];
}

export const SINGLE_MARKS = {
  "*": "A tile has at most one spot for an item",
  k: "A tile has at most one way out",
  ...Object.fromEntries(
    [..."123456"].map((mark) => [mark, `A tile has at most one starting square ${mark}`]),
  ),
};

function* markFaults(rows: readonly string[]): Faults {
  for (const [down, row] of rows.entries()) {
    for (const [across, mark] of [...row].entries()) {
      const [marks, place] = marksAt(across, down);
      if (!marks.includes(mark))
        yield fault(`${place} takes one of "${marks}", but character ${across + 1} is ${quoted(mark)}`, down);
    }
  }
  for (const [mark, reason] of Object.entries(SINGLE_MARKS)) {
    if (rows.join("").split(mark).length > 2) yield fault(reason);
  }
}

export interface PlanFault extends Fault {
  /** The squares or doors that it concerns. */
  readonly parts?: readonly (Square | Edge)[];
}

/** The stretches of floor that no wall or furniture divides, the largest first. */
function floorsOf(floor: readonly Square[], grid: Grid): Square[][] {
  const unseen = new Map(floor.map((at) => [squareKey(at), at]));
  const floors: Square[][] = [];
  for (const [key, first] of unseen) {
    unseen.delete(key);
    const reached = [first];
    for (const at of reached) {
      const touched = SIDES.filter((side) => grid.touches(at, side)).map((side) => neighbour(at, side));
      reached.push(...touched.filter((next) => unseen.delete(squareKey(next))));
    }
    floors.push(reached);
  }
  return floors.sort((a, b) => b.length - a.length);
}

/** Rule 8: a tile is one floor, walled all round but for its doors. */
export function* planFaults(rows: readonly string[]): Iterable<PlanFault> {
  const misdrawn = [...markFaults(rows)];
  if (misdrawn.length > 0) return yield* misdrawn;

  const plan = parsePlan(rows, { x: 0, y: 0 });
  const grid = new Grid(terrainOf([plan]), []);
  if (plan.doors.every(({ state }) => state === "locked"))
    yield fault("A tile needs a door that is not locked");
  const barred = plan.doors.filter((door) => !squaresBeside(door).some((at) => grid.isFloor(at)));
  if (barred.length > 0) yield { ...fault("A door opens onto furniture"), parts: barred };
  const cutOff = floorsOf(plan.floor, grid).slice(1).flat();
  if (cutOff.length > 0) yield { ...fault("Part of the floor is cut off from the rest"), parts: cutOff };
}
