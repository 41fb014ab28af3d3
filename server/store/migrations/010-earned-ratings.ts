import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const from = (value: number) => (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(value);
const player = (column: ColumnDefinitionBuilder) =>
  column.notNull().references("players.id").onDelete("cascade");

/** Aborted matches, and qualifying for the leaderboard. Whoever has a rating already keeps it, and their rank. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable("aborts")
      .addColumn("player", "text", player)
      .addColumn("matchings", "integer", required)
      .addColumn("caused", "integer", required)
      .addColumn("at", "bigint", required),
    schema.createIndex("aborts_by_player").on("aborts").columns(["player", "caused", "at", "matchings"]),

    schema.alterTable("ratings").addColumn("ranked", "integer", from(1)),
    ...["earned_mu", "earned_sigma"].map((name) =>
      schema.alterTable("ratings").addColumn(name, "double precision"),
    ),
    ...["days", "opponents", "established_opponents"].map((name) =>
      schema.alterTable("ratings").addColumn(name, "integer", from(0)),
    ),
    schema.alterTable("ratings").addColumn("played_at", "bigint", from(0)),
    schema.dropIndex("ratings_by_rank"),
    schema
      .createIndex("ratings_by_rank")
      .on("ratings")
      .columns(["game", "ranked", "shown desc", "matches desc", "player"]),
    schema.createIndex("ratings_by_activity").on("ratings").columns(["game", "ranked", "played_at"]),
    schema.alterTable("rating_changes").addColumn("note", "text"),

    schema
      .createTable("pairings")
      .addColumn("player", "text", player)
      .addColumn("game", "text", required)
      .addColumn("opponent", "text", player)
      .addColumn("counted", "integer", required)
      .addColumn("since", "bigint", required)
      .addPrimaryKeyConstraint("pairings_key", ["player", "game", "opponent"]),
    schema.createIndex("pairings_by_opponent").on("pairings").column("opponent"),

    schema.alterTable("matches").addColumn("ratings_applied", "integer", from(0)),
    schema.dropIndex("matches_rated"),
    schema.createIndex("matches_rated").on("matches").columns(["rated", "status", "ratings_applied"]),
  ];
  for (const statement of statements) await statement.execute();

  await sql`update matches set ratings_applied = 1 where code in (select match from rating_changes)`.execute(
    db,
  );
  // Those past their provisional matches count as established opponents at once.
  await sql`update ratings set days = 3 where matches >= 5`.execute(db);
}
