// Checked by `tsc`, and never run.
import { type Schema, schema, t } from "@colyseus/schema";
import { expectTypeOf } from "vitest";
import type { SchemaFor } from "../../../shared/engine/schema.ts";

const UnitSchema = schema({ id: t.string(), hits: t.uint8(), picks: t.array("string") });
const TurnSchema = schema({ seat: t.uint8() });
const TableSchema = schema({
  over: t.boolean(),
  units: t.map(UnitSchema),
  turns: t.array(TurnSchema),
  first: t.ref(TurnSchema),
  last: t.ref(TurnSchema).optional(),
});

interface Unit {
  readonly id: "a" | "b";
  readonly hits?: number;
  readonly picks: readonly string[];
}
interface Turn {
  readonly seat: number;
}
interface Table {
  readonly over: boolean;
  readonly units: Readonly<Partial<Record<string, Unit>>>;
  readonly turns: readonly Turn[];
  readonly first: Turn;
  readonly last?: Turn;
}

type With<T, Change> = Omit<T, keyof Change> & Change;
type Paths<Plain, Class extends new () => Schema = typeof TableSchema> =
  SchemaFor<Plain, Class> extends { mismatchedFields: infer Path } ? Path : never;
type PathsWith<Change> = Paths<With<Table, Change>>;
type PathsWithUnit<Change> = PathsWith<{ units: Record<string, With<Unit, Change>> }>;

TableSchema satisfies SchemaFor<Table, typeof TableSchema>;
// @ts-expect-error
TableSchema satisfies SchemaFor<Turn, typeof TableSchema>;

// A field that the Schema lacks.
expectTypeOf<PathsWith<{ round: number }>>().toEqualTypeOf<".round">();
expectTypeOf<PathsWith<{ round?: number }>>().toEqualTypeOf<".round">();
expectTypeOf<PathsWithUnit<{ at?: number }>>().toEqualTypeOf<".units[].at">();
expectTypeOf<PathsWith<{ last?: Turn & { ap?: number } }>>().toEqualTypeOf<".last.ap">();
expectTypeOf<PathsWith<{ last?: Turn | (Turn & { ap: number }) }>>().toEqualTypeOf<".last.ap">();

// A field that only the Schema has.
expectTypeOf<Paths<Omit<Table, "over" | "last">>>().toEqualTypeOf<".over" | ".last">();
expectTypeOf<PathsWith<{ units: Record<string, Omit<Unit, "hits">> }>>().toEqualTypeOf<".units[].hits">();

// A field of the wrong type.
expectTypeOf<PathsWith<{ over: number }>>().toEqualTypeOf<".over">();
expectTypeOf<PathsWith<{ over: boolean | null }>>().toEqualTypeOf<".over">();
expectTypeOf<PathsWith<{ turns: { seat: string }[] }>>().toEqualTypeOf<".turns[].seat">();
expectTypeOf<PathsWithUnit<{ picks: number[] }>>().toEqualTypeOf<".units[].picks[]">();
expectTypeOf<PathsWith<{ turns: Record<string, Turn> }>>().toEqualTypeOf<".turns">();
expectTypeOf<PathsWith<{ units: Unit[] }>>().toEqualTypeOf<".units">();
expectTypeOf<PathsWith<{ first: number }>>().toEqualTypeOf<".first">();

// An optional object or collection that the Schema would fill with an empty one.
expectTypeOf<PathsWith<{ first?: Turn }>>().toEqualTypeOf<".first">();
expectTypeOf<PathsWith<{ turns?: Turn[] }>>().toEqualTypeOf<".turns">();
