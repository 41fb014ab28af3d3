import { times } from "../../../util/collections.ts";
import { edgeOf, neighbour } from "../geometry.ts";
import type { HordeMove, MonsterAction } from "../intents.ts";
import { modelOf, profileOf } from "../models.ts";
import type { Model } from "../table.ts";
import type { HorrorPlay } from "../types.ts";
import { forcesDoor } from "./doors.ts";
import { winnerOf } from "./ending.ts";
import { partFoes } from "./foes.ts";
import { fight } from "./hand-to-hand.ts";
import { MONSTER_ACTION_AP } from "./moving.ts";
import { snapFireAt } from "./shooting.ts";
import { spawn } from "./spawning.ts";

export function makeMove(play: HorrorPlay, move: HordeMove): void {
  switch (move.type) {
    case "spawn":
      spawn(play, move.at);
      break;
    case "choosePrey":
      play.emit({ type: "preyChosen", model: move.model, target: move.target });
      break;
    case "command":
      act(play, modelOf(play.table, move.model), move.action);
      if (!winnerOf(play.table)) snapFireAt(play, move.model);
      break;
  }
}

/** Rules 34 and 35. */
function act(play: HorrorPlay, monster: Model, action: MonsterAction): void {
  const model = monster.id;
  const ap = MONSTER_ACTION_AP;
  switch (action.type) {
    case "step":
      play.emit({ type: "stepped", model, ap, to: neighbour(monster, action.way), facing: action.way });
      partFoes(play);
      break;
    case "attack":
      fight(play, monster, modelOf(play.table, action.target), ap);
      break;
    case "open":
      play.emit({
        type: "doorWorked",
        model,
        ap,
        door: edgeOf(monster, action.side),
        action: "open",
        state: "open",
      });
      break;
    case "force": {
      const dice = times(profileOf(play.table, monster).dice, () => play.dice.roll());
      const forced = forcesDoor(play.table, dice);
      play.emit({ type: "doorAttacked", model, ap, door: edgeOf(monster, action.side), dice, forced });
      break;
    }
  }
}
