import { createServer, type Server as HttpServer, type IncomingMessage } from "node:http";
import {
  defineServer,
  matchMaker,
  type RegisteredHandler,
  type Server,
  type ServerOptions,
} from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { refuse } from "../../shared/engine/refusal.ts";
import { refuseConnection } from "../http/server.ts";
import { SIZES } from "../platform/limits/values.ts";
import { log } from "../platform/log.ts";
import type { Services } from "../services.ts";
import { GuardedSocket } from "./socket-guard.ts";

/** Nothing looser: Colyseus would also accept a reconnection token, and echo on a socket with no room. */
const ROOM_PATH = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;

/** The same whether or not the room exists, so that sockets cannot be used to guess codes. */
const NOT_RESERVED = refuse("unknown-route", "No connection is reserved at that address. Join again");

function isReserved({ url = "" }: IncomingMessage): boolean {
  const [, roomId, sessionId] = ROOM_PATH.exec(url) ?? [];
  if (!roomId || !sessionId) return false;
  // Colyseus keeps its rooms in a plain object, where "constructor" finds something too.
  return matchMaker.getLocalRoomById(roomId)?.hasReservedSeat?.(sessionId) ?? false;
}

/** Takes the upgrades of `http` that have a reservation on this node, and wraps each socket in its guard. */
function createTransport(http: HttpServer, { cluster, limits }: Services): WebSocketTransport {
  class GuardedTransport extends WebSocketTransport {
    protected override onConnection(socket: WebSocket, request: IncomingMessage): Promise<void> {
      // The parameter is typed as a whole WebSocket, of which Colyseus uses only what the guard has.
      return super.onConnection(
        new GuardedSocket(socket, request.socket, limits.most("messagesPerSecond")) as never,
        request,
      );
    }
  }
  const transport = new GuardedTransport({ noServer: true, pingInterval: 0, maxPayload: SIZES.messageBytes });
  return transport.attachToServer(http, {
    filter(request) {
      if (cluster.relays(request)) return false;
      if (isReserved(request)) return true;
      refuseConnection(request.socket, 404, NOT_RESERVED);
      return false;
    },
  });
}

/** Starts Colyseus with the WebSockets of `http`, and none of its requests. */
export async function startColyseus(
  http: HttpServer,
  services: Services,
  options: ServerOptions & { rooms: Record<string, RegisteredHandler> },
): Promise<Server> {
  const transport = createTransport(http, services);
  // Colyseus binds its matchmaking routes to this server, which never listens. They would let anyone open any
  // room with any options, buffer a body of any size, and allow every origin. Our own routes reserve the seats.
  transport.server = createServer();
  const server = defineServer({
    ...options,
    transport,
    logger: log,
    greet: false,
    gracefullyShutdown: false,
  });
  await server.serverless();
  return server;
}
