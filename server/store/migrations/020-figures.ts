import { createHash } from "node:crypto";
import type { Kysely } from "kysely";
import { v5FromV4 } from "../../../shared/games/horror/upgrade/v5-content.ts";

interface Tables {
  contents: { hash: string; content: string };
  matches: { game: string; content: string | null };
}

/** Builds the figures of Survival Horror's stored content from parts. Content is stored under its hash. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const used = await db
    .selectFrom("matches")
    .select("content")
    .distinct()
    .where("game", "=", "horror")
    .where("content", "is not", null)
    .execute();
  for (const { content: oldHash } of used) {
    const old = await db
      .selectFrom("contents")
      .select("content")
      .where("hash", "=", oldHash)
      .executeTakeFirstOrThrow();
    const content = JSON.stringify(v5FromV4.parse(JSON.parse(old.content)));
    const hash = createHash("sha256").update(content).digest("hex");
    await db
      .insertInto("contents")
      .values({ hash, content })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.updateTable("matches").set({ content: hash }).where("content", "=", oldHash).execute();
    await db.deleteFrom("contents").where("hash", "=", oldHash).execute();
  }
}
