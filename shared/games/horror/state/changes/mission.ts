import { without } from "../../../../util/collections.ts";
import { someChanges } from "../events.ts";
import { type Square, squareKey } from "../geometry.ts";
import type { Table } from "../table.ts";
import { count, removeItem } from "../updates.ts";

/** Triggers, sites and objectives. */
export const MISSION_CHANGES = someChanges({
  roomEntered: (table, { room }) => ({ ...table, entered: [...table.entered, room] }),
  triggered: (table, { trigger }) => count(table, "fired", trigger),
  picked: (table) => table,
  appeared: (table) => table,
  said: (table) => table,
  sitePlaced: (table, { kind, at }) => putSite(table, kind, at, 0),
  worked: (table, { kind, at, progress, isDone, item }) => {
    if (!isDone) return putSite(table, kind, at, progress);
    const paid = item === undefined ? table : removeItem(table, item);
    return { ...count(paid, "worked", kind), sites: without(table.sites, squareKey(at)) };
  },
  objectiveAdded: (table, { objective }) => ({
    ...table,
    added: { ...table.added, [objective]: table.round },
  }),
  objectiveHeld: (table, { objective, rounds }) => ({
    ...table,
    held: { ...table.held, [objective]: rounds },
  }),
  objectiveMet: (table, { objective }) => ({ ...table, met: { ...table.met, [objective]: table.round } }),
});

function putSite(table: Table, kind: string, at: Square, progress: number): Table {
  return { ...table, sites: { ...table.sites, [squareKey(at)]: { kind, x: at.x, y: at.y, progress } } };
}
