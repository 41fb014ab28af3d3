import type { SavedLineup } from "../../../shared/protocol/players.ts";
import { upsert } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import { lockPlayer } from "../players/store.ts";

/** One player's saved lineups for one game. */
export interface LineupOwner {
  readonly player: string;
  readonly game: string;
}

function rowsOf(db: Database, owner: LineupOwner) {
  return db
    .selectFrom("lineups")
    .selectAll()
    .where((row) => row.and(owner))
    .orderBy("ordinal", "desc")
    .execute();
}

/** The last saved comes first. */
export async function lineupsOf(db: Database, owner: LineupOwner): Promise<SavedLineup[]> {
  return (await rowsOf(db, owner)).map(({ name, lineup }) => ({ name, lineup: JSON.parse(lineup) }));
}

/** Replaces any of the same name. Resolves with false, and saves nothing, if there would be more than `most`. */
export function saveLineup(
  db: Database,
  owner: LineupOwner,
  { name, lineup }: SavedLineup,
  most: number,
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    // Two saves must not both take the last place.
    await lockPlayer(transaction, owner.player);
    const rows = await rowsOf(transaction, owner);
    if (rows.filter((row) => row.name !== name).length >= most) return false;
    const saved = { lineup: JSON.stringify(lineup), ordinal: (rows[0]?.ordinal ?? 0) + 1 };
    await upsert(transaction, "lineups", ["player", "game", "name"], [{ ...owner, name, ...saved }]);
    return true;
  });
}

export async function deleteLineup(db: Database, owner: LineupOwner, name: string): Promise<void> {
  await db
    .deleteFrom("lineups")
    .where((row) => row.and({ ...owner, name }))
    .execute();
}
