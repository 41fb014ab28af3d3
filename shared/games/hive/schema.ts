import { schema, t } from "@colyseus/schema";
import type { SchemaFor } from "../../engine/schema.ts";
import type { Options } from "./content/options.ts";
import type { Table } from "./state/table.ts";

const Team = schema(
  {
    name: t.string(),
    emblem: t.string(),
    infiltrates: t.boolean(),
    dealt: t.uint16(),
    passed: t.boolean(),
    out: t.string(),
  },
  "Team",
);

const Unit = schema(
  {
    id: t.string(),
    name: t.string(),
    team: t.uint8(),
    role: t.string(),
    picks: t.array("string"),
    hits: t.uint8(),
    at: t.uint8(),
    actions: t.uint8(),
  },
  "Unit",
);

const RelicPlace = schema({ holder: t.string(), at: t.uint8() }, "RelicPlace");

const Quake = schema({ safe: t.uint8(), fromDay: t.uint16() }, "Quake");

const Ending = schema({ winner: t.uint8(), reason: t.string() }, "Ending");

export const OptionsSchema = schema(
  {
    teams: t.uint8(),
    pace: t.string(),
    dayLimit: t.uint16(),
    earlyDays: t.boolean(),
    truce: t.boolean(),
    quake: t.boolean(),
    npcs: t.boolean(),
    monster: t.uint8(),
    relics: t.boolean(),
    infiltration: t.boolean(),
    houseRules: t.map("float64").optional(),
  },
  "HiveOptions",
);

export const TableSchema = schema(
  {
    ring: t.uint8(),
    day: t.uint16(),
    teams: t.array(Team),
    order: t.array("uint8"),
    units: t.array(Unit),
    relics: t.map(RelicPlace),
    turn: t.uint8(),
    ordered: t.array("string"),
    lastHurtDay: t.uint16(),
    quake: t.ref(Quake).optional(),
    ending: t.ref(Ending).optional(),
  },
  "HiveTable",
);

OptionsSchema satisfies SchemaFor<Options, typeof OptionsSchema>;
TableSchema satisfies SchemaFor<Omit<Table, "content">, typeof TableSchema>;
