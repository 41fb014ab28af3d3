import type { SignInSecret } from "../../../shared/protocol/devices.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import type { Caller } from "../../services.ts";
import { hasRows } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import { hasDevice, insertDevice, makeRoomForDevice, type NewDevice } from "./device-store.ts";
import { lockPlayer } from "./store.ts";

export interface HashedPass {
  readonly kind: SignInSecret["kind"];
  readonly hash: string;
}

/** A player has one pass of each kind at most. Resolves with false if the caller has been signed out meanwhile. */
export function replacePass(
  db: Database,
  { player: { id: player }, device }: Caller,
  { kind, hash }: HashedPass,
  expiresAt: number | null,
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    // Without the lock, two concurrent calls would each miss the other's pass, and leave it valid.
    await lockPlayer(transaction, player);
    if (!(await hasDevice(transaction, player, device))) return false;
    // A link is revoked with the device that made it. A recovery code must outlive that device.
    const issuer = kind === "link" ? device : null;
    await transaction
      .deleteFrom("credentials")
      .where((row) => row.and({ player, kind }))
      .execute();
    await transaction
      .insertInto("credentials")
      .values({ hash, player, kind, issuer, expires_at: expiresAt })
      .execute();
    return true;
  });
}

export function ownerOf(db: Database, { kind, hash }: HashedPass, now: number): Promise<Player | undefined> {
  return db
    .selectFrom("credentials")
    .innerJoin("players", "players.id", "credentials.player")
    .select(["id", "name"])
    .where((row) => row.and({ hash, kind }))
    .where((row) => row("expires_at", "is", null).or("expires_at", ">", now))
    .executeTakeFirst();
}

/** Gives the pass's owner one more device. A link is deleted in the same transaction. */
export function redeemPass(
  db: Database,
  pass: HashedPass,
  device: NewDevice,
  now: number,
): Promise<Player | undefined> {
  return db.transaction().execute(async (transaction) => {
    const owner = await ownerOf(transaction, pass, now);
    if (!owner) return undefined;
    await lockPlayer(transaction, owner.id);
    // Another use, a sign-out or a deletion may have ended the pass before the lock was granted.
    if (!(await ownerOf(transaction, pass, now))) return undefined;
    if (pass.kind === "link")
      await transaction.deleteFrom("credentials").where("hash", "=", pass.hash).execute();
    await makeRoomForDevice(transaction, owner.id, now);
    await insertDevice(transaction, owner.id, device, now);
    return owner;
  });
}

export function hasRecoveryCode(db: Database, player: string): Promise<boolean> {
  return hasRows(db.selectFrom("credentials").where((row) => row.and({ player, kind: "recovery" })));
}

/** Whether the player has a saved lineup or draft, a rating, a published pack, or a seat in a daily or finished match. */
export async function hasSomethingToLose(db: Database, player: string): Promise<boolean> {
  const seats = db
    .selectFrom("seats")
    .innerJoin("matches", "matches.code", "seats.match")
    .where("seats.player", "=", player)
    .where((match) => match("matches.daily", "=", 1).or("matches.status", "=", "over"))
    .where((seat) => seat("seats.outcome", "is", null).or("seats.outcome", "!=", "aborted"));
  const hasAny = (table: "lineups" | "drafts" | "ratings") =>
    hasRows(db.selectFrom(table).where("player", "=", player));
  const packs = db.selectFrom("packs").where("author", "=", player).where("state", "=", "published");
  return (
    (await hasAny("lineups")) ||
    (await hasAny("drafts")) ||
    (await hasAny("ratings")) ||
    (await hasRows(packs)) ||
    hasRows(seats)
  );
}
