import type { Database } from "../../store/schema.ts";
import type { Match } from "../model/match.ts";

/** Those of these matches that the store says are not claimed by `node`. */
export async function notOwnedBy(db: Database, node: string, codes: readonly string[]): Promise<string[]> {
  if (codes.length === 0) return [];
  const rows = await db
    .selectFrom("matches")
    .select(["code", "affairs"])
    .where("code", "in", codes)
    .execute();
  return rows
    .filter(({ affairs }) => (JSON.parse(affairs) as Match["metadata"]).node !== node)
    .map(({ code }) => code);
}
