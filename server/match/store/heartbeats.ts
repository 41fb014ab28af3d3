import { insertIfAbsent, upsert } from "../../store/queries.ts";
import type { Database, Schema } from "../../store/schema.ts";
import { lastTimedActivity } from "./deadlines.ts";

export type Heartbeat = Schema["heartbeats"];

/** The name of a server that is in no cluster. */
export const SOLE_NODE = "";

export function latestHeartbeat(db: Database): Promise<Heartbeat | undefined> {
  return db
    .selectFrom("heartbeats")
    .selectAll()
    .orderBy("service_time", "desc")
    .orderBy("at", "desc")
    .limit(1)
    .executeTakeFirst();
}

export function heartbeatOf(db: Database, node: string): Promise<Heartbeat | undefined> {
  return db.selectFrom("heartbeats").selectAll().where("node", "=", node).executeTakeFirst();
}

export async function writeHeartbeat(db: Database, heartbeat: Heartbeat): Promise<void> {
  await upsert(db, "heartbeats", ["node"], [heartbeat]);
}

export async function deleteHeartbeatsBefore(db: Database, serviceTime: number): Promise<void> {
  await db.deleteFrom("heartbeats").where("service_time", "<", serviceTime).execute();
}

/**
 * Starts the service time of a store that has none. A store from before heartbeats holds calendar times, so it
 * starts at the last sign that a server was running, which leaves out the downtime since.
 */
export async function writeFirstHeartbeat(db: Database, now: number): Promise<Heartbeat> {
  const lastSign = Math.min((await lastTimedActivity(db)) ?? now, now);
  const heartbeat = { node: SOLE_NODE, service_time: lastSign, missed: 0, at: lastSign };
  await insertIfAbsent(db, "heartbeats", [{ ...heartbeat, at: now }]);
  return heartbeat;
}
