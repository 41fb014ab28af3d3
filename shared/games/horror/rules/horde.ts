import { rollDice } from "../../../engine/dice.ts";
import { memo } from "../../../util/cache.ts";
import { minBy } from "../../../util/collections.ts";
import type { EventOf } from "../state/events.ts";
import { edgeOf, type Facing, neighbour } from "../state/geometry.ts";
import type { HordeMove, MonsterAction } from "../state/intents.ts";
import { isMonster, isMonsterId, type Monster, modelOf, profileOf, survivorsOf } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { HorrorPlay } from "../types.ts";
import { doorOpenedBy, forcesDoor } from "./doors.ts";
import { partFoes } from "./effects.ts";
import { winnerOf } from "./ending.ts";
import { fight } from "./hand-to-hand.ts";
import { MONSTER_ACTION_AP } from "./moving.ts";
import { automaticStrikes, possiblePrey, pursuitActions, strikes } from "./pursuit.ts";
import { snapFireAt } from "./shooting.ts";
import { arrivalSquares, spawn } from "./spawning.ts";

/** Whether the next move is the Horde's: a monster's turn is under way, or some are coming in. */
export function isHordeToMove({ arrivals, turn }: Table): boolean {
  return arrivals !== undefined || (turn !== undefined && isMonsterId(turn.model));
}

/** The monster whose turn it is, while it lives and has AP. */
export function activeMonster({ turn, models }: Table): Monster | undefined {
  const model = turn && turn.ap >= MONSTER_ACTION_AP ? models[turn.model] : undefined;
  return model && isMonster(model) ? model : undefined;
}

/** Rules 37 to 39: all that the Horde may do next. */
export const hordeMoves = memo((table: Table): readonly HordeMove[] => movesOf(table, strikes));

/** The one of the `hordeMoves` that the automatic Horde makes. */
export function automaticMove(table: Table): HordeMove | undefined {
  const moves = movesOf(table, automaticStrikes);
  const monster = activeMonster(table);
  if (!monster || moves.length < 2) return moves[0];
  return minBy(moves, (move) => (move.type === "command" ? gapAfter(table, monster, move.action) : 0));
}

function movesOf(table: Table, strikesOf: typeof strikes): HordeMove[] {
  if (table.arrivals) return arrivalSquares(table, table.arrivals).map((at) => ({ type: "spawn", at }));
  const monster = activeMonster(table);
  if (!monster || !table.turn) return [];
  const model = monster.id;
  if (!table.content.monsters[monster.kind].hunts) return commands(model, pursuitActions(table, monster));

  const striking = strikesOf(table, monster, table.turn.ap);
  if (striking.length > 0) return commands(model, striking);
  const prey = table.turn.prey && table.models[table.turn.prey];
  if (prey) return commands(model, pursuitActions(table, monster, [prey]));
  return possiblePrey(table, monster).map(({ id }) => ({ type: "choosePrey", model, target: id }));
}

function commands(model: string, actions: readonly MonsterAction[]): HordeMove[] {
  return actions.map((action) => ({ type: "command", model, action }));
}

/** Breaks ties between routes: the squared straight-line distance to the nearest survivor after the action. */
function gapAfter(table: Table, monster: Monster, action: MonsterAction): number {
  const at = action.type === "step" ? neighbour(monster, action.way) : monster;
  return Math.min(...survivorsOf(table).map(({ x, y }) => (x - at.x) ** 2 + (y - at.y) ** 2));
}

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

/** The event for a monster's step. */
export function stepBy(monster: Model, way: Facing): EventOf<"stepped"> {
  return {
    type: "stepped",
    model: monster.id,
    ap: MONSTER_ACTION_AP,
    to: neighbour(monster, way),
    facing: way,
  };
}

/** Rules 34 and 35. */
function act(play: HorrorPlay, monster: Model, action: MonsterAction): void {
  const model = monster.id;
  const ap = MONSTER_ACTION_AP;
  switch (action.type) {
    case "step":
      play.emit(stepBy(monster, action.way));
      partFoes(play);
      break;
    case "attack":
      fight(play, monster, modelOf(play.table, action.target), ap);
      break;
    case "open":
      play.emit(doorOpenedBy(monster, action.side, ap));
      break;
    case "force": {
      const dice = rollDice(play.dice, profileOf(play.table, monster).dice);
      const forced = forcesDoor(play.table, dice);
      play.emit({ type: "doorAttacked", model, ap, door: edgeOf(monster, action.side), dice, forced });
      break;
    }
  }
}
