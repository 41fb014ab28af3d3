import type { IncomingMessage } from "node:http";
import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { matchMaker } from "@colyseus/core";
import { log } from "../platform/log.ts";
import type { Membership } from "./membership.ts";

/** A node that has taken over a dead one's address would otherwise pass its sockets on to itself for ever. */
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
/** Under the proxy's wait for this node. */
const ANSWER_TIMEOUT_MS = 3_000;

/** Passes sockets on to the node that has their room, so that a balancer need know nothing of rooms. */
export class Relay {
  readonly #members: Membership;
  readonly #nodeOf = new Map<Socket, string>();
  readonly #onUnreachable: (node: string, roomId: string) => void;

  /** `onUnreachable` is called when no connection can be made to a node that has a lease. */
  constructor(members: Membership, onUnreachable: (node: string, roomId: string) => void) {
    this.#members = members;
    this.#onUnreachable = onUnreachable;
  }

  async pass(node: string, request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const onward = new Socket().setNoDelay();
    this.#nodeOf.set(onward, node);
    const hangUp = () => onward.destroy();
    socket.on("error", hangUp).once("close", hangUp);
    onward.once("close", () => {
      this.#nodeOf.delete(onward);
      socket.end(onward.bytesRead === 0 ? NOT_FOUND : "", () => socket.destroy());
    });

    const address = await this.#members.addressOf(node).catch(() => undefined);
    if (!address || onward.destroyed) return void hangUp();
    let isConnected = false;
    onward.on("error", ({ message }) => {
      if (onward.bytesRead === 0) log.warn({ node, address }, `A node cannot be reached: ${message}`);
      if (!isConnected) this.#onUnreachable(node, ROOM_PATH.exec(request.url ?? "")?.[2] ?? "");
    });
    onward.setTimeout(CONNECT_TIMEOUT_MS, () => onward.destroy(new Error("it did not answer")));
    onward.once("connect", () => {
      isConnected = true;
      onward.setTimeout(ANSWER_TIMEOUT_MS);
    });
    onward.once("data", () => onward.setTimeout(0));

    const [, host = "", port] = /^\[?(.*?)\]?:(\d+)$/.exec(address) ?? [];
    onward.connect(Number(port), host).write(Buffer.concat([headOf(request), head]));
    socket.pipe(onward).pipe(socket, { end: false });
  }

  /** Closes the sockets that lead to one node, or to any. A frozen node would never close them itself. */
  cut(node?: string): void {
    for (const [onward, to] of this.#nodeOf) if (node === undefined || to === node) onward.destroy();
  }
}

function headOf({ method, url, headers }: IncomingMessage): Buffer {
  const lines = Object.entries({ ...headers, [RELAYED_HEADER]: 1 }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return Buffer.from(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
}
