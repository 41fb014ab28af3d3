import type { Kysely } from "kysely";

/** The id that a client gave a line of chat, by which a resend is recognised. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("chat").addColumn("request_id", "text").execute();
  await schema.dropIndex("chat_by_player").execute();
  await schema.createIndex("chat_by_player").on("chat").columns(["player", "match", "request_id"]).execute();
}
