import { rollDice } from "../../../../engine/dice.ts";
import { memo } from "../../../../util/cache.ts";
import { minBy, must } from "../../../../util/collections.ts";
import { edgeOf, neighbour } from "../../state/geometry.ts";
import { isMonsterId } from "../../state/ids.ts";
import type { HordeMove, MonsterAction } from "../../state/intents.ts";
import { isMonster, isShape, modelOf, monsterProfile, profileOf, survivorsOf } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { winnerOf } from "../mission/ending.ts";
import { hordePlayer } from "../mission/seats.ts";
import { doorOpenedBy, forcesDoor } from "../survivors/doors.ts";
import { fight } from "../survivors/hand-to-hand.ts";
import { MONSTER_ACTION_AP, stepBy } from "../survivors/moving.ts";
import { snapFireAt } from "../survivors/shooting.ts";
import { partFoes } from "../world/harm.ts";
import { makeNoise } from "../world/noise.ts";
import { exposedShape, reveal } from "../world/shapes.ts";
import { arrivalSquares, spawn } from "../world/spawning.ts";
import { automaticStrikes, possiblePrey, pursuitActions, shapeActions, strikes } from "./pursuit.ts";
import { affordableCards, plot, plotsOf } from "./threat.ts";
import { directedAction, victimsOf } from "./victims.ts";

/** Whether the survivors' part of the round is over, and the Horde's is not. */
export function isHordesTurn({ turn, hordeTurn }: Table): boolean {
  return hordeTurn !== undefined || (turn !== undefined && isMonsterId(turn.model));
}

/** Whether the next move is the Horde's: it is its turn, monsters are coming in, or a Shape is being revealed. */
export function isHordeToMove(table: Table): boolean {
  return (
    !table.winner &&
    (table.arrivals !== undefined || isHordesTurn(table) || exposedShape(table) !== undefined)
  );
}

/** The monster whose turn it is, while it lives and has AP. */
export function activeMonster({ turn, models }: Table): Model | undefined {
  const model = turn && turn.ap >= MONSTER_ACTION_AP ? models[turn.model] : undefined;
  return model && isMonster(model) ? model : undefined;
}

/** All that the Horde's player may do next: whatever rules 37 to 39 leave open, or what rule 56 asks about. */
export const hordeMoves = memo((table: Table): readonly HordeMove[] => {
  if (!table.content.rules.threat) return interruptionsOf(table) ?? monsterMoves(table, strikes);
  const interruptions = interruptionsOf(table, 1);
  if (interruptions) return interruptions;
  const model = activeMonster(table)?.id;
  return model ? victimsOf(table).map(({ id: target }) => ({ type: "choosePrey", model, target })) : [];
});

/** What comes before any monster's action. The first is the move that costs nothing. An arrival has at most so many `squares`. */
function interruptionsOf(table: Table, squares?: number): HordeMove[] | undefined {
  if (table.arrivals)
    return arrivalSquares(table, table.arrivals, squares).map((at) => ({ type: "spawn", at }));
  const shape = exposedShape(table);
  if (shape)
    return [
      { type: "reveal" },
      ...affordableCards(table, shape).map((card) => ({ type: "reveal", card }) as const),
    ];
  return table.hordeTurn === "plotting" ? [{ type: "endPlotting" }, ...plotsOf(table)] : undefined;
}

/** The move that the Horde makes when it is not asked. */
export function automaticMove(table: Table): HordeMove | undefined {
  const interruptions = interruptionsOf(table, 1);
  const monster = activeMonster(table);
  if (interruptions || !monster) return interruptions?.[0];
  const isDirected = table.content.rules.threat && hordePlayer(table) !== undefined;
  const action = isDirected ? directedAction(table) : undefined;
  return action ? { type: "command", model: monster.id, action } : undirectedMove(table, monster);
}

/** The next move of the monster whose turn it is, if nobody has named its victim. */
export function undirectedMove(table: Table, monster: Model): HordeMove | undefined {
  const moves = monsterMoves(table, automaticStrikes);
  if (moves.length < 2) return moves[0];
  return minBy(moves, (move) => (move.type === "command" ? gapAfter(table, monster, move.action) : 0));
}

function monsterMoves(table: Table, strikesOf: typeof strikes): HordeMove[] {
  const monster = activeMonster(table);
  if (!monster || !table.turn) return [];
  const model = monster.id;
  if (isShape(table, monster)) return commands(model, shapeActions(table, monster));
  if (!monsterProfile(table, monster.kind).hunts) return commands(model, pursuitActions(table, monster));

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
function gapAfter(table: Table, monster: Model, action: MonsterAction): number {
  const at = action.type === "step" ? neighbour(monster, action.way) : monster;
  return Math.min(...survivorsOf(table).map(({ x, y }) => (x - at.x) ** 2 + (y - at.y) ** 2));
}

export function makeMove(play: HorrorPlay, move: HordeMove): void {
  switch (move.type) {
    case "spawn":
      spawn(play, must(play.table.arrivals?.kinds[0], "monster to bring in"), move.at);
      break;
    case "reveal":
      for (const monster of reveal(play, move.card)) if (isHordesTurn(play.table)) snapFireAt(play, monster);
      break;
    case "endPlotting":
      play.emit({ type: "plottingEnded" });
      break;
    case "choosePrey":
      play.emit({
        type: "preyChosen",
        model: move.model,
        target: move.target,
        ...(move.to && { to: move.to }),
      });
      break;
    case "command":
      act(play, modelOf(play.table, move.model), move.action);
      if (survivorsOf(play.table).some(({ snapFire }) => snapFire) && !winnerOf(play.table))
        snapFireAt(play, move.model);
      break;
    default:
      plot(play, move);
  }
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
      if (forced) makeNoise(play, monster, play.table.content.rules.dread?.perBurstDoor ?? 0, "door");
      break;
    }
  }
}
