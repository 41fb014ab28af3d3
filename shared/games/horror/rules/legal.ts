import { apOf } from "../state/ap.ts";
import { FACINGS, SIDES } from "../state/geometry.ts";
import { DOOR_ACTIONS, type HordeIntent, type Intent } from "../state/intents.ts";
import { itemsAt, itemsOf } from "../state/inventory.ts";
import { monstersOf, survivorsOf } from "../state/models.ts";
import { seatOf } from "../state/party.ts";
import type { Model, Table } from "../state/table.ts";
import { check } from "./actions.ts";
import { hordeMoves, isHordeToMove } from "./horde/horde.ts";
import { hordePlayer } from "./mission/seats.ts";
import { talentTargets } from "./survivors/talents.ts";

/** Every intent that a survivor might send. The caller filters them with `check`. */
function candidatesOf(table: Table, survivor: Model): Intent[] {
  const model = survivor.id;
  const monsters = monstersOf(table).map(({ id }) => id);
  return [
    ...FACINGS.map((way): Intent => ({ type: "step", model, way })),
    ...SIDES.map((way): Intent => ({ type: "swap", model, way })),
    { type: "holdGround", model, on: !survivor.holdsGround },
    ...FACINGS.map((facing): Intent => ({ type: "turn", model, facing })),
    ...SIDES.flatMap((side) => DOOR_ACTIONS.map((action): Intent => ({ type: "door", model, side, action }))),
    ...SIDES.map((_, turns): Intent => ({ type: "layTile", model, turns })),
    ...monsters.map((target): Intent => ({ type: "attack", model, target })),
    ...itemsOf(table, model).flatMap(({ id: item }): Intent[] => [
      ...monsters.map((target): Intent => ({ type: "shoot", model, item, target })),
      ...survivorsOf(table).map(({ id: target }): Intent => ({ type: "pass", model, item, target })),
      ...(["unjam", "reload", "snapFire", "use", "drop"] as const).map(
        (type): Intent => ({ type, model, item }),
      ),
    ]),
    ...itemsAt(table, survivor).map(({ id: item }): Intent => ({ type: "pickUp", model, item })),
    ...survivorsOf(table).map(({ id: target }): Intent => ({ type: "lift", model, target })),
    ...talentTargets(table, survivor).map((at): Intent => ({ type: "talent", model, at })),
    ...(["search", "talent", "work", "endTurn", "resume"] as const).map((type): Intent => ({ type, model })),
  ];
}

/** Walks are left out, as each is only a run of these. */
export function legalIntents(table: Table, seat: number): (Intent | HordeIntent)[] {
  if (table.winner) return [];
  if (seat === hordePlayer(table))
    return isHordeToMove(table) ? [...hordeMoves(table), { type: "playRest" }] : [];
  const active = survivorsOf(table).filter(
    ({ id }) => seatOf(table, id) === seat && apOf(table, id) !== undefined,
  );
  const candidates = [
    ...active.flatMap((survivor) => candidatesOf(table, survivor)),
    ...table.survivors.map(({ id: model }): Intent => ({ type: "takeOver", model })),
  ];
  return candidates.filter((intent) => !check(table, seat, intent));
}
