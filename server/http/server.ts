import { createServer, type RequestListener, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { refuse } from "../../shared/engine/refusal.ts";
import { Tally } from "../platform/limits/tally.ts";
import { PATIENCE_MS } from "../platform/limits/values.ts";
import type { Services } from "../services.ts";
import { SECOND_MS } from "../time/spans.ts";
import { networkOf, trustIn } from "./address.ts";
import { refuseConnection } from "./raw.ts";

const TOO_MANY = refuse("too-many", "Your network has too many connections open. Try again in a moment");

const FAULTS: Readonly<Record<string, readonly [status: number, reason: string]>> = {
  ERR_HTTP_REQUEST_TIMEOUT: [408, "The request took too long to arrive"],
  HPE_HEADER_OVERFLOW: [431, "The request's address and headers are too long"],
};

/** A server that no address can fill with connections that say nothing. */
export function createHttpServer(
  { config, limits }: Pick<Services, "config" | "limits">,
  app: RequestListener,
  patienceMs = PATIENCE_MS.request,
): Server {
  const isProxy = trustIn(config.trustedProxies);
  const most = limits.most("connectionsAtAddress");
  const open = new Tally();
  const releases = new WeakMap<Duplex, () => void>();
  const timeouts = { headersTimeout: patienceMs, requestTimeout: patienceMs };

  return (
    createServer({ ...timeouts, connectionsCheckingInterval: SECOND_MS }, app)
      .setTimeout(PATIENCE_MS.silence)
      .on("connection", (socket: Socket) => {
        if (isProxy(socket.remoteAddress ?? "", 0)) return;
        const address = networkOf(socket.remoteAddress);
        if (open.of(address) >= most) return refuseConnection(socket, 429, TOO_MANY);
        const release = open.hold(address);
        releases.set(socket.once("close", release), release);
      })
      // A room's socket may come by way of another node, so it is counted by its reservation instead.
      .on("upgrade", (_request, socket) => releases.get(socket)?.())
      .on("clientError", ({ code = "" }: NodeJS.ErrnoException, socket) => {
        const [status, reason] = FAULTS[code] ?? [400, "The request cannot be read as HTTP"];
        if (socket.writable) refuseConnection(socket, status, refuse("malformed", reason));
        else socket.destroy();
      })
  );
}

/**
 * Returns a function that destroys every connection. Node's `closeAllConnections` skips upgraded sockets, and
 * `close` waits for them: one that was relayed to another node would keep a stopping server alive.
 */
export function trackConnections(http: Server): () => void {
  const upgraded = new Set<Duplex>();
  http.on("upgrade", (_request, socket) => {
    upgraded.add(socket.once("close", () => upgraded.delete(socket)));
  });
  return () => {
    http.closeAllConnections();
    for (const socket of upgraded) socket.destroy();
  };
}
