import type { Pass } from "../../shared/devices.ts";
import type { Player } from "../../shared/protocol.ts";
import { lockPlayer } from "./players.ts";
import type { Database } from "./tables.ts";

/** A pass as the store knows it. */
export interface HashedPass {
  readonly kind: Pass["kind"];
  readonly hash: string;
}

/** Links and recovery codes. A player has at most one of each. */
export class CredentialStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  replace(player: string, { kind, hash }: HashedPass, expiresAt: number | null): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      // Two at once would each miss the other's pass, and leave it alive.
      await lockPlayer(db, player);
      await db.deleteFrom("credentials").where("player", "=", player).where("kind", "=", kind).execute();
      await db.insertInto("credentials").values({ hash, player, kind, expires_at: expiresAt }).execute();
    });
  }

  async hasRecoveryCode(player: string): Promise<boolean> {
    const found = await this.#db
      .selectFrom("credentials")
      .select("hash")
      .where("player", "=", player)
      .where("kind", "=", "recovery")
      .executeTakeFirst();
    return found !== undefined;
  }

  owner(pass: HashedPass, now: number): Promise<Player | undefined> {
    return ownerOf(this.#db, pass, now);
  }

  /** Gives the pass's owner one more token. A link is spent by the same commit. */
  redeem(pass: HashedPass, tokenHash: string, now: number): Promise<Player | undefined> {
    return this.#db.transaction().execute(async (db) => {
      const owner = await ownerOf(db, pass, now);
      if (!owner) return undefined;
      if (pass.kind === "link") {
        // Two uses at once may both have found it, but only one can delete it.
        const spent = await db.deleteFrom("credentials").where("hash", "=", pass.hash).executeTakeFirst();
        if (spent.numDeletedRows === 0n) return undefined;
      }
      await db
        .insertInto("credentials")
        .values({ hash: tokenHash, player: owner.id, kind: "token" })
        .execute();
      return owner;
    });
  }
}

function ownerOf(db: Database, { kind, hash }: HashedPass, now: number): Promise<Player | undefined> {
  return db
    .selectFrom("credentials")
    .innerJoin("players", "players.id", "credentials.player")
    .select(["id", "name"])
    .where("hash", "=", hash)
    .where("kind", "=", kind)
    .where((row) => row("expires_at", "is", null).or("expires_at", ">", now))
    .executeTakeFirst();
}
