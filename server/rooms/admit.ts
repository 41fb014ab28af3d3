import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Visitor } from "./crowd.ts";

export const MATCH_ROOM = "match";

const opening = new Map<string, Promise<IRoomCache>>();

async function findOrOpen(code: string): Promise<IRoomCache> {
  return (await matchMaker.getRoomById(code)) ?? matchMaker.createRoom(MATCH_ROOM, { code });
}

/** Visitors who arrive together share one attempt to open the room. */
function roomFor(code: string): Promise<IRoomCache> {
  const room = opening.get(code) ?? findOrOpen(code).finally(() => opening.delete(code));
  opening.set(code, room);
  return room;
}

/** Reserves a connection to a match's room, and opens the room if it is closed. */
export async function admit(code: string, visitor: Visitor) {
  return matchMaker.reserveSeatFor(await roomFor(code), {}, visitor);
}
