import type { Kysely } from "kysely";

/** The workshop's drafts, kept with their player. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("drafts")
    .addColumn("player", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("saved_at", "bigint", (column) => column.notNull())
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("document", "text")
    .addPrimaryKeyConstraint("drafts_key", ["player", "id"])
    .execute();
}
