import { type Insertable, type SelectQueryBuilder, sql } from "kysely";
import type { Database, Schema } from "./schema.ts";

type Rows<T extends keyof Schema> = readonly Insertable<Schema[T]>[];

/** Kysely cannot type a query on a table that is a type parameter, so the callers' signatures do. */
function insert(db: Database, table: string, rows: readonly object[]) {
  return db.withTables<Record<string, object>>().insertInto(table).values(rows);
}

/** Inserts rows. Where one with the same `key` exists, its other columns are updated instead. */
export async function upsert<T extends keyof Schema>(
  db: Database,
  table: T,
  key: (keyof Schema[T] & string)[],
  rows: Rows<T>,
): Promise<void> {
  if (!rows[0]) return;
  const others = Object.keys(rows[0]).filter((column) => !key.some((each) => each === column));
  const updates = Object.fromEntries(others.map((column) => [column, sql.ref(`excluded.${column}`)]));
  await insert(db, table, rows)
    .onConflict((conflict) => conflict.columns(key as never[]).doUpdateSet(updates))
    .execute();
}

export async function insertIfAbsent<T extends keyof Schema>(db: Database, table: T, rows: Rows<T>) {
  if (rows.length === 0) return;
  await insert(db, table, rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasRows<T extends keyof Schema>(query: SelectQueryBuilder<Schema, T, object>) {
  return (await query.select(sql.lit(1).as("found")).limit(1).execute()).length > 0;
}

export async function countRows<T extends keyof Schema>(query: SelectQueryBuilder<Schema, T, object>) {
  return (await query.select(sql<number>`count(*)`.as("count")).executeTakeFirstOrThrow()).count;
}

/** Reads a setting, which is created on first use. If two servers start at once, both get the first one's value. */
export async function loadSetting(db: Database, name: string, create: () => string): Promise<string> {
  const stored = db.selectFrom("settings").select("value").where("name", "=", name);
  if (!(await stored.executeTakeFirst())) await insertIfAbsent(db, "settings", [{ name, value: create() }]);
  return (await stored.executeTakeFirstOrThrow()).value;
}
