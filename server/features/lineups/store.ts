import type { SavedLineup } from "../../../shared/protocol/players.ts";
import type { Database } from "../../store/schema.ts";
import { lockPlayer } from "../players/store.ts";

/** One player's saved lineups for one game. */
export interface LineupOwner {
  readonly player: string;
  readonly game: string;
}

function rowsOn(db: Database, owner: LineupOwner) {
  return db
    .selectFrom("lineups")
    .selectAll()
    .where((row) => row.and(owner))
    .orderBy("ordinal", "desc")
    .execute();
}

export class LineupStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The last saved comes first. */
  async on(owner: LineupOwner): Promise<SavedLineup[]> {
    return (await rowsOn(this.#db, owner)).map(({ name, lineup }) => ({ name, lineup: JSON.parse(lineup) }));
  }

  /** Replaces any of the same name. Saves nothing, and says so, if the shelf would hold more than `most`. */
  save(owner: LineupOwner, { name, lineup }: SavedLineup, most: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      // Two saves must not both take the last place.
      await lockPlayer(db, owner.player);
      const rows = await rowsOn(db, owner);
      if (rows.filter((row) => row.name !== name).length >= most) return false;
      const saved = { lineup: JSON.stringify(lineup), ordinal: (rows[0]?.ordinal ?? 0) + 1 };
      await db
        .insertInto("lineups")
        .values({ ...owner, name, ...saved })
        .onConflict((conflict) => conflict.columns(["player", "game", "name"]).doUpdateSet(saved))
        .execute();
      return true;
    });
  }

  async delete(owner: LineupOwner, name: string): Promise<void> {
    await this.#db
      .deleteFrom("lineups")
      .where((row) => row.and({ ...owner, name }))
      .execute();
  }
}
