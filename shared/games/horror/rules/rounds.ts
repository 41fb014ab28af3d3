import { MATCH_LIMITS } from "../content/limits.ts";
import { budgetOf, isActing } from "../state/ap.ts";
import { isMonsterId, numberIn } from "../state/ids.ts";
import { isMonster, monstersOf, profileOf, survivorsOf } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { automaticMove, hordeMoves, isHordeToMove, makeMove } from "./horde/horde.ts";
import { plotsOf } from "./horde/threat.ts";
import type { Occasion } from "./mission/causes.ts";
import { winnerOf } from "./mission/ending.ts";
import { bleed, findReplacements } from "./survivors/fallen.ts";
import { layAnyWay } from "./survivors/tiles.ts";
import { dreadOfRound, fillMarks, isOverrun, raiseDread } from "./world/dread.ts";
import { disturbMonsters } from "./world/noise.ts";
import { exposeShapes } from "./world/shapes.ts";
import { raiseStalkers, reinforce } from "./world/spawning.ts";
import { countRound, runBeforeWin, runNextDue } from "./world/triggers.ts";

function startTurn(play: HorrorPlay, model: Model): void {
  play.emit({ type: "turnStarted", model: model.id, budget: budgetOf(play.table, model) });
}

/** A thing, which has no AP, has no turn either. */
function hasTurns(table: Table, model: Model): boolean {
  return profileOf(table, model).ap > 0;
}

function movers(table: Table, models: readonly Model[]): Model[] {
  return models.filter((model) => hasTurns(table, model));
}

function startRound(play: HorrorPlay): void {
  const round = play.table.round + 1;
  play.emit({ type: "roundStarted", round });
  raiseDread(play, dreadOfRound(play.table, round), "round");
  findReplacements(play);
  raiseStalkers(play);

  const { table } = play;
  const survivors = movers(table, survivorsOf(table));
  const budgets = Object.fromEntries(survivors.map((survivor) => [survivor.id, budgetOf(table, survivor)]));
  if (table.content.rules.actTogether) play.emit({ type: "phaseStarted", budgets });
  else if (survivors[0]) startTurn(play, survivors[0]);
}

/** Each stage is skipped once one before it has decided the match. */
function endRound(play: HorrorPlay): void {
  const stages = [bleed, countRound, checkTime, fillMarks, reinforce];
  for (const stage of stages) if (!winnerOf(play.table)) stage(play);
  if (!winnerOf(play.table) && !play.table.arrivals) startRound(play);
}

/** Rules 50 and 57. */
function checkTime(play: HorrorPlay): void {
  const { table } = play;
  if (isOverrun(table)) play.emit({ type: "timeRanOut", cause: "overrun" });
  else if (table.round >= (table.content.mission.losing.lastRound ?? MATCH_LIMITS.rounds))
    play.emit({ type: "timeRanOut", cause: "late" });
}

/** Rule 2: the survivors in their order, and then the monsters as they came. `id` may have left the board. */
function modelAfter(table: Table, id: string): Model | undefined {
  const moves = (model: Model) => hasTurns(table, model);
  if (isMonsterId(id)) {
    const monsters = monstersOf(table);
    const current = table.models[id];
    const place = current ? monsters.indexOf(current) : -1;
    return monsters.find(
      (each, index) => (place < 0 ? numberIn(each.id) > numberIn(id) : index > place) && moves(each),
    );
  }
  const later = table.survivors.slice(table.survivors.findIndex((survivor) => survivor.id === id) + 1);
  return [...later.flatMap((survivor) => table.models[survivor.id] ?? []), ...monstersOf(table)].find(moves);
}

function passTurnTo(play: HorrorPlay, next: Model | undefined): void {
  if (next) startTurn(play, next);
  else endRound(play);
}

function passTurn(play: HorrorPlay, from: string): void {
  const next = modelAfter(play.table, from);
  const endsPhase = !isMonsterId(from) && (!next || isMonster(next));
  if (endsPhase) disturbMonsters(play);
  if (endsPhase && plotsOf(play.table).length > 0) play.emit({ type: "phaseEnded", isPlotting: true });
  else passTurnTo(play, endsPhase ? modelAfter(play.table, from) : next);
}

export const endTurn: ActionRule<"endTurn"> = {
  rule: 2,
  inHandToHand: true,
  whenDown: true,
  forBystanders: true,
  cost: () => 0,
  check: () => undefined,
  resolve(play, { id }) {
    if (play.table.turn) passTurn(play, id);
    else play.emit({ type: "readinessChanged", model: id, isDone: true });
  },
};

/**
 * Makes the Horde's next move or, if it has none, goes on to the next monster. Says whether the Horde is still to
 * move and the match cannot have been decided, which spares most moves the search for a winner.
 */
function moveHorde(play: HorrorPlay): boolean {
  const { table } = play;
  const move = automaticMove(table);
  if (move) {
    makeMove(play, move);
    // A monster that Snap Fire kills may burst over a survivor.
    if (play.table.slain !== table.slain) return false;
    return move.type === "choosePrey" || (move.type === "command" && move.action.type !== "attack");
  }
  const next = table.turn ? modelAfter(table, table.turn.model) : movers(table, monstersOf(table))[0];
  passTurnTo(play, next);
  return next !== undefined;
}

/** Plays the Horde up to a move after which the match has to be judged. Says false if its player must choose. */
function playHorde(play: HorrorPlay, automatic: boolean): boolean {
  while (automatic || hordeMoves(play.table).length < 2) {
    if (!moveHorde(play)) return true;
    exposeShapes(play);
  }
  return false;
}

/** Rule 46: a survivor who is found during the phase acts in it. */
function admitNewcomers(play: HorrorPlay): void {
  const { table } = play;
  if (Object.keys(table.phase).length === 0) return;
  for (const survivor of movers(table, survivorsOf(table)).filter(({ id }) => !table.phase[id]))
    play.emit({ type: "phaseJoined", model: survivor.id, budget: budgetOf(table, survivor) });
}

/** Goes on from a table on which no survivor is left to act. */
function moveOn(play: HorrorPlay): void {
  const { table } = play;
  if (table.turn) passTurn(play, table.turn.model);
  else if (Object.keys(table.phase).length === 0) startRound(play);
  else {
    disturbMonsters(play);
    play.emit({ type: "phaseEnded", isPlotting: plotsOf(play.table).length > 0 });
  }
}

/**
 * Advances the match until some player has a choice to make. With `automatic`, the Horde's choices are made for it.
 * `occasion` is what this follows, such as a survivor's action.
 */
export function advance(play: HorrorPlay, automatic: boolean, occasion: Occasion = {}): void {
  while (!play.table.winner) {
    exposeShapes(play);
    const { table } = play;
    const winner = winnerOf(table);
    if (winner && runBeforeWin(play, occasion)) continue;
    if (winner) play.emit({ type: "matchEnded", winner });
    else if (isHordeToMove(table)) {
      if (!playHorde(play, automatic)) return;
    } else if (table.drawn && !table.models[table.drawn.model]) layAnyWay(play);
    else if (table.round === 0 || !runNextDue(play, occasion)) {
      admitNewcomers(play);
      if (survivorsOf(table).some(({ id }) => isActing(play.table, id))) return;
      moveOn(play);
    }
  }
}
