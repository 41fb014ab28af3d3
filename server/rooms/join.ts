import { type IRoomCache, matchMaker } from "@colyseus/core";
import { Refused, refuse } from "../../shared/engine/refusal.ts";
import type { Visitor } from "./presence.ts";

export const MATCH_ROOM = "match";

export const NODE_UNREACHABLE = refuse(
  "store-down",
  "Part of the server cannot be reached just now. Try again in a moment",
);

const opening = new Map<string, Promise<IRoomCache>>();

async function findOrOpen(name: string, code: string): Promise<IRoomCache> {
  return (await matchMaker.getRoomById(code)) ?? matchMaker.createRoom(name, { code });
}

/** Visitors who arrive together share one attempt to open the room. */
function roomFor(name: string, code: string): Promise<IRoomCache> {
  const room = opening.get(code) ?? findOrOpen(name, code).finally(() => opening.delete(code));
  opening.set(code, room);
  return room;
}

/** Reserves a connection to the one room with this id, on whichever node. It is opened if it is closed. */
export async function reserveSeat(name: string, id: string, auth: object) {
  const room = await roomFor(name, id);
  // It fails when that node does not answer. If it stays silent, its lease runs out.
  return matchMaker.reserveSeatFor(room, {}, auth).catch(() => Promise.reject(new Refused(NODE_UNREACHABLE)));
}

export function admit(code: string, visitor: Visitor) {
  return reserveSeat(MATCH_ROOM, code, visitor);
}
