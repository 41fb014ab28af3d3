import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { matchMaker } from "@colyseus/core";
import { proxyUpgrade } from "httpxy";
import { LEASE_MS, type Members } from "./members.ts";

/** A node that has taken over a dead one's address would otherwise pass its sockets on to itself for ever. */
const RELAYED = "x-holdout-relayed";

/** The node that a socket is for, if that is another. Colyseus names it first in the path. */
export function otherNodeOf({ url = "", headers }: IncomingMessage): string | undefined {
  const node = /^\/([\w-]{1,40})\/[\w-]+\?/.exec(url)?.[1];
  return node === matchMaker.processId || headers[RELAYED] ? undefined : node;
}

/** Passes sockets on to the node that has their room, so that a balancer need know nothing of rooms. */
export class Relay {
  readonly #members: Members;
  readonly #nodeOf = new Map<Duplex, string>();

  constructor(members: Members) {
    this.#members = members;
  }

  async pass(node: string, request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const hangUp = () => socket.destroy();
    this.#nodeOf.set(socket, node);
    socket.on("error", hangUp).once("close", () => this.#nodeOf.delete(socket));
    try {
      const address = await this.#members.addressOf(node);
      if (!address || socket.destroyed)
        return void socket.end("HTTP/1.1 410 Gone\r\nConnection: close\r\n\r\n", hangUp);
      const options = { headers: { [RELAYED]: "1" }, xfwd: false, upgradeTimeout: LEASE_MS };
      const onward = await proxyUpgrade(`http://${address}`, request, socket, head, options);
      onward.on("error", hangUp).once("close", () => socket.end(hangUp));
      if (socket.destroyed) onward.destroy();
      else socket.once("close", () => onward.destroy());
    } catch {
      // The client joins again, and is then sent to whoever has the room.
      hangUp();
    }
  }

  /** Closes the sockets that lead to one node, or to any. A frozen node would never close them itself. */
  cut(node?: string): void {
    for (const [socket, to] of this.#nodeOf) if (node === undefined || to === node) socket.destroy();
  }
}
