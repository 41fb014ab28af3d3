import type { Kysely } from "kysely";

/** The browsers that may still show "It is your turn" for a match. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("turn_notices")
    .addColumn("match", "text", (column) => column.notNull().references("matches.code").onDelete("cascade"))
    .addColumn("endpoint", "text", (column) =>
      column.notNull().references("subscriptions.endpoint").onDelete("cascade"),
    )
    .addPrimaryKeyConstraint("turn_notices_key", ["match", "endpoint"])
    .execute();
  await schema.createIndex("turn_notices_by_endpoint").on("turn_notices").column("endpoint").execute();
}
