import { type Kysely, type SqlBool, sql } from "kysely";

/**
 * Results on the seats of finished matches, and indexes for reads that grew with the store. `outcome` takes
 * a game's rules to work out, so it stays null here and is filled in when a history first shows the match.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.dropIndex("seats_by_player").execute();
  await schema.dropIndex("chat_by_player").execute();
  await schema.alterTable("seats").addColumn("ended_at", "bigint").execute();
  await schema.alterTable("seats").addColumn("outcome", "text").execute();
  await schema.alterTable("seats").addColumn("listed", "integer").execute();
  await sql`
    update seats
    set listed = matches.listed,
      ended_at = coalesce(
        (select at from actions where actions.match = matches.code order by version desc limit 1),
        matches.created_at
      )
    from matches
    where matches.code = seats.match and matches.status = 'over'
  `.execute(db);

  const latestFirst = ["player", "ended_at desc", "match"];
  const indexes = [
    schema.createIndex("seats_by_player").on("seats").columns(latestFirst),
    schema.createIndex("seats_listed").on("seats").columns(latestFirst).where(sql<SqlBool>`listed = 1`),
    schema
      .createIndex("actions_by_intent")
      .on("actions")
      .columns(["match", "seat", "intent_id", "version"])
      .where(sql<SqlBool>`intent_id is not null`),
    schema.createIndex("chat_by_channel").on("chat").columns(["match", "channel", "line"]),
    schema.createIndex("chat_by_player").on("chat").columns(["player", "match"]),
    schema.createIndex("visits_by_player").on("visits").column("player"),
  ];
  for (const index of indexes) await index.execute();
}
