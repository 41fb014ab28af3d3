import type { AllFields } from "../../../util/immutable.ts";
import type { Model, Table } from "./table.ts";

export function tableWith(table: Table, change: Partial<Table>): Table {
  const copy: AllFields<Table> = {
    content: table.content,
    round: table.round,
    turn: table.turn,
    arrivals: table.arrivals,
    seats: table.seats,
    hordeSeat: table.hordeSeat,
    hordeResigned: table.hordeResigned,
    resignations: table.resignations,
    survivors: table.survivors,
    models: table.models,
    items: table.items,
    tiles: table.tiles,
    doors: table.doors,
    unsearched: table.unsearched,
    drawn: table.drawn,
    packLeft: table.packLeft,
    deckLeft: table.deckLeft,
    itemsDrawn: table.itemsDrawn,
    monstersMade: table.monstersMade,
    itemsMade: table.itemsMade,
    bioWeaponSeen: table.bioWeaponSeen,
    winner: table.winner,
  };
  return Object.assign(copy, change);
}

export function modelWith(model: Model, change: Partial<Model>): Model {
  const { id, kind, x, y, facing, wounds, foes, snapFire } = model;
  const copy: AllFields<Model> = { id, kind, x, y, facing, wounds, foes, snapFire };
  return Object.assign(copy, change);
}
