import type { SignInSecret } from "../../../shared/protocol/devices.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import type { Database } from "../../store/schema.ts";
import { hasDevice, insertDevice, makeRoomForDevice, type NewDevice } from "./device-store.ts";
import { type Caller, lockPlayer } from "./store.ts";

/** A pass as the store knows it. */
export interface HashedPass {
  readonly kind: SignInSecret["kind"];
  readonly hash: string;
}

/** Links and recovery codes. A player has at most one of each. */
export class CredentialStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Resolves with false, and changes nothing, if the caller has been signed out meanwhile. */
  replace(
    { player: { id: player }, device }: Caller,
    { kind, hash }: HashedPass,
    expiresAt: number | null,
  ): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      // Two at once would each miss the other's pass, and leave it alive.
      await lockPlayer(db, player);
      if (!(await hasDevice(db, player, device))) return false;
      // A link ends with the device that made it. A recovery code is meant to outlive it.
      const issuer = kind === "link" ? device : null;
      await db.deleteFrom("credentials").where("player", "=", player).where("kind", "=", kind).execute();
      await db
        .insertInto("credentials")
        .values({ hash, player, kind, issuer, expires_at: expiresAt })
        .execute();
      return true;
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

  /** Whether the player has a saved lineup, a rating, or a seat in a daily or finished match. */
  async hasSomethingToLose(player: string): Promise<boolean> {
    const found = await this.#db
      .selectFrom("players")
      .select("id")
      .where("id", "=", player)
      .where(({ or, exists, selectFrom }) =>
        or([
          exists(selectFrom("lineups").select("player").where("player", "=", player)),
          exists(selectFrom("ratings").select("player").where("player", "=", player)),
          exists(
            selectFrom("seats")
              .innerJoin("matches", "matches.code", "seats.match")
              .select("seats.player")
              .where("seats.player", "=", player)
              .where((match) => match("matches.daily", "=", 1).or("matches.status", "=", "over"))
              .where((seat) => seat("seats.outcome", "is", null).or("seats.outcome", "!=", "aborted")),
          ),
        ]),
      )
      .executeTakeFirst();
    return found !== undefined;
  }

  owner(pass: HashedPass, now: number): Promise<Player | undefined> {
    return ownerOf(this.#db, pass, now);
  }

  /** Gives the pass's owner one more device. A link is spent by the same commit. */
  redeem(pass: HashedPass, device: NewDevice, now: number): Promise<Player | undefined> {
    return this.#db.transaction().execute(async (db) => {
      const owner = await ownerOf(db, pass, now);
      if (!owner) return undefined;
      await lockPlayer(db, owner.id);
      // Another use, a sign-out or a deletion may have ended the pass before the lock was granted.
      if (!(await ownerOf(db, pass, now))) return undefined;
      if (pass.kind === "link") await db.deleteFrom("credentials").where("hash", "=", pass.hash).execute();
      await makeRoomForDevice(db, owner.id, now);
      await insertDevice(db, owner.id, device, now);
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
