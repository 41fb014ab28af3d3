import type { Kysely } from "kysely";

/** Listing a player's devices, and signing them out. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable("credentials").addColumn("label", "text"),
    schema.alterTable("credentials").addColumn("created_at", "bigint"),
    schema.alterTable("credentials").addColumn("used_at", "bigint"),
    schema.alterTable("credentials").addColumn("issuer", "text"),
    schema
      .alterTable("subscriptions")
      .addColumn("device", "text", (column) => column.references("credentials.hash").onDelete("cascade")),
    schema.createIndex("subscriptions_by_device").on("subscriptions").column("device"),
    schema
      .createTable("revoked_tokens")
      .addColumn("hash", "text", (column) => column.notNull().primaryKey())
      .addColumn("reason", "text", (column) => column.notNull()),
    schema.alterTable("removals").dropColumn("player"),
  ];
  for (const statement of statements) await statement.execute();
}
