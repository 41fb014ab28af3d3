import type { Kysely } from "kysely";

interface Tables {
  matches: { code: string; affairs: string };
}

/** Rows in memory at a time. */
const BATCH = 200;

/** Seats that act together have a clock each, so the one timed `turn` becomes a list of `clocks`. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const after = (code: string) =>
    db
      .selectFrom("matches")
      .select(["code", "affairs"])
      .where("code", ">", code)
      .where("affairs", "like", '%"turn":%')
      .orderBy("code")
      .limit(BATCH)
      .execute();
  let rows = await after("");
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    for (const { code, affairs } of rows) {
      const { turn, ...rest } = JSON.parse(affairs);
      await db
        .updateTable("matches")
        .set({ affairs: JSON.stringify({ ...rest, clocks: [turn] }) })
        .where("code", "=", code)
        .execute();
    }
    rows = await after(last.code);
  }
}
