import { budgetOf, isMonsterId, type Monster, monstersOf, numberIn, survivorsOf } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { winnerOf } from "./ending.ts";
import { automaticMove, hordeMoves, isHordeToMove, makeMove } from "./horde.ts";
import { reinforce } from "./spawning.ts";

function startTurn(play: HorrorPlay, model: Model): void {
  play.emit({ type: "turnStarted", model: model.id, budget: budgetOf(play.table, model) });
}

export function startRound(play: HorrorPlay): void {
  play.emit({ type: "roundStarted", round: play.table.round + 1 });
  const [first] = survivorsOf(play.table);
  if (first) startTurn(play, first);
}

/** Rule 2: the survivors in their order, and then the monsters as they came. `id` may have left the board. */
function modelAfter(table: Table, id: string): Model | undefined {
  if (isMonsterId(id)) {
    const monsters = monstersOf(table);
    const place = monsters.indexOf(table.models[id] as Monster);
    return place < 0 ? monsters.find((each) => numberIn(each.id) > numberIn(id)) : monsters[place + 1];
  }
  const later = table.survivors.slice(table.survivors.findIndex((survivor) => survivor.id === id) + 1);
  return later.flatMap((survivor) => table.models[survivor.id] ?? [])[0] ?? monstersOf(table)[0];
}

/** On to the next model or, after the last, to dawn (rule 44), reinforcements or a new round. */
function passTurn(play: HorrorPlay, from: string): void {
  const next = modelAfter(play.table, from);
  if (next) startTurn(play, next);
  else if (play.table.round === play.table.content.scenario.dawn)
    play.emit({ type: "matchEnded", winner: "survivors" });
  else {
    reinforce(play);
    if (!play.table.arrivals) startRound(play);
  }
}

/** Plays on until some player has a choice to make. With `automatic`, the Horde's choices are made for it. */
export function advance(play: HorrorPlay, automatic: boolean): void {
  while (!play.table.winner) {
    const { table } = play;
    const winner = winnerOf(table);
    if (winner) {
      play.emit({ type: "matchEnded", winner });
      return;
    }
    const isHorde = isHordeToMove(table);
    const isAwaited = isHorde
      ? !automatic && hordeMoves(table).length > 1
      : table.turn && table.models[table.turn.model];
    if (isAwaited) return;

    const move = isHorde && automaticMove(table);
    if (move) makeMove(play, move);
    else if (table.turn) passTurn(play, table.turn.model);
    else startRound(play);
  }
}

export const endTurn: ActionRule<"endTurn"> = {
  rule: 2,
  inHandToHand: true,
  cost: () => 0,
  check: () => undefined,
  resolve: (play, model) => passTurn(play, model.id),
};
