import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const from = (value: number | string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().defaultTo(value);
const partOf = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(parent).onDelete("cascade");

/** Lists, clocks, chat and ratings. */
export async function up(
  db: Kysely<{
    matches: { daily: number; options: string };
    seats: { ready: number; lineup: string | null };
  }>,
): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.alterTable("matches").addColumn("affairs", "text", from("{}")),
    ...["listed", "daily", "rated", "capacity"].map((name) =>
      schema.alterTable("matches").addColumn(name, "integer", from(0)),
    ),
    db.updateTable("matches").set({ daily: 1 }).where("options", "like", '%"pace":"daily"%'),
    schema.createIndex("matches_listed").on("matches").columns(["listed", "status", "created_at"]),
    schema.createIndex("matches_rated").on("matches").columns(["rated", "status"]),
    schema.alterTable("seats").addColumn("ready", "integer", from(0)),
    db.updateTable("seats").set({ ready: 1 }).where("lineup", "is not", null),
    ...["reserve_spent", "timeouts", "wants_pause"].map((name) =>
      schema.alterTable("seats").addColumn(name, "integer", from(0)),
    ),

    schema
      .createTable("chat")
      .addColumn("match", "text", partOf("matches.code"))
      .addColumn("line", "integer", required)
      .addColumn("channel", "text", required)
      .addColumn("player", "text", required)
      .addColumn("name", "text", required)
      .addColumn("text", "text", required)
      .addColumn("at", "bigint", required)
      .addPrimaryKeyConstraint("chat_key", ["match", "line"]),
    schema.createIndex("chat_by_player").on("chat").column("player"),

    schema
      .createTable("ratings")
      .addColumn("player", "text", partOf("players.id"))
      .addColumn("game", "text", required)
      .addColumn("mu", "double precision", required)
      .addColumn("sigma", "double precision", required)
      .addColumn("shown", "integer", required)
      .addColumn("matches", "integer", required)
      .addPrimaryKeyConstraint("ratings_key", ["player", "game"]),
    schema.createIndex("ratings_by_rank").on("ratings").columns(["game", "shown"]),
    schema
      .createTable("rating_changes")
      .addColumn("match", "text", partOf("matches.code"))
      .addColumn("seat", "integer", required)
      .addColumn("before", "integer", required)
      .addColumn("after", "integer", required)
      .addPrimaryKeyConstraint("rating_changes_key", ["match", "seat"]),
  ];
  for (const statement of statements) await statement.execute();
}
