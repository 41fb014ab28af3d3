import { isSameJson } from "../../../../util/collections.ts";
import { EVENT_DECK, shapeDeckName } from "../decks.ts";
import { someChanges } from "../events.ts";
import { sameSquare } from "../geometry.ts";
import { kindIn } from "../ids.ts";
import { monsterProfile } from "../models.ts";
import type { Arrivals, Lurker, Table } from "../table.ts";
import { addDraw, changeModel, count, putModel, removeMonster } from "../updates.ts";

/** How monsters come, and the Dread that brings them. */
export const HORDE_CHANGES = someChanges({
  encountered: (table, { monsters }) => ({ ...table, arrivals: waiting("room", monsters) }),
  reinforced: (table, { monsters }) => ({
    ...table,
    turn: undefined,
    hordeTurn: undefined,
    arrivals: waiting("reinforcements", monsters),
  }),
  spawned: (table, { model: id, kind, at, facing, budget }) => ({
    ...putModel(see(table, kind), { id, kind, x: at.x, y: at.y, facing, wounds: 0, foes: [], budget }),
    arrivals: table.arrivals && waiting(table.arrivals.cause, table.arrivals.kinds.slice(1)),
    monstersMade: table.monstersMade + 1,
  }),
  shapeExposed: (table, { model }) => changeModel(table, model, { isExposed: true }),
  shapeRevealed: (table, { model, card, threat }) => {
    const gone = removeMonster(table, model);
    return threat === undefined
      ? addDraw(gone, shapeDeckName(kindIn(model)), card)
      : { ...gone, threatSpent: table.threatSpent + threat };
  },

  dreadChanged: (table, { by }) => ({
    ...table,
    dread: table.dread + by,
    dreadPeak: Math.max(table.dreadPeak, table.dread + by),
  }),
  marked: (table, { at, isBought }) => ({
    ...table,
    marks: [...table.marks, at],
    marksMade: table.marksMade + Number(!isBought),
  }),
  markMoved: (table, { from, to }) => ({
    ...table,
    marks: table.marks.map((mark) => (sameSquare(mark, from) ? to : mark)),
  }),
  marksCleared: (table) => ({ ...table, marks: [] }),
  eventTurned: (table, { card }) => addDraw(table, EVENT_DECK, card),
  threatSpent: (table, { threat }) => ({ ...table, threatSpent: table.threatSpent + threat }),
  screamed: (table) => table,
  woke: (table, { model }) => removeMonster(table, model),

  stalkerHeard: (table, { lurker }) => ({ ...see(table, lurker.kind), lurkers: [...table.lurkers, lurker] }),
  stalkerFell: (table, { model, lurker }) => ({
    ...removeMonster(table, model),
    lurkers: [...table.lurkers, lurker],
  }),
  stalkerCame: (table, { lurker }) => withoutLurker(table, lurker),
  stalkerDestroyed: (table, { lurker }) => count(withoutLurker(table, lurker), "slain", lurker.kind),
});

function waiting(cause: Arrivals["cause"], kinds: Arrivals["kinds"]): Arrivals | undefined {
  return kinds.length > 0 ? { cause, kinds } : undefined;
}

function see(table: Table, kind: string): Table {
  const isNews = monsterProfile(table, kind).isUnique && !table.seen.includes(kind);
  return isNews ? { ...table, seen: [...table.seen, kind] } : table;
}

function withoutLurker(table: Table, lurker: Lurker): Table {
  const place = table.lurkers.findIndex((each) => isSameJson(each, lurker));
  return { ...table, lurkers: table.lurkers.filter((_, index) => index !== place) };
}
