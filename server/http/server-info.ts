import express, { type Request, type Router } from "express";
import { PROTOCOL_VERSION, type ServerInfo } from "../../shared/protocol/match.ts";
import { isLoopback, originsOf } from "../platform/addresses.ts";
import { readMachine } from "../platform/network-interfaces.ts";
import type { Services } from "../services.ts";

const FORWARDING_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];
const LOCALHOST = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?::(\d+))?$/;

/**
 * Whether a browser on this machine asked for localhost, and came straight to the server's own port. Behind a
 * proxy, a tunnel or a container's published port, the server's addresses are not the ones that visitors use.
 */
function isDirectFromLocalhost({ headers, socket }: Request): boolean {
  const [isLocalhost, port = 80] = LOCALHOST.exec(headers.host ?? "") ?? [];
  return (
    isLocalhost !== undefined &&
    Number(port) === socket.localPort &&
    isLoopback(socket.remoteAddress ?? "") &&
    !FORWARDING_HEADERS.some((name) => name in headers)
  );
}

export function serverInfoRoutes({ config }: Services): Router {
  return express.Router().get("/server", (request, response) => {
    const bound = { address: config.listenAddress ?? "::", port: request.socket.localPort ?? config.port };
    response.json({
      protocol: PROTOCOL_VERSION,
      publicOrigin: config.publicOrigin,
      // An operator who plays on localhost needs another address for the link that friends get.
      networkOrigin: isDirectFromLocalhost(request) ? originsOf(bound, readMachine()).network : undefined,
    } satisfies ServerInfo);
  });
}
