import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { insertIfAbsent, upsert } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import type { Match } from "../model/match.ts";

type Content = GameTypes["content"];

/** Matches with the same content share one copy, and with it every cache that the rules key by it. */
const known = new LRUCache<string, Content>({ max: 100 });

/** Returns the hash that it is stored under. */
export async function writeContent(db: Database, value: Content): Promise<string> {
  const content = JSON.stringify(value);
  const hash = createHash("sha256").update(content).digest("hex");
  await insertIfAbsent(db, "contents", [{ hash, content }]);
  return hash;
}

/** Deletes the content of these deleted matches, unless another match has it too. */
export async function deleteUnusedContent(
  db: Database,
  deleted: readonly { readonly content: string | null }[],
): Promise<void> {
  const hashes = deleted.flatMap(({ content }) => content ?? []);
  if (hashes.length === 0) return;
  await db
    .deleteFrom("contents")
    .where("hash", "in", hashes)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("matches").select("code").whereRef("matches.content", "=", "contents.hash"))),
    )
    .execute();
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

/** Loading a match replays fewer actions than this, however long it has run. */
export const SNAPSHOT_EVERY = 25;

type Played = Pick<Match, "table" | "undo" | "rolls" | "usage">;

export function saveSnapshot(db: Database, match: Match) {
  const { code, version } = match;
  return upsert(db, "snapshots", ["match"], [{ match: code, version, state: writeSnapshot(match) }]);
}

/** The content is stored once, not with each table. */
export function writeSnapshot({ table, undo, rolls, usage }: Played): string {
  const bare = (each: Played["table"]) => ({ ...each, content: undefined });
  return JSON.stringify({
    table: bare(table),
    undo: undo && { ...undo, tables: undo.tables.map(bare) },
    rolls,
    usage,
  });
}

export function readSnapshot(state: string, content: GameTypes["content"]): Played {
  const { table, undo, ...counts }: Played = JSON.parse(state);
  const whole = (each: Played["table"]) => ({ content, ...each });
  return { table: whole(table), undo: undo && { ...undo, tables: undo.tables.map(whole) }, ...counts };
}
