import type { Match } from "../match/match.ts";
import type { Database } from "./tables.ts";

/** A rematch opens with its match's settings, but its host can then make it link-only. */
export async function hasUnlistedRematch(db: Database, { affairs }: Match): Promise<boolean> {
  if (affairs.rematch === undefined) return false;
  const rematch = await db
    .selectFrom("matches")
    .select("listed")
    .where("code", "=", affairs.rematch)
    .executeTakeFirst();
  return rematch?.listed !== 1;
}
