import { schema, t } from "@colyseus/schema";
import type { SchemaFor } from "../../engine/schema.ts";
import type { Options } from "./content/options.ts";
import type { Table } from "./state/table.ts";

const position = () => ({ x: t.int16(), y: t.int16() });

const Square = schema(position(), "Square");

const Turn = schema({ model: t.string(), ap: t.uint8(), prey: t.string() }, "Turn");

const Arrivals = schema({ cause: t.string(), kinds: t.array("string") }, "Arrivals");

const Survivor = schema(
  { id: t.string(), seat: t.uint8(), fate: t.string(), kills: t.uint16(), gaveUp: t.boolean() },
  "Survivor",
);

const Resignation = schema({ seat: t.uint8(), escaped: t.uint8() }, "Resignation");

const Model = schema(
  {
    id: t.string(),
    kind: t.string(),
    ...position(),
    facing: t.string(),
    wounds: t.uint8(),
    foes: t.array("string"),
    snapFire: t.string(),
  },
  "Model",
);

const Item = schema(
  { id: t.string(), kind: t.string(), jammed: t.boolean(), holder: t.string(), at: t.ref(Square).optional() },
  "Item",
);

const Tile = schema({ card: t.string(), cell: t.ref(Square), turns: t.uint8() }, "Tile");

const DrawnTile = schema({ card: t.string(), cell: t.ref(Square), entry: t.string() }, "DrawnTile");

const Door = schema({ ...position(), side: t.string(), state: t.string() }, "Door");

export const OptionsSchema = schema(
  { scenario: t.string(), difficulty: t.string(), tiles: t.uint8(), hordeSeat: t.boolean() },
  "HorrorOptions",
);

export const TableSchema = schema(
  {
    round: t.uint16(),
    turn: t.ref(Turn).optional(),
    arrivals: t.ref(Arrivals).optional(),
    seats: t.uint8(),
    hordeSeat: t.uint8(),
    hordeResigned: t.boolean(),
    survivors: t.array(Survivor),
    models: t.map(Model),
    items: t.map(Item),
    tiles: t.array(Tile),
    doors: t.map(Door),
    unsearched: t.map(Square),
    drawn: t.ref(DrawnTile).optional(),
    packLeft: t.uint8(),
    deckLeft: t.uint8(),
    itemsDrawn: t.array("string"),
    monstersMade: t.uint32(),
    itemsMade: t.uint16(),
    bioWeaponSeen: t.boolean(),
    winner: t.string(),
    resignations: t.array(Resignation),
  },
  "HorrorTable",
);

OptionsSchema satisfies SchemaFor<Options, typeof OptionsSchema>;
TableSchema satisfies SchemaFor<Omit<Table, "content">, typeof TableSchema>;
