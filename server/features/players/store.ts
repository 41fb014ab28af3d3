import type { Player } from "../../../shared/protocol/match.ts";
import { unfinishedSeats } from "../../match/store/player-matches.ts";
import type { Caller } from "../../services.ts";
import type { Database } from "../../store/schema.ts";
import { insertDevice, type NewDevice, revokeDevices } from "./device-store.ts";

export function insertPlayer(
  db: Database,
  { id, name }: Player,
  device: NewDevice,
  now: number,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction.insertInto("players").values({ id, name, created_at: now }).execute();
    await insertDevice(transaction, id, device, now);
  });
}

export function playerById(db: Database, id: string): Promise<Player | undefined> {
  return db.selectFrom("players").select(["id", "name"]).where("id", "=", id).executeTakeFirst();
}

export async function callerByDevice(
  db: Database,
  device: string,
): Promise<(Caller & { usedAt: number | null }) | undefined> {
  const row = await db
    .selectFrom("credentials")
    .innerJoin("players", "players.id", "credentials.player")
    .select(["id", "name", "used_at"])
    .where("hash", "=", device)
    .where("kind", "=", "token")
    .executeTakeFirst();
  return row && { player: { id: row.id, name: row.name }, device, usedAt: row.used_at };
}

/** Resolves with the codes of the unfinished matches where the player's seat still has another name. */
export async function updateName(db: Database, { id, name }: Player): Promise<string[]> {
  await db.updateTable("players").set({ name }).where("id", "=", id).execute();
  const stale = await unfinishedSeats(db, id).select("match").where("name", "!=", name).execute();
  return stale.map(({ match }) => match);
}

/** Does nothing unless the device is that player's. */
export function deleteDevice(db: Database, player: string, device: string, now: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockPlayer(transaction, player);
    await revokeDevices(transaction, player, "signed-out", now, (row) => row("hash", "=", device));
  });
}

/** The delete cascades to passes, subscriptions, saved lineups, drafts and ratings. */
export function deletePlayer(
  db: Database,
  id: string,
  reason: "deleted" | "removed",
  now: number,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockPlayer(transaction, id);
    await revokeDevices(transaction, id, reason, now);
    await transaction.deleteFrom("players").where("id", "=", id).execute();
  });
}

/**
 * Locks the player's row until the transaction ends, by an update that changes nothing, which works in both
 * databases. Resolves with whether the player exists.
 */
export async function lockPlayer(transaction: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable("players")
    .set(({ ref }) => ({ name: ref("name") }))
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
