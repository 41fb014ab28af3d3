import { ANY_DICE } from "../../../../engine/dice.ts";
import { record } from "../../../../engine/play.ts";
import { memo } from "../../../../util/cache.ts";
import { minBy } from "../../../../util/collections.ts";
import { budgetOf } from "../../state/ap.ts";
import { apply } from "../../state/apply.ts";
import { distance, type Square, squareOf } from "../../state/geometry.ts";
import { isShape, modelOf, monstersOf, profileOf, survivorsOf } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import type { Horror } from "../../types.ts";
import { routeFrom } from "../board/routes.ts";
import { doorOpenedBy } from "../survivors/doors.ts";
import { MONSTER_ACTION_AP, stepBy } from "../survivors/moving.ts";
import { disturbMonsters } from "../world/noise.ts";
import { isInTheOpen } from "../world/shapes.ts";
import { activeMonster, undirectedMove } from "./horde.ts";
import { lureOf } from "./pursuit.ts";

/** What a monster would do in the Horde's next turn. */
export interface Intention {
  /** As it stands now. A sleeper that is about to wake is the monster that it wakes as. */
  readonly monster: Model;
  /** Undefined for a Shape that a noise draws. */
  readonly victim?: Model;
  /** The square of the victim, or of the noise. */
  readonly goal: Square;
  /** How far it gets before a die or a card has a say: to an attack, a blocked door or the light, or only nearer. */
  readonly outcome: "attacks" | "forces" | "emerges" | "approaches";
}

/**
 * Rehearses the automatic Horde's turn, as if the survivors were done now. Each monster is played up to its first
 * roll or card, and left there, in the way of those that follow. One with no route to anybody is left out.
 */
export const intentionsOf = memo((start: Table): readonly Intention[] => {
  let { table } = record<Horror>({ apply }, start, ANY_DICE, disturbMonsters);
  return monstersOf(table).flatMap((monster) => {
    if (profileOf(table, monster).ap === 0) return [];
    const budget = budgetOf(table, monster);
    const turn = rehearseTurn(apply(table, { type: "turnStarted", model: monster.id, budget }), monster.id);
    table = turn.table;
    const { outcome, target = table.turn?.prey } = turn;
    const moved = modelOf(table, monster.id);
    const lure = isShape(table, moved) ? lureOf(table, moved) : undefined;
    if (lure) return { monster, goal: squareOf(lure.noise), outcome };
    const victim = target ? modelOf(table, target) : nearestByRoute(table, moved);
    return victim ? { monster, victim, goal: squareOf(victim), outcome } : [];
  });
});

interface RehearsedTurn extends Pick<Intention, "outcome"> {
  readonly table: Table;
  /** The survivor that is attacked. */
  readonly target?: string;
}

function rehearseTurn(table: Table, id: string): RehearsedTurn {
  const monster = modelOf(table, id);
  if (isShape(table, monster) && isInTheOpen(table, monster)) return { table, outcome: "emerges" };
  const move = activeMonster(table) && undirectedMove(table, monster);
  if (move?.type === "choosePrey")
    return rehearseTurn(apply(table, { type: "preyChosen", model: id, target: move.target }), id);
  if (move?.type !== "command") return { table, outcome: "approaches" };
  const { action } = move;
  switch (action.type) {
    case "attack":
      return { table, outcome: "attacks", target: action.target };
    case "force":
      return { table, outcome: "forces" };
    case "step":
      return rehearseTurn(apply(table, stepBy(monster, action.way)), id);
    case "open":
      return rehearseTurn(apply(table, doorOpenedBy(monster, action.side, MONSTER_ACTION_AP)), id);
  }
}

/** The other monsters will have moved on by the time that it arrives, so they are not in its way. */
function nearestByRoute(table: Table, monster: Model): Model | undefined {
  const routes = survivorsOf(table).flatMap((survivor) => {
    const route = routeFrom(table, monster, { targets: [survivor] });
    return route ? { survivor, cost: route.cost } : [];
  });
  const least = Math.min(...routes.map(({ cost }) => cost));
  const nearest = routes.filter(({ cost }) => cost === least).map(({ survivor }) => survivor);
  return minBy(nearest, (survivor) => distance(monster, survivor));
}
