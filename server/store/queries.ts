import type { Database } from "./schema.ts";

/** Reads a setting, which is created on first use. If two servers start at once, both get the first one's value. */
export async function loadSetting(db: Database, name: string, create: () => string): Promise<string> {
  const stored = db.selectFrom("settings").select("value").where("name", "=", name);
  if (!(await stored.executeTakeFirst())) {
    await db
      .insertInto("settings")
      .values({ name, value: create() })
      .onConflict((conflict) => conflict.column("name").doNothing())
      .execute();
  }
  return (await stored.executeTakeFirstOrThrow()).value;
}
