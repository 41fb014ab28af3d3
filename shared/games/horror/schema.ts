import { schema, t } from "@colyseus/schema";
import type { SchemaFor } from "../../engine/schema.ts";
import type { Options } from "./packs/options.ts";
import type { Table } from "./state/table.ts";

const position = () => ({ x: t.int16(), y: t.int16() });

const Square = schema(position(), "Square");

const Turn = schema(
  { model: t.string(), ap: t.uint8(), prey: t.string(), to: t.ref(Square).optional() },
  "Turn",
);

const Activity = schema({ ap: t.uint8(), isDone: t.boolean() }, "Activity");

const Arrivals = schema({ cause: t.string(), kinds: t.array("string") }, "Arrivals");

const Survivor = schema(
  {
    id: t.string(),
    seat: t.uint8(),
    fate: t.string(),
    kills: t.uint32(),
    gaveUp: t.boolean(),
    joinedIn: t.uint16(),
    wasLifted: t.boolean(),
    talentUsedIn: t.uint16(),
  },
  "Survivor",
);

const Resignation = schema({ seat: t.uint8(), escaped: t.uint8() }, "Resignation");

const Replacement = schema({ seat: t.uint8(), round: t.uint16() }, "Replacement");

const Model = schema(
  {
    id: t.string(),
    kind: t.string(),
    ...position(),
    facing: t.string(),
    wounds: t.uint8(),
    foes: t.array("string"),
    snapFire: t.string(),
    holdsGround: t.boolean(),
    fellIn: t.uint16(),
    steadyIn: t.uint16(),
    isExposed: t.boolean(),
    budget: t.uint8(),
  },
  "Model",
);

const Item = schema(
  {
    id: t.string(),
    kind: t.string(),
    jammed: t.boolean(),
    spent: t.uint8(),
    holder: t.string(),
    at: t.ref(Square).optional(),
  },
  "Item",
);

const Tile = schema(
  { card: t.string(), cell: t.ref(Square), turns: t.uint8(), isCollapsed: t.boolean() },
  "Tile",
);

const DrawnTile = schema(
  { card: t.string(), cell: t.ref(Square), entry: t.string(), model: t.string() },
  "DrawnTile",
);

const Door = schema({ ...position(), side: t.string(), state: t.string() }, "Door");

const SearchMark = schema({ ...position(), deck: t.string() }, "SearchMark");

const Draw = schema({ deck: t.string(), card: t.string() }, "Draw");

const Thrown = schema({ ...position(), until: t.uint16(), radius: t.uint8() }, "Thrown");

const Lurker = schema(
  { ...position(), kind: t.string(), round: t.uint16(), hasFallen: t.boolean() },
  "Lurker",
);

const Site = schema({ ...position(), kind: t.string(), progress: t.uint8() }, "Site");

export const OptionsSchema = schema(
  {
    scenario: t.string(),
    difficulty: t.string(),
    tiles: t.uint8(),
    hordeSeat: t.boolean(),
    houseRules: t.map("float64").optional(),
  },
  "HorrorOptions",
);

export const TableSchema = schema(
  {
    round: t.uint16(),
    turn: t.ref(Turn).optional(),
    phase: t.map(Activity),
    hordeTurn: t.string(),
    arrivals: t.ref(Arrivals).optional(),
    seats: t.uint8(),
    hordeSeat: t.uint8(),
    hordeResigned: t.boolean(),
    survivors: t.array(Survivor),
    replacements: t.array(Replacement),
    models: t.map(Model),
    items: t.map(Item),
    tiles: t.array(Tile),
    doors: t.map(Door),
    unsearched: t.map(SearchMark),
    drawn: t.ref(DrawnTile).optional(),
    packLeft: t.uint8(),
    draws: t.array(Draw),
    monstersMade: t.uint32(),
    itemsMade: t.uint16(),
    seen: t.array("string"),
    dread: t.uint16(),
    dreadPeak: t.uint16(),
    marks: t.array(Square),
    marksMade: t.uint16(),
    threatSpent: t.uint16(),
    litRooms: t.array("uint16"),
    thrown: t.array(Thrown),
    lurkers: t.array(Lurker),
    sites: t.map(Site),
    met: t.map("uint16"),
    added: t.map("uint16"),
    held: t.map("uint16"),
    slain: t.map("uint32"),
    worked: t.map("uint16"),
    fired: t.map("uint32"),
    entered: t.array("uint16"),
    timeUp: t.string(),
    winner: t.string(),
    resignations: t.array(Resignation),
  },
  "HorrorTable",
);

OptionsSchema satisfies SchemaFor<Options, typeof OptionsSchema>;
TableSchema satisfies SchemaFor<Omit<Table, "content">, typeof TableSchema>;
