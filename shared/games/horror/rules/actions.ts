import type { Dice } from "../../../engine/dice.ts";
import { record } from "../../../engine/play.ts";
import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { getOwn } from "../../../util/collections.ts";
import { apply } from "../state/apply.ts";
import type { Intent, WalkIntent } from "../state/intents.ts";
import { isMonsterId, modelOf, nameOf, seatOf, survivorProfile } from "../state/models.ts";
import type { Table } from "../state/table.ts";
import type { ActionRule, Horror, HorrorPlay } from "../types.ts";
import { door } from "./doors.ts";
import { attack } from "./hand-to-hand.ts";
import { makeMove } from "./horde.ts";
import { checkHordeIntent } from "./horde-seat.ts";
import { drop, pass, pickUp, search, use } from "./items.ts";
import { step, turn } from "./moving.ts";
import { checkSeatIntent, resolveSeatIntent } from "./resigning.ts";
import { advance, endTurn } from "./rounds.ts";
import { checkTakeOver, hordePlayer } from "./seats.ts";
import { shoot, snapFire, unjam } from "./shooting.ts";
import { layTile } from "./tiles.ts";
import { partsOf, stopsWalk } from "./walking.ts";

export type Action = Exclude<Intent, { type: "takeOver" }>;

const RULES: { [Type in Action["type"]]: ActionRule<Type> } = {
  step,
  turn,
  door,
  layTile,
  shoot,
  unjam,
  snapFire,
  attack,
  search,
  pickUp,
  drop,
  use,
  pass,
  endTurn,
};

function ruleFor(action: Action): ActionRule<Action["type"]> {
  return RULES[action.type] as ActionRule<Action["type"]>;
}

/** In AP, for a survivor that is on the board. */
export function costOf(table: Table, action: Action): number {
  const { costs } = survivorProfile(table, action.model);
  return ruleFor(action).cost(costs, modelOf(table, action.model), action);
}

export function check(table: Table, seat: number, intent: Horror["intent"]): Refusal | undefined {
  switch (intent.type) {
    case "resign":
    case "handOver":
      return checkSeatIntent(table, seat, intent);
    case "takeOver":
      return checkTakeOver(table, seat, intent.model);
    case "command":
    case "choosePrey":
    case "spawn":
    case "playRest":
      return checkHordeIntent(table, seat, intent);
    case "walk":
      return rehearse(table, seat, intent).refusal;
    default:
      return checkAction(table, seat, intent);
  }
}

function checkAction(table: Table, seat: number, intent: Action): Refusal | undefined {
  const model = getOwn(table.models, intent.model);
  if (!model) return refuse("not-your-model", "That model is not on the board", 1);
  const name = nameOf(table, model.id);
  if (seatOf(table, model.id) !== seat) return refuse("not-your-model", `${name} is not yours to play`, 1);
  if (table.turn?.model !== model.id) return refuse("not-your-turn", `It is not ${name}'s turn`, 2);
  if (table.arrivals) return refuse("not-your-turn", "The Horde is placing its monsters", 39);
  if (table.drawn && intent.type !== "layTile") return forbid(9, "Lay the drawn tile first");

  const rule = ruleFor(intent);
  if (model.foes.length > 0 && !rule.inHandToHand) {
    return forbid(29, "In hand-to-hand a survivor may only attack, use an item or break away");
  }
  const refusal = rule.check(table, model, intent);
  if (refusal) return refusal;

  const cost = costOf(table, intent);
  if (cost <= table.turn.ap) return undefined;
  return refuse("cannot-pay", `That costs ${cost} AP, and ${name} has ${table.turn.ap}`, rule.rule);
}

/** For a rehearsal, which asks only whether something is rolled, and never how it falls. */
const ANY_DICE: Dice = { roll: () => 1, shuffle: (_, cards) => [...cards] };

/**
 * Checks each part of a walk on the table that those before it leave. Gives the parts that will be played:
 * all of them, or those up to the first at which something happens.
 */
function rehearse(
  start: Table,
  seat: number,
  walk: WalkIntent,
): { parts: Horror["intent"][]; refusal?: Refusal } {
  const parts = partsOf(walk);
  let table = start;
  for (const [index, part] of parts.entries()) {
    const isBeyondMonster = isMonsterId(walk.model) && part.type !== "command";
    const refusal = isBeyondMonster
      ? forbid(34, "In a walk, a monster can only step and attack")
      : check(table, seat, part);
    if (refusal) return { parts: [], refusal };
    if (index === parts.length - 1) break;
    const outcome = record<Horror>({ apply }, table, ANY_DICE, (play) => perform(play, seat, part));
    if (outcome.events.some(stopsWalk)) return { parts: parts.slice(0, index + 1) };
    table = outcome.table;
  }
  return { parts };
}

export function resolve(play: HorrorPlay, seat: number, intent: Horror["intent"]): void {
  perform(play, seat, intent);
  advance(play, intent.type === "playRest" || hordePlayer(play.table) === undefined);
}

function perform(play: HorrorPlay, seat: number, intent: Horror["intent"]): void {
  switch (intent.type) {
    case "resign":
    case "handOver":
      resolveSeatIntent(play, seat, intent);
      break;
    case "takeOver":
      play.emit({ type: "takenOver", model: intent.model, seat });
      break;
    case "command":
    case "choosePrey":
    case "spawn":
      makeMove(play, intent);
      break;
    case "playRest":
      break;
    case "walk":
      for (const part of rehearse(play.table, seat, intent).parts) perform(play, seat, part);
      break;
    default:
      ruleFor(intent).resolve(play, modelOf(play.table, intent.model), intent, costOf(play.table, intent));
  }
}
