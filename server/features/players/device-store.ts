import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { MAX_DEVICES, type SignOutReason } from "../../../shared/protocol/devices.ts";
import { recordRemoval } from "../../match/store/removals.ts";
import { hasRows } from "../../store/queries.ts";
import type { Database, Schema } from "../../store/schema.ts";

/*
 * A device is a row of `credentials` of the kind "token", and its id is that token's hash. Functions that take
 * a `transaction` need the player to be locked in it.
 */

export interface NewDevice {
  readonly id: string;
  readonly label: string | null;
}

type Filter = (row: ExpressionBuilder<Schema, "credentials">) => Expression<SqlBool>;

const devices = (db: Database, player: string) =>
  db.selectFrom("credentials").where("player", "=", player).where("kind", "=", "token");

const byLastUse = (db: Database, player: string) =>
  devices(db, player)
    .orderBy("used_at", (order) => order.desc().nullsLast())
    .orderBy("hash");

export function devicesOf(db: Database, player: string) {
  return byLastUse(db, player)
    .select(["hash as id", "label", "created_at as addedAt", "used_at as usedAt"])
    .execute();
}

export function hasDevice(db: Database, player: string, id: string): Promise<boolean> {
  return hasRows(devices(db, player).where("hash", "=", id));
}

export async function insertDevice(
  transaction: Database,
  player: string,
  { id, label }: NewDevice,
  now: number,
): Promise<void> {
  await transaction
    .insertInto("credentials")
    .values({ hash: id, player, kind: "token", label, created_at: now, used_at: now })
    .execute();
}

/** Evicts the least recently used. Refusing instead would lock out a player whose devices are all lost. */
export function makeRoomForDevice(transaction: Database, player: string, now: number): Promise<void> {
  const kept = byLastUse(transaction, player)
    .select("hash")
    .limit(MAX_DEVICES - 1);
  return revokeDevices(transaction, player, "displaced", now, (row) => row("hash", "not in", kept));
}

/** A token that predates labels gets one here. */
export async function markUsed(db: Database, { id, label }: NewDevice, now: number): Promise<void> {
  await db
    .updateTable("credentials")
    .set(({ fn, val }) => ({ used_at: now, label: fn.coalesce("label", val(label)) }))
    .where("hash", "=", id)
    .execute();
}

/** Signs out the player's devices that match, with their links and push subscriptions, and tells every node. */
export async function revokeDevices(
  transaction: Database,
  player: string,
  reason: SignOutReason,
  now: number,
  filter: Filter = (row) => row.and([]),
): Promise<void> {
  const chosen = devices(transaction, player).where(filter);
  const hashes = chosen.select("hash");
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto("revoked_tokens")
    .columns(["hash", "reason"])
    .expression(hashes.select((row) => row.val(reason).as("reason")))
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return;

  // A subscription from before migration 011 names no device, so it may belong to any token of that age.
  await transaction
    .deleteFrom("subscriptions")
    .where("player", "=", player)
    .where("device", "is", null)
    .where(({ exists }) => exists(hashes.where("created_at", "is", null)))
    .execute();
  await transaction
    .deleteFrom("credentials")
    .where("player", "=", player)
    .where((row) =>
      row.or([
        row("hash", "in", hashes),
        row("issuer", "in", hashes),
        row("kind", "=", "link").and("issuer", "is", null),
      ]),
    )
    .execute();
  await recordRemoval(transaction, [], now);
}

/** Those of these devices that have been signed out. */
export function revokedAmong(db: Database, ids: readonly string[]) {
  return db.selectFrom("revoked_tokens").select(["hash as id", "reason"]).where("hash", "in", ids).execute();
}
