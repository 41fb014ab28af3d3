import { forbid, type Refusal, refuse } from "../../../../engine/refusal.ts";
import { isSameJson, must } from "../../../../util/collections.ts";
import { apply } from "../../state/apply.ts";
import { neighbour, type Square, squareKey, squareOf } from "../../state/geometry.ts";
import { nameOf } from "../../state/ids.ts";
import type { HordeIntent, HordeMove, WalkIntent } from "../../state/intents.ts";
import { modelOf, monsterProfile } from "../../state/models.ts";
import type { Table } from "../../state/table.ts";
import { middleOf } from "../board/rooms.ts";
import { hordePlayer } from "../mission/seats.ts";
import { stepBy } from "../survivors/moving.ts";
import { exposedShape } from "../world/shapes.ts";
import { activeMonster, hordeMoves, isHordeToMove } from "./horde.ts";
import { endsOf } from "./victims.ts";

export interface HordeChoice {
  readonly intent: HordeMove;
  /** What to point at: the square to step or spawn on, the survivor's, or one by the door or in the room. */
  readonly square: Square | undefined;
}

/** What the Horde's player has to choose from. There is nothing unless the match waits for that seat. */
export function hordeChoices(table: Table): HordeChoice[] {
  return hordeMoves(table).map((intent) => ({ intent, square: squareFor(table, intent) }));
}

function squareFor(table: Table, move: HordeMove): Square | undefined {
  if (move.type === "reveal" || move.type === "endPlotting") return undefined;
  if (move.type === "spawn" || move.type === "placeShape") return move.at;
  if (move.type === "jamDoor") return squareOf(move.door);
  if (move.type === "cutLights") return middleOf(table, move.room);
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
  if (!monster || start.content.rules.threat) return [];
  const model = monster.id;
  const walks: HordeWalk[] = [{ intent: { type: "walk", model, path: [] }, path: [], table: start }];
  const seen = new Set([squareKey(monster)]);
  for (const { intent, path, table } of walks) {
    if (intent.end) continue;
    const here = modelOf(table, model);
    // Straight steps first, so that the path looks direct.
    const length = ({ square = here }: HordeChoice) => Math.hypot(square.x - here.x, square.y - here.y);
    for (const { intent: move, square } of hordeChoices(table).sort((a, b) => length(a) - length(b))) {
      if (move.type !== "command" || "side" in move.action || !square || seen.has(squareKey(square)))
        continue;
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
  if (intent.type === "playRest") return undefined;
  const offered = intent.type === "choosePrey" ? { ...intent, to: undefined } : intent;
  if (!hordeMoves(table).some((move) => isSameJson(move, offered)))
    return table.content.rules.threat ? threatRefusal(table) : refusalFor(table, intent);
  return intent.type === "choosePrey" && intent.to ? checkEnd(table, intent.target, intent.to) : undefined;
}

/** Rule 56. */
function checkEnd(table: Table, victim: string, to: Square): Refusal | undefined {
  const { model } = must(table.turn, "turn");
  return table.content.rules.threat && endsOf(table, modelOf(table, victim)).has(squareKey(to))
    ? undefined
    : forbid(56, `${nameOf(table, model)} cannot end its way to ${nameOf(table, victim)} on that square`);
}

function threatRefusal(table: Table): Refusal {
  if (exposedShape(table))
    return forbid(56, "Draw the Shape's card, or choose one that there is the Threat for");
  if (table.hordeTurn) return forbid(56, "That is not open to the Horde, or costs more Threat than it has");
  return forbid(56, "Name a victim that the monster may go for, and it goes the whole way");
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
  if (!("model" in move)) return forbid(56, "The Horde has no Threat in this mission");
  const name = nameOf(table, monster.id);
  if (move.model !== monster.id) return refuse("not-your-turn", `It is ${name}'s turn`, 39);
  if (!monsterProfile(table, monster.kind).hunts) {
    return forbid(37, `${name} must attack if it can, and otherwise take a cheapest route to an attack`);
  }
  return hordeMoves(table).some(({ type }) => type === "choosePrey")
    ? forbid(38, `${name} must first pick a victim that it can get closer to`)
    : forbid(38, `${name} must keep an attack within reach or, with none, close in on its victim`);
}
