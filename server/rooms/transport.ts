import type { Server as HttpServer, IncomingMessage } from "node:http";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { refuse } from "../../shared/engine/refusal.ts";
import { refuseConnection } from "../http/server.ts";
import { SIZES } from "../platform/limits/values.ts";
import type { Services } from "../services.ts";
import { guardedSocket } from "./socket-guard.ts";

/** No more than this: Colyseus would also take a token to reconnect with, and echo on a socket with no room. */
const ROOM_PATH = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;

/** The same whether or not the room is there, so that a socket is no way to try codes. */
const NOT_RESERVED = refuse("unknown-route", "No connection is reserved at that address. Join again");

function isReserved({ url = "" }: IncomingMessage): boolean {
  const [, roomId, sessionId] = ROOM_PATH.exec(url) ?? [];
  if (!roomId || !sessionId) return false;
  // The rooms are kept in a plain object, where "constructor" finds something too.
  return matchMaker.getLocalRoomById(roomId)?.hasReservedSeat?.(sessionId) ?? false;
}

export function createTransport(http: HttpServer, services: Services): WebSocketTransport {
  return new WebSocketTransport({
    noServer: true,
    // Each socket pings for itself.
    pingInterval: 0,
    maxPayload: SIZES.messageBytes,
    WebSocket: guardedSocket(services.limits.most("messagesASecond")),
  }).attachToServer(http, {
    filter(request) {
      if (services.cluster.relays(request)) return false;
      if (isReserved(request)) return true;
      refuseConnection(request.socket, 404, NOT_RESERVED);
      return false;
    },
  });
}
