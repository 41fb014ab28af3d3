import type { Server as HttpServer } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Services } from "../services.ts";

/** A longer message closes its connection, so there is room for an overlong text to be refused in words. */
const MAX_MESSAGE_BYTES = 64 * 1024;

export function createTransport(http: HttpServer, { cluster }: Services): WebSocketTransport {
  return new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }).attachToServer(http, {
    filter: (request) => !cluster.relays(request),
  });
}
