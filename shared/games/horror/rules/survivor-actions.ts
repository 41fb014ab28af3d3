import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { getOwn } from "../../../util/collections.ts";
import { apOf, costsOf, isActing } from "../state/ap.ts";
import { nameOf } from "../state/ids.ts";
import type { Intent } from "../state/intents.ts";
import { isBystander, isDown, modelOf } from "../state/models.ts";
import { seatOf } from "../state/party.ts";
import type { Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { endTurn } from "./rounds.ts";
import { door } from "./survivors/doors.ts";
import { lift } from "./survivors/fallen.ts";
import { attack } from "./survivors/hand-to-hand.ts";
import { drop, pass, pickUp, search, use } from "./survivors/items.ts";
import { holdGround, step, swap, turn } from "./survivors/moving.ts";
import { reload, shoot, snapFire, unjam } from "./survivors/shooting.ts";
import { work } from "./survivors/sites.ts";
import { talent } from "./survivors/talents.ts";
import { layTile } from "./survivors/tiles.ts";
import { exposedShape, exposeShapes } from "./world/shapes.ts";
import { noteEntries } from "./world/triggers.ts";

/** One thing that a survivor does while it acts. */
export type Action = Exclude<Intent, { type: "takeOver" | "resume" }>;

const RULES: { [Type in Action["type"]]: ActionRule<Type> } = {
  step,
  swap,
  turn,
  holdGround,
  door,
  layTile,
  shoot,
  unjam,
  reload,
  snapFire,
  attack,
  search,
  pickUp,
  drop,
  use,
  pass,
  lift,
  talent,
  work,
  endTurn,
};

export function isAction(intent: { readonly type: string }): intent is Action {
  return Object.hasOwn(RULES, intent.type);
}

function ruleFor(action: Action): ActionRule<Action["type"]> {
  return RULES[action.type] as ActionRule<Action["type"]>;
}

/** In AP, for a survivor that is on the board. */
export function costOf(table: Table, action: Action): number {
  return ruleFor(action).cost(costsOf(table, action.model), modelOf(table, action.model), action, table);
}

export function checkAction(table: Table, seat: number, intent: Action): Refusal | undefined {
  const model = getOwn(table.models, intent.model);
  if (!model) return refuse("not-your-model", "That model is not on the board", 1);
  const name = nameOf(table, model.id);
  if (seatOf(table, model.id) !== seat) return refuse("not-your-model", `${name} is not yours to play`, 1);
  if (table.phase[model.id]?.isDone) return refuse("not-your-turn", `${name} is done for this round`, 46);
  if (!isActing(table, model.id)) return refuse("not-your-turn", `It is not ${name}'s turn`, 2);
  if (table.arrivals) return refuse("not-your-turn", "The Horde is placing its monsters", 39);
  if (exposedShape(table)) return refuse("not-your-turn", "The Horde is choosing what a Shape is", 56);
  if (table.drawn?.model === model.id && intent.type !== "layTile")
    return forbid(9, "Lay the drawn tile first");

  const rule = ruleFor(intent);
  if (isDown(model) && !rule.whenDown)
    return forbid(53, `${name} is down, and can only crawl, or pass or drop an item`);
  if (isBystander(table, model.id) && !rule.forBystanders)
    return forbid(57, `${name} can only move and work doors`);
  if (model.foes.length > 0 && !rule.inHandToHand && !isDown(model)) {
    return forbid(29, "In hand-to-hand a survivor may only attack, use an item or break away");
  }
  const refusal = rule.check(table, model, intent);
  if (refusal) return refusal;

  const [cost, ap = 0] = [costOf(table, intent), apOf(table, model.id)];
  return cost <= ap
    ? undefined
    : refuse("cannot-pay", `That costs ${cost} AP, and ${name} has ${ap}`, rule.rule);
}

export function performAction(play: HorrorPlay, action: Action): void {
  ruleFor(action).resolve(play, modelOf(play.table, action.model), action, costOf(play.table, action));
  noteEntries(play);
  exposeShapes(play);
}
