import { must, without } from "../../../util/collections.ts";
import { type Edge, edgeKey } from "./geometry.ts";
import { modelOf } from "./models.ts";
import type { DoorState, Item, Model, Survivor, Table } from "./table.ts";

export function changeActivity(table: Table, id: string, change: Partial<Table["phase"][string]>): Table {
  const activity = table.phase[id];
  return activity ? { ...table, phase: { ...table.phase, [id]: { ...activity, ...change } } } : table;
}

export function addAp(table: Table, id: string, ap: number): Table {
  if (ap === 0) return table;
  const { turn, phase } = table;
  if (turn?.model === id) return { ...table, turn: { ...turn, ap: turn.ap + ap } };
  return changeActivity(table, id, { ap: (phase[id]?.ap ?? 0) + ap });
}

export function putModel(table: Table, model: Model): Table {
  return { ...table, models: { ...table.models, [model.id]: model } };
}

export function changeModel(table: Table, id: string, change: Partial<Model>): Table {
  return putModel(table, { ...modelOf(table, id), ...change });
}

export function addWounds(table: Table, id: string, wounds: number): Table {
  return changeModel(table, id, { wounds: modelOf(table, id).wounds + wounds });
}

export function changeFoes(
  table: Table,
  a: string,
  b: string,
  change: (foes: readonly string[], other: string) => string[],
): Table {
  const half = changeModel(table, a, { foes: change(modelOf(table, a).foes, b) });
  return changeModel(half, b, { foes: change(modelOf(table, b).foes, a) });
}

export function removeMonster(table: Table, id: string): Table {
  return { ...table, models: without(table.models, id) };
}

export function removeSurvivor(table: Table, id: string, change: Partial<Survivor>): Table {
  const phase = table.phase[id] ? without(table.phase, id) : table.phase;
  return { ...changeSurvivor(table, id, () => change), models: without(table.models, id), phase };
}

export function changeSurvivor(
  table: Table,
  id: string | undefined,
  change: (survivor: Survivor) => Partial<Survivor>,
): Table {
  const survivors = table.survivors.map((each) => (each.id === id ? { ...each, ...change(each) } : each));
  return { ...table, survivors };
}

export function setDoor(table: Table, edge: Edge, state: DoorState): Table {
  return {
    ...table,
    doors: { ...table.doors, [edgeKey(edge)]: { x: edge.x, y: edge.y, side: edge.side, state } },
  };
}

export function addItem(table: Table, item: Item): Table {
  return { ...table, items: { ...table.items, [item.id]: item }, itemsMade: table.itemsMade + 1 };
}

export function changeItem(table: Table, id: string, change: Partial<Item>): Table {
  return { ...table, items: { ...table.items, [id]: { ...must(table.items[id], `item ${id}`), ...change } } };
}

export function removeItem(table: Table, id: string): Table {
  return { ...table, items: without(table.items, id) };
}

export function addDraw(table: Table, deck: string, card: string): Table {
  return { ...table, draws: [...table.draws, { deck, card }] };
}

export function count(table: Table, field: "slain" | "worked" | "fired", key: string): Table {
  return { ...table, [field]: { ...table[field], [key]: (table[field][key] ?? 0) + 1 } };
}
