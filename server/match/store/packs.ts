import { LRUCache } from "lru-cache";
import type { Pack } from "../../../shared/engine/packs.ts";
import { must } from "../../../shared/util/collections.ts";
import type { Database } from "../../store/schema.ts";
import type { Match } from "../model/match.ts";

/** By the id of a version, which never changes. Its matches share one copy, and every cache that is keyed by it. */
const known = new LRUCache<string, Pack>({ maxSize: 16_000_000 });

/** As JSON, without its credits. It is there while the version is published or any match has it. */
export async function readDocument(db: Database, id: string): Promise<string> {
  const query = db.selectFrom("pack_documents").select("document").where("pack", "=", id);
  return (await query.executeTakeFirstOrThrow()).document;
}

/** It was checked when it was published. */
export async function loadPack(db: Database, id: string): Promise<Pack> {
  const kept = known.get(id);
  if (kept) return kept;
  const document = await readDocument(db, id);
  const pack = JSON.parse(document);
  known.set(id, pack, { size: document.length });
  return pack;
}

/** Part of the write that ends a match, so that neither a crash nor a second node can lose or repeat it. */
export async function countPlay(
  db: Database,
  { game, options, table, metadata: { pack } }: Match,
): Promise<void> {
  if (!pack || !table || game.result(table)?.aborted) return;
  const { mission, difficulty, isWon } = must(game.packPlay, `pack plays of ${game.id}`)(options, table);
  const [scored, wins] = [Number(isWon !== undefined), Number(isWon === true)];
  await db
    .updateTable("packs")
    .set((eb) => ({
      plays: eb("plays", "+", 1),
      scored: eb("scored", "+", scored),
      wins: eb("wins", "+", wins),
    }))
    .where("id", "=", pack)
    .execute();
  await db
    .insertInto("pack_results")
    .values({ pack, mission, difficulty, plays: 1, scored, wins })
    .onConflict((conflict) =>
      conflict.columns(["pack", "mission", "difficulty"]).doUpdateSet((eb) => ({
        plays: eb("pack_results.plays", "+", 1),
        scored: eb("pack_results.scored", "+", scored),
        wins: eb("pack_results.wins", "+", wins),
      })),
    )
    .execute();
}
