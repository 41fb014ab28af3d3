import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { GameTypes } from "../../../shared/engine/game.ts";
import type { Database } from "../../store/schema.ts";

type Content = GameTypes["content"];

/** Matches with the same content share one copy, and so all that the rules have worked out from it. */
const known = new LRUCache<string, Content>({ max: 100 });

/** Gives the hash that it is stored under. */
export async function writeContent(db: Database, value: Content): Promise<string> {
  const content = JSON.stringify(value);
  const hash = createHash("sha256").update(content).digest("hex");
  await db
    .insertInto("contents")
    .values({ hash, content })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return hash;
}

export async function readContent(db: Database, hash: string): Promise<Content> {
  const kept = known.get(hash);
  if (kept) return kept;
  const row = await db
    .selectFrom("contents")
    .select("content")
    .where("hash", "=", hash)
    .executeTakeFirstOrThrow();
  const content = JSON.parse(row.content);
  known.set(hash, content);
  return content;
}
