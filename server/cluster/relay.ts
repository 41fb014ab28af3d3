import type { IncomingMessage } from "node:http";
import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { matchMaker } from "@colyseus/core";
import { log } from "../log.ts";
import { LEASE_MS, type Members } from "./members.ts";

/** A node that has taken over a dead one's address would otherwise pass its sockets on to itself for ever. */
const RELAYED = "x-holdout-relayed";

/** The node that a socket is for, if that is another. Colyseus names it first in the path. */
export function otherNodeOf({ url = "", headers }: IncomingMessage): string | undefined {
  const node = /^\/([\w-]{1,40})\/[\w-]+\?/.exec(url)?.[1];
  return node === matchMaker.processId || headers[RELAYED] ? undefined : node;
}

/** A balancer that got no answer at all would blame this node, which is well. */
const GONE = "HTTP/1.1 410 Gone\r\nConnection: close\r\n\r\n";

/** Passes sockets on to the node that has their room, so that a balancer need know nothing of rooms. */
export class Relay {
  readonly #members: Members;
  readonly #nodeOf = new Map<Socket, string>();

  constructor(members: Members) {
    this.#members = members;
  }

  async pass(node: string, request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const onward = new Socket().setNoDelay();
    this.#nodeOf.set(onward, node);
    const hangUp = () => onward.destroy();
    socket.on("error", hangUp).once("close", hangUp);
    onward.once("close", () => {
      this.#nodeOf.delete(onward);
      socket.end(onward.bytesRead === 0 ? GONE : "", () => socket.destroy());
    });

    const address = await this.#members.addressOf(node).catch(() => undefined);
    if (!address || onward.destroyed) return void hangUp();
    onward.on(
      "error",
      ({ message }) =>
        onward.bytesRead === 0 && log.warn({ node, address }, `A node cannot be reached: ${message}`),
    );
    onward.setTimeout(LEASE_MS, () => onward.destroy(new Error("it did not answer")));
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
  const lines = Object.entries({ ...headers, [RELAYED]: 1 }).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
}
