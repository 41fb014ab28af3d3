import type { Content } from "../content/content.ts";
import { BOARD_CHANGES } from "./changes/board.ts";
import { HORDE_CHANGES } from "./changes/horde.ts";
import { ITEM_CHANGES } from "./changes/items.ts";
import { MISSION_CHANGES } from "./changes/mission.ts";
import { MODEL_CHANGES } from "./changes/models.ts";
import { ROUND_CHANGES } from "./changes/rounds.ts";
import { SEAT_CHANGES } from "./changes/seats.ts";
import type { Changes, GameEvent } from "./events.ts";
import type { Table } from "./table.ts";
import { addAp } from "./updates.ts";

/** Every field is present, so that all tables share one hidden class and are quick to copy. */
export function emptyTable(content: Content): Table {
  return {
    content,
    round: 0,
    turn: undefined,
    phase: {},
    hordeTurn: undefined,
    arrivals: undefined,
    seats: 0,
    hordeSeat: undefined,
    hordeResigned: false,
    resignations: [],
    survivors: [],
    replacements: [],
    models: {},
    items: {},
    tiles: [],
    doors: {},
    unsearched: {},
    drawn: undefined,
    packLeft: content.mission.map.pack?.size ?? 0,
    draws: [],
    monstersMade: 0,
    itemsMade: 0,
    seen: [],
    dread: 0,
    dreadPeak: 0,
    marks: [],
    marksMade: 0,
    threatSpent: 0,
    litRooms: [],
    thrown: [],
    lurkers: [],
    sites: {},
    met: {},
    added: {},
    held: {},
    slain: {},
    worked: {},
    fired: {},
    entered: [],
    timeUp: undefined,
    winner: undefined,
  };
}

const CHANGES: Changes = {
  ...SEAT_CHANGES,
  ...ROUND_CHANGES,
  ...MODEL_CHANGES,
  ...BOARD_CHANGES,
  ...ITEM_CHANGES,
  ...HORDE_CHANGES,
  ...MISSION_CHANGES,
};

export function apply(table: Table, event: GameEvent): Table {
  const change = CHANGES[event.type] as (table: Table, event: GameEvent) => Table;
  return change("ap" in event ? addAp(table, event.model, -event.ap) : table, event);
}
