import { once } from "node:events";
import { createServer, type RequestListener, type Server, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type Refusal, refuse } from "../../shared/engine/refusal.ts";
import { OperatorError } from "../platform/errors.ts";
import { Tally } from "../platform/limits/concurrency.ts";
import { TIMEOUTS_MS } from "../platform/limits/values.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import type { Services } from "../services.ts";
import { networkOf, proxyTrust } from "./request.ts";

/** Writes an HTTP error straight to a socket that Express will not see, and closes it. */
export function refuseConnection(socket: Duplex, status: number, refusal: Refusal): void {
  const body = JSON.stringify(refusal);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.on("error", () => socket.destroy());
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}

const PORT_FAULTS: Record<string, string> = {
  EADDRINUSE: "is already in use",
  EACCES: "needs more rights than this user has",
};

/** With no `host`, it listens on every address. `settings` names where each came from, for the errors. */
export async function listen(
  http: Server,
  { port, host }: { readonly port: number; readonly host: string | undefined },
  settings: { readonly port: string; readonly host: string },
): Promise<void> {
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const fault = PORT_FAULTS[code];
    if (fault) throw new OperatorError(`Port ${port} ${fault}: set ${settings.port} to another one.`);
    if (host === undefined) throw error;
    throw new OperatorError(`${settings.host} names ${host}, where this machine cannot listen (${code}).`);
  }
}

const TOO_MANY = refuse("too-many", "Your network has too many connections open. Try again in a moment");

const FAULTS: Readonly<Record<string, readonly [status: number, reason: string]>> = {
  ERR_HTTP_REQUEST_TIMEOUT: [408, "The request took too long to arrive"],
  HPE_HEADER_OVERFLOW: [431, "The request's address and headers are too long"],
};

/** Limits the connections that an address holds, and the time that each may take or stay idle. */
export function createHttpServer(
  { config, limits }: Pick<Services, "config" | "limits">,
  app: RequestListener,
  timeoutMs = TIMEOUTS_MS.request,
): Server {
  const isProxy = proxyTrust(config.trustedProxies);
  const most = limits.most("connectionsPerAddress");
  const open = new Tally();
  const releases = new WeakMap<Duplex, () => void>();
  const timeouts = { headersTimeout: timeoutMs, requestTimeout: timeoutMs };

  return (
    createServer({ ...timeouts, connectionsCheckingInterval: SECOND_MS }, app)
      .setTimeout(TIMEOUTS_MS.idle)
      .on("connection", (socket: Socket) => {
        if (isProxy(socket.remoteAddress ?? "", 0)) return;
        const address = networkOf(socket.remoteAddress);
        if (open.of(address) >= most) return refuseConnection(socket, 429, TOO_MANY);
        const release = open.hold(address);
        releases.set(socket.once("close", release), release);
      })
      // A room's socket may be relayed by another node, so its room counts it, under the address that reserved it.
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
