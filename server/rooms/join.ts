import { type IRoomCache, matchMaker } from "@colyseus/core";
import { type Refusal, Refused, refuse } from "../../shared/engine/refusal.ts";
import { checkAccess } from "../match/model/guards.ts";
import { type Match, seatOf } from "../match/model/match.ts";
import type { Limits } from "../platform/limits/limits.ts";
import type { Visitor } from "./presence.ts";

export function isSpectator(match: Match, { player }: Visitor): boolean {
  return player !== match.host && seatOf(match, player) === undefined;
}

/** May one more connection join those that are `inside`? Spectators never count against a player. */
export function checkEntry(
  limits: Limits,
  match: Match,
  inside: readonly Visitor[],
  visitor: Visitor,
): Refusal | undefined {
  const unwelcome = checkAccess(match, visitor.player);
  if (unwelcome) return unwelcome;

  if (!isSpectator(match, visitor)) {
    const most = limits.most("tabsOfSeat");
    return inside.filter(({ player }) => player === visitor.player).length >= most
      ? refuse("too-many", `You have this table open ${most} times, which is the most. Close one of them`)
      : undefined;
  }
  const most = limits.most("spectatorsOfMatch");
  if (inside.filter((other) => isSpectator(match, other)).length >= most)
    return refuse("table-full", `This table has ${most} spectators, which is the most. Try again later`);
  return limits.spectators.of(visitor.address) >= limits.most("spectatorsAtAddress")
    ? refuse("too-many", "Too many pages on your network are watching tables. Close some of them")
    : undefined;
}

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
