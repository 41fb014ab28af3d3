import { type Kysely, type SqlBool, sql } from "kysely";

/** Campaigns, their members and their matches, and deleting content that no match has any more. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable("campaigns")
      .addColumn("code", "text", (column) => column.notNull().primaryKey())
      .addColumn("game", "text", (column) => column.notNull())
      .addColumn("state", "text", (column) => column.notNull())
      .addColumn("current_match", "text")
      .addColumn("chapters", "text", (column) => column.notNull())
      .addColumn("revision", "integer", (column) => column.notNull())
      .addColumn("active_at", "bigint", (column) => column.notNull()),
    schema.createIndex("campaigns_by_activity").on("campaigns").column("active_at"),
    schema
      .createTable("members")
      .addColumn("campaign", "text", (column) =>
        column.notNull().references("campaigns.code").onDelete("cascade"),
      )
      .addColumn("player", "text", (column) => column.notNull())
      .addColumn("seen_at", "bigint", (column) => column.notNull())
      .addColumn("chose_at", "bigint", (column) => column.notNull())
      .addColumn("ready_at", "bigint")
      .addColumn("ended_at", "bigint")
      .addPrimaryKeyConstraint("members_key", ["campaign", "player"]),
    schema.createIndex("members_by_player").on("members").columns(["player", "ended_at"]),
    schema
      .alterTable("matches")
      .addColumn("campaign", "text", (column) => column.references("campaigns.code").onDelete("set null")),
    schema
      .createIndex("matches_by_campaign")
      .on("matches")
      .column("campaign")
      .where(sql<SqlBool>`campaign is not null`),
    schema.dropIndex("matches_by_age"),
    schema.createIndex("matches_by_age").on("matches").columns(["status", "campaign", "created_at"]),
    schema.createIndex("matches_by_content").on("matches").column("content"),
  ];
  for (const statement of statements) await statement.execute();
}
