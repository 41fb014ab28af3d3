import type { Kysely } from "kysely";

/** Each node's record that it is serving. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("heartbeats")
    .addColumn("node", "text", (column) => column.primaryKey())
    .addColumn("service_time", "bigint", (column) => column.notNull())
    .addColumn("missed", "bigint", (column) => column.notNull())
    .addColumn("at", "bigint", (column) => column.notNull())
    .execute();
}
