import { minBy, times } from "../../collections.ts";
import { edgeOf, neighbour } from "../geometry.ts";
import { budgetOf, isMonster, type Monster, modelOf, monstersOf, profileOf, survivorsOf } from "../models.ts";
import type { Model, Table } from "../table.ts";
import type { HorrorPlay } from "../types.ts";
import { winnerOf } from "./escape.ts";
import { partFoes } from "./foes.ts";
import { fight } from "./hand-to-hand.ts";
import { MONSTER_ACTION_AP } from "./moving.ts";
import { choosePrey, huntActions, type MonsterAction, pursuitActions } from "./pursuit.ts";
import { snapFireAt } from "./shooting.ts";

/** Rules 2 and 36: each monster in turn uses all the AP that it can. */
export function playHorde(play: HorrorPlay): void {
  for (const monster of monstersOf(play.table)) {
    if (play.table.models[monster.id] && !winnerOf(play.table)) playMonster(play, monster);
  }
}

function playMonster(play: HorrorPlay, { id, kind }: Monster): void {
  play.emit({ type: "turnStarted", model: id, budget: budgetOf(play.table, modelOf(play.table, id)) });
  let prey: Model | undefined;
  for (;;) {
    const { table } = play;
    const monster = table.models[id];
    const ap = table.turn?.ap ?? 0;
    if (!monster || !isMonster(monster) || ap < MONSTER_ACTION_AP || winnerOf(table)) return;

    if (table.content.monsters[kind].hunts)
      prey = (prey && table.models[prey.id]) ?? choosePrey(table, monster);
    const actions = prey ? huntActions(table, monster, ap, prey) : pursuitActions(table, monster);
    const action = minBy(actions, (each) => gapAfter(table, monster, each));
    if (!action) return;
    act(play, monster, action);
    if (!winnerOf(play.table)) snapFireAt(play, id);
  }
}

/** Among routes of one cost, the one that looks straightest. */
function gapAfter(table: Table, monster: Monster, action: MonsterAction): number {
  const at = action.type === "step" ? neighbour(monster, action.way) : monster;
  return Math.min(...survivorsOf(table).map(({ x, y }) => Math.hypot(x - at.x, y - at.y)));
}

/** Rules 34 and 35. */
function act(play: HorrorPlay, monster: Monster, action: MonsterAction): void {
  const paid = { model: monster.id, ap: MONSTER_ACTION_AP };
  switch (action.type) {
    case "step":
      play.emit({ type: "stepped", ...paid, to: neighbour(monster, action.way), facing: action.way });
      partFoes(play);
      break;
    case "attack":
      fight(play, monster, modelOf(play.table, action.target), MONSTER_ACTION_AP);
      break;
    case "open":
      play.emit({
        type: "doorWorked",
        ...paid,
        door: edgeOf(monster, action.side),
        action: "open",
        state: "open",
      });
      break;
    case "force": {
      const dice = times(profileOf(play.table, monster).dice, () => play.dice.roll());
      const forced = Math.max(...dice) >= play.table.content.forcesOn;
      play.emit({ type: "doorAttacked", ...paid, door: edgeOf(monster, action.side), dice, forced });
      break;
    }
  }
}
