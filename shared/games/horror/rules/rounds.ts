import type { Turn } from "../../../engine/game.ts";
import { must } from "../../../util/collections.ts";
import type { HordeIntent, Intent } from "../state/intents.ts";
import {
  budgetOf,
  isMonsterId,
  type Monster,
  monstersOf,
  numberIn,
  seatOf,
  survivorsOf,
} from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { winnerOf } from "./ending.ts";
import { automaticMove, hordeMoves, isHordeToMove, makeMove } from "./horde.ts";
import { reinforce } from "./spawning.ts";
import { legalTurns } from "./tiles.ts";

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

/**
 * Advances the match until some player has a choice to make. With `automatic`, the Horde's choices are made
 * for it.
 */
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

/** Rule 39: all of the Horde's part of a round is one turn on the clock, and filling a room is another. */
export function turnOf(table: Table): Turn | undefined {
  const { round, turn, arrivals, tiles, hordeSeat } = table;
  if (hordeSeat !== undefined && isHordeToMove(table)) {
    return { seat: hordeSeat, key: arrivals?.cause === "room" ? `room ${tiles.length}` : `${round} horde` };
  }
  const seat = turn && seatOf(table, turn.model);
  return seat === undefined ? undefined : { seat, key: `${round} ${turn?.model}` };
}

export function timeout(table: Table): Intent | HordeIntent {
  if (isHordeToMove(table)) return { type: "playRest" };
  const { model } = must(table.turn, "turn");
  if (!table.drawn) return { type: "endTurn", model };
  return { type: "layTile", model, turns: must(legalTurns(table, table.drawn)[0], "way to lay the tile") };
}
