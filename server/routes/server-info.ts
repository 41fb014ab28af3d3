import express, { type Router } from "express";
import { PROTOCOL_VERSION, type ServerInfo } from "../../shared/protocol.ts";
import { networkOrigin } from "../addresses.ts";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function serverInfoRoutes(): Router {
  return express.Router().get("/server", (request, response) => {
    // A host who plays on localhost needs another address for the link that friends get.
    const isLocal = LOOPBACK_HOSTS.includes(request.hostname);
    response.json({
      protocol: PROTOCOL_VERSION,
      networkOrigin: isLocal ? networkOrigin(request.socket.localPort) : undefined,
    } satisfies ServerInfo);
  });
}
