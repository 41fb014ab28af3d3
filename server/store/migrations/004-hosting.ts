import type { Kysely } from "kysely";

/** Removals by the host, deleting old matches, and counting a player's tables. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("removals")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("matches", "text", (column) => column.notNull())
    .addColumn("player", "text")
    .addColumn("at", "bigint", (column) => column.notNull())
    .execute();
  await schema.createIndex("matches_by_age").on("matches").columns(["status", "created_at"]).execute();
  await schema.createIndex("matches_by_host").on("matches").columns(["host", "status"]).execute();
}
