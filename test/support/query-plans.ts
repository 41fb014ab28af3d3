import { CompiledQuery, DefaultQueryExecutor, sql } from "kysely";
import { vi } from "vitest";

/** No step of a plan may read more rows than this, in a store that has thousands of each kind. */
const MOST_ROWS = 600;

/** The distinct queries that run in this process during `task`. */
export async function recordQueries(task) {
  const spy = vi.spyOn(DefaultQueryExecutor.prototype, "executeQuery");
  try {
    await task();
    const queries = spy.mock.calls.map(([{ sql, parameters }]) => ({ sql, parameters }));
    return [...new Map(queries.map((query) => [JSON.stringify(query), query])).values()];
  } finally {
    spy.mockRestore();
  }
}

/** A plain insert has no plan. */
const hasPlan = (query) => /^\s*(select|update|delete|with|insert.* select )/is.test(query.sql);

const explain = async (db, command, query) =>
  (await db.executeQuery(CompiledQuery.raw(`${command} ${query.sql}`, [...query.parameters]))).rows;

/** SQLite's plans say nothing of rows, so any scan or sort counts. */
const sqlite = {
  cascades: sql`select t.name as child, k."from" as "column" from sqlite_schema t, pragma_foreign_key_list(t.name) k
    where t.type = 'table' and k.on_delete <> 'NO ACTION'`,
  async faultsOf(db, query) {
    const steps = await explain(db, "explain query plan", query);
    return steps
      .map(({ detail }) => detail)
      .filter((step) => /^SCAN (?!CONSTANT)|TEMP B-TREE|AUTOMATIC/.test(step));
  },
};

const stepsOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(stepsOf)];

/** PostgreSQL counts the rows, which also finds an index that is read far and then filtered. */
const postgres = {
  cascades: sql`select conrelid::regclass::text as child, attname as "column" from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = conkey[1] where contype = 'f' and confdeltype <> 'a'`,
  async faultsOf(db, query) {
    const transaction = await db.startTransaction().execute();
    try {
      // It would rightly scan a small table. This way it scans only where no index will do.
      await sql`set local enable_seqscan = off`.execute(transaction);
      const [{ "QUERY PLAN": plans }] = await explain(transaction, "explain (analyze, format json)", query);
      return stepsOf(plans[0].Plan).flatMap((step) => {
        const rows = (step["Actual Rows"] + (step["Rows Removed by Filter"] ?? 0)) * step["Actual Loops"];
        const name = `${step["Node Type"]} ${step["Index Name"] ?? step["Relation Name"] ?? ""}`.trim();
        return step["Node Type"] === "Seq Scan" || rows > MOST_ROWS ? name : [];
      });
    } finally {
      await transaction.rollback().execute();
    }
  },
};

/** The steps that grow with the store, by the text of their query. The look-ups of cascading deletes are added. */
export async function growingSteps(db, location, queries) {
  const { cascades, faultsOf } = location.url ? postgres : sqlite;
  const lookUps = (await cascades.execute(db)).rows.map(({ child, column }) => ({
    sql: `select 'cascade' from "${child}" where "${column}" = ''`,
    parameters: [],
  }));
  const found = new Map();
  for (const query of [...queries.filter(hasPlan), ...lookUps]) {
    for (const step of await faultsOf(db, query)) found.set(`${query.sql} ${step}`, { sql: query.sql, step });
  }
  return [...found.values()];
}
