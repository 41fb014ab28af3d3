import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const partOf = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(parent).onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const ofPlayer = (table: string) =>
    schema.createTable(table).addColumn("player", "text", partOf("players.id"));
  const ofMatch = (table: string) =>
    schema.createTable(table).addColumn("match", "text", partOf("matches.code"));

  const statements = [
    schema
      .createTable("players")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("created_at", "bigint", required),
    ofPlayer("credentials")
      .addColumn("hash", "text", key)
      .addColumn("kind", "text", required)
      .addColumn("expires_at", "bigint"),
    schema.createIndex("credentials_by_player").on("credentials").column("player"),
    ofPlayer("lineups")
      .addColumn("game", "text", required)
      .addColumn("name", "text", required)
      .addColumn("lineup", "text", required)
      .addColumn("ordinal", "integer", required)
      .addPrimaryKeyConstraint("lineups_key", ["player", "game", "name"]),
    ofPlayer("subscriptions")
      .addColumn("endpoint", "text", key)
      .addColumn("p256dh", "text", required)
      .addColumn("auth", "text", required),
    schema.createIndex("subscriptions_by_player").on("subscriptions").column("player"),
    schema.createTable("settings").addColumn("name", "text", key).addColumn("value", "text", required),

    schema.createTable("contents").addColumn("hash", "text", key).addColumn("content", "text", required),
    schema
      .createTable("matches")
      .addColumn("code", "text", key)
      .addColumn("game", "text", required)
      .addColumn("host", "text", required)
      .addColumn("options", "text", required)
      .addColumn("settings", "text", required)
      .addColumn("seed", "text", required)
      .addColumn("content", "text", (column) => column.references("contents.hash"))
      .addColumn("status", "text", required)
      .addColumn("revision", "integer", required)
      .addColumn("created_at", "bigint", required),
    ofMatch("seats")
      .addColumn("seat", "integer", required)
      .addColumn("player", "text", required)
      .addColumn("name", "text", required)
      .addColumn("salt", "text", required)
      .addColumn("lineup", "text")
      .addPrimaryKeyConstraint("seats_key", ["match", "seat"]),
    schema.createIndex("seats_by_player").on("seats").column("player"),
    ofMatch("actions")
      .addColumn("version", "integer", required)
      .addColumn("seat", "integer")
      .addColumn("intent_id", "text")
      .addColumn("kind", "text", required)
      .addColumn("events", "text", required)
      .addColumn("rolls", "integer", required)
      .addColumn("waiting", "integer", required)
      .addColumn("at", "bigint", required)
      .addPrimaryKeyConstraint("actions_key", ["match", "version"]),
    ofMatch("snapshots")
      .addColumn("version", "integer", required)
      .addColumn("state", "text", required)
      .addPrimaryKeyConstraint("snapshots_key", ["match"]),
    ofMatch("deadlines")
      .addColumn("kind", "text", required)
      .addColumn("due", "bigint", required)
      .addPrimaryKeyConstraint("deadlines_key", ["match", "kind"]),
    schema.createIndex("deadlines_by_time").on("deadlines").columns(["due", "match"]),
    ofMatch("visits")
      .addColumn("player", "text", required)
      .addColumn("version", "integer", required)
      .addPrimaryKeyConstraint("visits_key", ["match", "player"]),
  ];
  for (const statement of statements) await statement.execute();
}
