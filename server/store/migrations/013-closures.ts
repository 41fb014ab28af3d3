import type { Kysely } from "kysely";

/** Why each deleted table was closed, and which tables are only the offer of a rematch so far. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("closures")
    .addColumn("code", "text", (column) => column.primaryKey())
    .addColumn("reason", "text", (column) => column.notNull())
    .addColumn("at", "bigint", (column) => column.notNull())
    .execute();
  await schema.createIndex("closures_by_time").on("closures").column("at").execute();
  await schema.alterTable("matches").addColumn("offered_after", "text").execute();
}
