import { schema, t } from "@colyseus/schema";
import type { SchemaFor } from "../../../shared/engine/schema.ts";
import type { Options, Table } from "./types.ts";

const Player = schema({ counter: t.string(), score: t.uint16(), out: t.boolean() }, "PigPlayer");

export const OptionsSchema = schema({ goal: t.uint8() }, "PigOptions");

export const TableSchema = schema(
  { players: t.array(Player), seat: t.uint8(), turns: t.uint32(), pot: t.uint16(), winner: t.uint8() },
  "PigTable",
);

OptionsSchema satisfies SchemaFor<Options, typeof OptionsSchema>;
TableSchema satisfies SchemaFor<Omit<Table, "content">, typeof TableSchema>;
