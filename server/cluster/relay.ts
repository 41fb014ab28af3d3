import { type IncomingMessage, request as send } from "node:http";
import { Socket } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { matchMaker } from "@colyseus/core";
import type { NextFunction, Request, Response } from "express";
import { Refused } from "../../shared/engine/refusal.ts";
import { log } from "../platform/log.ts";
import { NODE_UNREACHABLE } from "../rooms/join.ts";
import type { Membership } from "./membership.ts";

/** Prevents loops: a node that reuses a dead one's address would otherwise relay its sockets to itself. */
export const RELAYED_HEADER = "x-holdout-relayed";

const ROOM_PATH = /^\/([\w-]{1,40})\/([\w-]+)\?/;

/** The node that a socket is for, if that is another. Colyseus names it first in the path. */
export function remoteNodeOf({ url = "", headers }: IncomingMessage): string | undefined {
  const node = ROOM_PATH.exec(url)?.[1];
  return node === matchMaker.processId || headers[RELAYED_HEADER] ? undefined : node;
}

/** With no answer at all, a balancer would blame this node. On a 404, deploy/nginx.conf tries another. */
const NOT_FOUND = "HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n";

const CONNECT_TIMEOUT_MS = 1_000;
/** Shorter than the proxy's own timeout. */
const ANSWER_TIMEOUT_MS = 3_000;

/** Pipes WebSocket connections to the node that has their room, so that a balancer need know nothing of rooms. */
export class Relay {
  readonly #membership: Membership;
  readonly #nodeOf = new Map<Socket, string>();
  readonly #onUnreachable: (node: string, roomId: string) => void;

  /** `onUnreachable` is called when no connection can be made to a node that has a lease. */
  constructor(membership: Membership, onUnreachable: (node: string, roomId: string) => void) {
    this.#membership = membership;
    this.#onUnreachable = onUnreachable;
  }

  async pass(node: string, request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const upstream = new Socket().setNoDelay();
    this.#nodeOf.set(upstream, node);
    const abort = () => upstream.destroy();
    socket.on("error", abort).once("close", abort);
    upstream.once("close", () => {
      this.#nodeOf.delete(upstream);
      socket.end(upstream.bytesRead === 0 ? NOT_FOUND : "", () => socket.destroy());
    });

    const address = await this.#membership.addressOf(node).catch(() => undefined);
    if (!address || upstream.destroyed) return void abort();
    let isConnected = false;
    upstream.on("error", ({ message }) => {
      if (upstream.bytesRead === 0) log.warn({ node, address }, `A node cannot be reached: ${message}`);
      if (!isConnected) this.#onUnreachable(node, ROOM_PATH.exec(request.url ?? "")?.[2] ?? "");
    });
    upstream.setTimeout(CONNECT_TIMEOUT_MS, () => upstream.destroy(new Error("it did not answer")));
    upstream.once("connect", () => {
      isConnected = true;
      upstream.setTimeout(ANSWER_TIMEOUT_MS);
    });
    upstream.once("data", () => upstream.setTimeout(0));

    const [, host = "", port] = /^\[?(.*?)\]?:(\d+)$/.exec(address) ?? [];
    upstream.connect(Number(port), host).write(Buffer.concat([serializeHead(request), head]));
    socket.pipe(upstream).pipe(socket, { end: false });
  }

  /** Closes the sockets that lead to one node, or to any. A frozen node would never close them itself. */
  closeSockets(node?: string): void {
    for (const [upstream, to] of this.#nodeOf) if (node === undefined || to === node) upstream.destroy();
  }
}

function serializeHead({ method, url, headers }: IncomingMessage): Buffer {
  const lines = Object.entries({ ...headers, [RELAYED_HEADER]: 1 }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return Buffer.from(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
}

/** Reverse-proxies a request to the node at `address`. */
export function forward(address: string, request: Request, response: Response, next: NextFunction): void {
  const upstream = send(`http://${address}`, {
    method: request.method,
    path: request.originalUrl,
    // No keep-alive: a pooled one may be closed just as a POST is sent on it.
    agent: false,
    headers: {
      ...request.headers,
      connection: "close",
      [RELAYED_HEADER]: 1,
      // Overwritten with the values that this node resolved, since the other node trusts them.
      "x-forwarded-for": request.ip ?? "",
      "x-forwarded-proto": request.protocol,
      "x-forwarded-host": request.host ?? "",
    },
  });
  upstream.once("response", (reply) => {
    const { connection: _, ...headers } = reply.headers;
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, headers), () => {});
  });
  upstream.on("error", () =>
    response.headersSent ? response.destroy() : next(new Refused(NODE_UNREACHABLE)),
  );
  response.once("close", () => upstream.destroy());
  request.pipe(upstream);
}
