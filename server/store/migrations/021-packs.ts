import { type ColumnDefinitionBuilder, type Kysely, type SqlBool, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const count = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

/** Published packs, their results, and the matches that play them. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable("packs")
      .addColumn("id", "text", (column) => column.notNull().primaryKey())
      .addColumn("game", "text", required)
      .addColumn("author", "text", (column) => column.references("players.id").onDelete("set null"))
      .addColumn("digest", "text", required)
      .addColumn("name", "text", required)
      .addColumn("outline", "text", required)
      .addColumn("credits", "text", required)
      .addColumn("state", "text", required)
      .addColumn("bytes", "integer", required)
      .addColumn("published_at", "bigint", required)
      .addColumn("closed_at", "bigint")
      .addColumn("listed", "integer", count)
      .addColumn("listed_at", "bigint")
      .addColumn("plays", "bigint", count)
      .addColumn("scored", "integer", count)
      .addColumn("wins", "integer", count),
    schema.createIndex("packs_by_digest").on("packs").columns(["digest", "author"]).unique(),
    schema.createIndex("packs_by_state").on("packs").columns(["digest", "state"]),
    schema.createIndex("packs_by_author").on("packs").columns(["author", "state", "published_at"]),
    schema.createIndex("packs_by_listing").on("packs").columns(["listed", "listed_at", "id"]),
    schema.createIndex("packs_by_plays").on("packs").columns(["listed", "plays", "id"]),
    schema.createIndex("packs_by_closing").on("packs").column("closed_at"),
    schema
      .createTable("pack_documents")
      .addColumn("pack", "text", (column) => column.notNull().primaryKey().references("packs.id"))
      .addColumn("document", "text", required),
    schema
      .createTable("pack_results")
      .addColumn("pack", "text", (column) => column.notNull().references("packs.id"))
      .addColumn("mission", "text", required)
      .addColumn("difficulty", "text", required)
      .addColumn("plays", "integer", required)
      .addColumn("scored", "integer", required)
      .addColumn("wins", "integer", required)
      .addPrimaryKeyConstraint("pack_results_key", ["pack", "mission", "difficulty"]),
    schema
      .createTable("totals")
      .addColumn("name", "text", (column) => column.notNull().primaryKey())
      .addColumn("value", "bigint", required),
    schema
      .alterTable("matches")
      .addColumn("pack", "text", (column) => column.references("pack_documents.pack")),
    schema.createIndex("matches_by_pack").on("matches").column("pack").where(sql<SqlBool>`pack is not null`),
  ];
  for (const statement of statements) await statement.execute();
}
