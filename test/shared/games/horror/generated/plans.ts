import fc from "fast-check";
import { PLAN_SIZE } from "../../../../../shared/games/horror/content/values.ts";
import { planFaults } from "../../../../../shared/games/horror/validation/plan.ts";
import { times } from "../../../../../shared/util/collections.ts";

const [RIM, MIDDLE] = [PLAN_SIZE - 1, (PLAN_SIZE - 1) / 2];

/** North, east, south and west, as column and row. */
const DOORWAYS = [
  [MIDDLE, 0],
  [RIM, MIDDLE],
  [MIDDLE, RIM],
  [0, MIDDLE],
];

function withMark(plan, [across, down], mark) {
  return plan.with(down, [...plan[down]].with(across, mark).join(""));
}

/** A bare room. `doors` has the mark of each side, and `floor` those of the squares, round and round. */
export function roomPlan(doors, floor = ".") {
  const markAt = (across, down) => {
    if (down % RIM === 0) return "-";
    if (across % RIM === 0) return "|";
    const square = ((down - 1) * MIDDLE + across - 1) / 2;
    return across % 2 && down % 2 ? floor[square % floor.length] : " ";
  };
  const bare = times(PLAN_SIZE, (down) => times(PLAN_SIZE, (across) => markAt(across, down)).join(""));
  return DOORWAYS.reduce((plan, at, side) => withMark(plan, at, doors[side]), bare);
}

const inside = fc.integer({ min: 1, max: RIM - 1 });
const stroke = fc.tuple(inside, inside, fc.constantFrom(..."zz??*XXXT"));

/** Puts a mark on a square or a wall on an edge, unless that spoils the plan. */
function painted(plan, [across, down, mark]) {
  if (/\d/.test(plan[down][across])) return plan;
  const next = withMark(plan, [across, down], across % 2 && down % 2 ? mark : "|");
  return [...planFaults(next)].length === 0 ? next : plan;
}

/** From a bare room to a maze. Each of `sides` lists the marks that one side may have. */
export function plans(sides, floor = ".") {
  const strokes = fc.oneof(fc.array(stroke), fc.array(stroke, { minLength: 40, maxLength: 40 }));
  return fc
    .tuple(fc.tuple(...sides.map((marks) => fc.constantFrom(...marks))), strokes)
    .map(([doors, all]) => all.reduce(painted, roomPlan(doors, floor)));
}
