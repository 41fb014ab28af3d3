import { type Kysely, type SqlBool, sql } from "kysely";

/** An index for each lane of deadlines, so that looking for the one kind does not wade through the other. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const index = (name: string) => schema.createIndex(name).on("deadlines").columns(["due", "match"]);
  await schema.dropIndex("deadlines_by_time").execute();
  await index("deadlines_nightly").where(sql<SqlBool>`kind in ('midnight', 'reminder')`).execute();
  await index("deadlines_prompt").where(sql<SqlBool>`kind not in ('midnight', 'reminder')`).execute();
}
