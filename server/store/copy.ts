import type Sqlite from "better-sqlite3";
import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, sql } from "kysely";
import { sum } from "../../shared/util/collections.ts";
import { messageOf } from "../platform/store-error.ts";
import type { Database } from "./schema.ts";

/** In memory at a time. A row that holds a pack can be a megabyte. */
const BATCH = { rows: 500, characters: 8_000_000 };

/** The number of rows in each table. */
export type Counts = ReadonlyMap<string, number>;

type Row = Record<string, unknown>;

/** Asked of the store itself, so that no table can be forgotten. Each comes after those that it refers to. */
function tablesOf(source: Sqlite.Database): string[] {
  const names = source
    .prepare<string[], string>(
      "select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' and name not in (?, ?)",
    )
    .pluck()
    .all(DEFAULT_MIGRATION_TABLE, DEFAULT_MIGRATION_LOCK_TABLE);
  const parentsOf = source
    .prepare<[string], string>('select "table" from pragma_foreign_key_list(?)')
    .pluck();
  const lineage = (name: string): string[] => [
    ...parentsOf
      .all(name)
      .filter((parent) => parent !== name)
      .flatMap(lineage),
    name,
  ];
  return [...new Set(names.flatMap(lineage))];
}

async function copyTable(source: Sqlite.Database, target: Database, table: string): Promise<number> {
  const from = `from "${table.replaceAll('"', '""')}"`;
  const batch: Row[] = [];
  let characters = 0;
  async function flush(): Promise<void> {
    characters = 0;
    await target.withTables<Record<string, Row>>().insertInto(table).values(batch.splice(0)).execute();
  }
  for (const row of source.prepare<[], Row>(`select * ${from}`).iterate()) {
    characters += sum(Object.values(row).map((value) => String(value).length));
    if (batch.push(row) === BATCH.rows || characters >= BATCH.characters) await flush();
  }
  if (batch.length > 0) await flush();

  const expected = source.prepare(`select count(*) ${from}`).pluck().get();
  const { rows } = await sql<Row>`select count(*) from ${sql.id(table)}`.execute(target);
  const found = Number(rows[0]?.count);
  if (found !== expected) throw new Error(`${found} of its ${expected} rows arrived`);
  // So that the first queries are planned for a full table.
  await sql`analyze ${sql.id(table)}`.execute(target);
  return found;
}

/** Copies every row of a SQLite store into empty tables of the same layout. */
export async function copyTables(source: Sqlite.Database, target: Database): Promise<Counts> {
  const counts = new Map<string, number>();
  for (const table of tablesOf(source)) {
    const count = await copyTable(source, target, table).catch((error) => {
      throw new Error(`in the table "${table}", ${messageOf(error)}`);
    });
    counts.set(table, count);
  }
  return counts;
}
