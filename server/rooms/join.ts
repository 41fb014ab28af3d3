import { type Client, type IRoomCache, matchMaker } from "@colyseus/core";
import { type Refusal, Refused, refuse } from "../../shared/engine/refusal.ts";
import type { RoomMessages } from "../../shared/protocol/match.ts";
import { must } from "../../shared/util/collections.ts";
import { checkAccess } from "../match/model/guards.ts";
import { type Match, seatOf } from "../match/model/match.ts";
import type { Limits } from "../platform/limits/limits.ts";

export const MATCH_ROOM = "match";

/** Who is behind a connection. The join route authenticates it, and the reservation carries it to the room. */
export interface Visitor {
  /** The key for limits by address. */
  readonly address: string;
  /** These three are absent for a spectator who gave no name. */
  readonly player?: string;
  readonly name?: string;
  readonly device?: string;
}

/** Set once a connection has passed the join checks. */
interface ConnectionState {
  unanswered: number;
}

/** One connection to a match's room. */
export type MatchClient = Client<{ auth: Visitor; userData: ConnectionState; messages: RoomMessages }>;

export function visitorOf({ auth }: MatchClient): Visitor {
  return must(auth, "visitor");
}

function isSpectator(match: Match, { player }: Visitor): boolean {
  return player !== match.host && seatOf(match, player) === undefined;
}

/** Why `visitor` may not join those who are `connected`, if so. Spectators never keep a player out. */
export function checkEntry(
  limits: Limits,
  match: Match,
  connected: readonly Visitor[],
  visitor: Visitor,
): Refusal | undefined {
  const denied = checkAccess(match, visitor.player);
  if (denied) return denied;

  if (!isSpectator(match, visitor)) {
    const most = limits.most("tabsPerSeat");
    return connected.filter(({ player }) => player === visitor.player).length >= most
      ? refuse("too-many", `You have this table open ${most} times, which is the most. Close one of them`)
      : undefined;
  }
  const most = limits.most("spectatorsPerMatch");
  return connected.filter((other) => isSpectator(match, other)).length >= most
    ? refuse("table-full", `This table has ${most} spectators, which is the most. Try again later`)
    : undefined;
}

export const NODE_UNREACHABLE = refuse(
  "store-down",
  "Part of the server cannot be reached just now. Try again in a moment",
);

const opening = new Map<string, Promise<IRoomCache>>();

async function findOrOpen(name: string, code: string): Promise<IRoomCache> {
  return (await matchMaker.getRoomById(code)) ?? matchMaker.createRoom(name, { code });
}

/** Concurrent joins share one attempt to open the room. */
function roomFor(name: string, code: string): Promise<IRoomCache> {
  const room = opening.get(code) ?? findOrOpen(name, code).finally(() => opening.delete(code));
  opening.set(code, room);
  return room;
}

/** Reserves a connection to the one room with this id, on whichever node. Opens the room if need be. */
export async function reserveConnection(name: string, id: string, auth: object) {
  const room = await roomFor(name, id);
  // This fails if the room's node does not answer. A retry works once it does, or once its lease has expired.
  return matchMaker.reserveSeatFor(room, {}, auth).catch(() => Promise.reject(new Refused(NODE_UNREACHABLE)));
}
