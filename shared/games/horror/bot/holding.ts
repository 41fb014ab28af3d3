import { minBy, must, sum } from "../../../util/collections.ts";
import { cellOf } from "../cells.ts";
import { scenarioOf } from "../content/scenarios.ts";
import { distance, SIDES, sameSquare } from "../geometry.ts";
import { survivorsOf } from "../models.ts";
import { doorAt } from "../rules/doors.ts";
import { costOfDoorWork, TO_BLOCK, workDoor } from "./doors.ts";
import type { Deed, Goal } from "./goal.ts";
import type { Outlook } from "./outlook.ts";
import { walkOfGroup } from "./quest.ts";

/** The share of the night that goes on searching. */
const FORAGING = 0.6;
/** In AP of walking. */
const BARRICADE = 9;

/** With no way out, the group arms itself while it can, and then stays together. */
export function holdingOut(outlook: Outlook): Goal {
  const { table, floor, me } = outlook;
  const isEarly = table.round <= FORAGING * (scenarioOf(table.content).dawn ?? 0);
  const mark = isEarly && minBy(Object.values(table.unsearched), (square) => walkOfGroup(outlook, square));
  if (mark) return { distances: floor.from(mark), gap: 1 };
  const middle = must(
    minBy(survivorsOf(table), (survivor) => walkOfGroup(outlook, survivor)),
    "survivor",
  );
  return { distances: floor.from(middle), gap: middle === me ? 0 : 1 };
}

function homeOf({ table, floor }: Outlook) {
  const { cell } = must(table.tiles[0], "first tile");
  return floor.spots.filter((spot) => sameSquare(cellOf(spot), cell));
}

/** In the middle of the room where it began. */
export function stayingHome(outlook: Outlook): Goal {
  const home = homeOf(outlook);
  const middle = minBy(home, (spot) => sum(home.map((other) => distance(spot, other))));
  return { distances: outlook.floor.from(must(middle, "floor")), gap: 1 };
}

/** Blocking each door of that room. */
export function barricades(outlook: Outlook): Deed[] {
  const { table, me, costs } = outlook;
  return homeOf(outlook).flatMap((spot) =>
    SIDES.flatMap((side) => {
      const work = TO_BLOCK[doorAt(table, spot, side)?.state ?? "blocked"];
      if (work.length === 0) return [];
      return {
        spot,
        intents: workDoor(me.id, side, work),
        needs: costOfDoorWork(costs, work),
        prize: BARRICADE,
      };
    }),
  );
}
