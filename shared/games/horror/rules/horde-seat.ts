import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { apply } from "../state/apply.ts";
import { neighbour, type Square, sameSquare, squareKey, squareOf } from "../state/geometry.ts";
import type { HordeIntent, HordeMove, MonsterAction, WalkIntent } from "../state/intents.ts";
import { modelOf, nameOf } from "../state/models.ts";
import type { Table } from "../state/table.ts";
import { activeMonster, hordeMoves, isHordeToMove, stepBy } from "./horde.ts";
import { hordePlayer } from "./seats.ts";

export interface HordeChoice {
  readonly intent: HordeMove;
  /** What to point at: the square to step or spawn on, the survivor's, or the one beyond the door. */
  readonly square: Square;
}

/** What the Horde's player has to choose from. There is nothing unless the match waits for that seat. */
export function hordeChoices(table: Table): HordeChoice[] {
  return hordeMoves(table).map((intent) => ({ intent, square: squareFor(table, intent) }));
}

function squareFor(table: Table, move: HordeMove): Square {
  if (move.type === "spawn") return move.at;
  if (move.type === "choosePrey") return squareOf(modelOf(table, move.target));
  const { action } = move;
  if (action.type === "attack") return squareOf(modelOf(table, action.target));
  return neighbour(modelOf(table, move.model), action.type === "step" ? action.way : action.side);
}

/** A walk that rules 37 and 38 allow the monster whose turn it is, if no Snap Fire stops it. */
export interface HordeWalk {
  readonly intent: WalkIntent;
  /** The squares entered. */
  readonly path: readonly Square[];
  /** As it will be after the last step. */
  readonly table: Table;
}

/** The shortest walk to each square, and to an attack on each survivor, by breadth-first search. */
export function hordeWalks(start: Table): HordeWalk[] {
  const monster = activeMonster(start);
  if (!monster) return [];
  const model = monster.id;
  const walks: HordeWalk[] = [{ intent: { type: "walk", model, path: [] }, path: [], table: start }];
  const seen = new Set([squareKey(monster)]);
  for (const { intent, path, table } of walks) {
    if (intent.end) continue;
    const here = modelOf(table, model);
    // Straight steps first, so that the path looks direct.
    const length = ({ square }: HordeChoice) => Math.hypot(square.x - here.x, square.y - here.y);
    for (const { intent: move, square } of hordeChoices(table).sort((a, b) => length(a) - length(b))) {
      if (move.type !== "command" || "side" in move.action || seen.has(squareKey(square))) continue;
      seen.add(squareKey(square));
      const { action } = move;
      if (action.type === "attack") walks.push({ intent: { ...intent, end: action }, path, table });
      else {
        walks.push({
          intent: { ...intent, path: [...intent.path, action] },
          path: [...path, square],
          table: apply(table, stepBy(here, action.way)),
        });
      }
    }
  }
  return walks.filter(({ path }) => path.length > 0);
}

export function checkHordeIntent(table: Table, seat: number, intent: HordeIntent): Refusal | undefined {
  if (seat !== hordePlayer(table)) return refuse("not-your-model", "The Horde is not yours to play", 39);
  if (!isHordeToMove(table)) return refuse("not-your-turn", "It is not the Horde's turn", 2);
  if (intent.type === "playRest" || hordeMoves(table).some((move) => isSame(move, intent))) return undefined;
  return refusalFor(table, intent);
}

function refusalFor(table: Table, move: HordeMove): Refusal {
  const monster = activeMonster(table);
  if (!monster) {
    // Only part of the way through a walk is a spent monster still the one to move.
    if (!table.arrivals) return refuse("cannot-pay", "That is more than the monster has the AP for", 34);
    if (move.type !== "spawn") return forbid(39, "Place the new monsters first");
    return forbid(table.arrivals.cause === "room" ? 40 : 42, "A new monster cannot come in on that square");
  }
  if (move.type === "spawn") return forbid(39, "No monster is waiting to come in");
  const name = nameOf(table, monster.id);
  if (move.model !== monster.id) return refuse("not-your-turn", `It is ${name}'s turn`, 39);
  if (!table.content.monsters[monster.kind].hunts) {
    return forbid(37, `${name} must attack if it can, and otherwise take a cheapest route to an attack`);
  }
  return hordeMoves(table).some(({ type }) => type === "choosePrey")
    ? forbid(38, `${name} must first pick a victim that it can get closer to`)
    : forbid(38, `${name} must keep an attack within reach or, with none, close in on its victim`);
}

function isSame(a: HordeMove, b: HordeMove): boolean {
  if (a.type === "spawn" || b.type === "spawn")
    return a.type === "spawn" && b.type === "spawn" && sameSquare(a.at, b.at);
  const aim = (move: typeof a) => (move.type === "command" ? actionKey(move.action) : move.target);
  return a.type === b.type && a.model === b.model && aim(a) === aim(b);
}

function actionKey(action: MonsterAction): string {
  if (action.type === "attack") return `attack ${action.target}`;
  return `${action.type} ${action.type === "step" ? action.way : action.side}`;
}
