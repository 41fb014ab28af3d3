import type { Player } from "../../../shared/protocol/match.ts";
import type { Profile } from "../../../shared/protocol/ratings.ts";
import type { Database } from "../../store/schema.ts";
import { insertDevice, revokeDevices } from "./device-store.ts";

/** Who holds a token. */
export interface Caller {
  readonly player: Player;
  readonly device: string;
  readonly usedAt: number | null;
}

export class PlayerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add({ id, name }: Player, tokenHash: string, now: number, label: string | null = null): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.insertInto("players").values({ id, name, created_at: now }).execute();
      await insertDevice(db, id, { id: tokenHash, label }, now);
    });
  }

  /** Passes, subscriptions, saved lineups and ratings go with the row. */
  delete(id: string, reason: "deleted" | "removed", now: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await lockPlayer(db, id);
      await revokeDevices(db, id, reason, now);
      await db.deleteFrom("players").where("id", "=", id).execute();
    });
  }

  async rename({ id, name }: Player): Promise<void> {
    await this.#db.updateTable("players").set({ name }).where("id", "=", id).execute();
  }

  byId(id: string): Promise<Player | undefined> {
    return this.#db.selectFrom("players").select(["id", "name"]).where("id", "=", id).executeTakeFirst();
  }

  profile(id: string): Promise<Omit<Profile, "standings"> | undefined> {
    return this.#db
      .selectFrom("players")
      .select(["id", "name", "created_at as since"])
      .where("id", "=", id)
      .executeTakeFirst();
  }

  async byToken(tokenHash: string): Promise<Caller | undefined> {
    const row = await this.#db
      .selectFrom("credentials")
      .innerJoin("players", "players.id", "credentials.player")
      .select(["id", "name", "used_at"])
      .where("hash", "=", tokenHash)
      .where("kind", "=", "token")
      .executeTakeFirst();
    return row && { player: { id: row.id, name: row.name }, device: tokenHash, usedAt: row.used_at };
  }
}

/**
 * Holds off other writers of this player until the transaction ends. A write that changes nothing does that
 * in both databases. Says whether the player exists.
 */
export async function lockPlayer(transaction: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable("players")
    .set(({ ref }) => ({ name: ref("name") }))
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
