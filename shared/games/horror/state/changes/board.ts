import { keyedBy, without } from "../../../../util/collections.ts";
import { someChanges } from "../events.ts";
import { edgeKey, type Square, squareKey } from "../geometry.ts";
import { roomAt } from "../layout.ts";
import type { Table } from "../table.ts";
import { setDoor } from "../updates.ts";

/** Doors, tiles and lights. */
export const BOARD_CHANGES = someChanges({
  doorWorked: (table, { door, state }) => setDoor(table, door, state),
  doorAttacked: (table, { door, forced }) => (forced ? setDoor(table, door, "open") : table),
  doorsWalled: (table, { doors }) => ({ ...table, doors: doors.map(edgeKey).reduce(without, table.doors) }),
  doorsSet: (table, { doors, state }) => doors.reduce((each, door) => setDoor(each, door, state), table),

  tileDrawn: (table, { model, tile, spare }) => ({
    ...table,
    drawn: { ...tile, model },
    packLeft: table.packLeft - Number(!spare),
  }),
  tileLaid: (table, { tile, doors, searches }) => ({
    ...table,
    drawn: undefined,
    tiles: [...table.tiles, tile],
    doors: { ...table.doors, ...keyedBy(doors, edgeKey) },
    unsearched: { ...table.unsearched, ...keyedBy(searches, squareKey) },
  }),
  lightsSet: (table, { rooms, on }) => ({
    ...table,
    litRooms: on ? [...table.litRooms, ...rooms] : table.litRooms.filter((room) => !rooms.includes(room)),
  }),
  cachePlaced: (table, { mark }) => ({
    ...table,
    unsearched: { ...table.unsearched, [squareKey(mark)]: mark },
  }),
  collapsed: (table, { room }) => collapse(table, room),
});

/** Its doors and models have gone already, by events of their own. */
function collapse(table: Table, room: number): Table {
  const isElsewhere = (at: Square | undefined) => !at || roomAt(table, at) !== room;
  return {
    ...table,
    tiles: table.tiles.map((tile, index) => (index === room ? { ...tile, isCollapsed: true } : tile)),
    items: keyedBy(
      Object.values(table.items).filter(({ at }) => isElsewhere(at)),
      ({ id }) => id,
    ),
    unsearched: keyedBy(Object.values(table.unsearched).filter(isElsewhere), squareKey),
    litRooms: table.litRooms.filter((each) => each !== room),
    thrown: table.thrown.filter(isElsewhere),
  };
}
