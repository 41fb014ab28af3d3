import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET_BYTES = 1460;

/** One direction of a link. Its connections take turns, a packet at a time. */
class Line {
  bytes = 0;
  #freeAt = 0;

  constructor(delayMs, kilobitsPerSecond) {
    this.delayMs = delayMs;
    this.kilobitsPerSecond = kilobitsPerSecond;
  }

  async carry(from, to, notBefore = 0) {
    let delivered = Promise.resolve();
    const deliver = (at, step) => {
      delivered = delivered.then(() => until(at + this.delayMs)).then(step);
    };
    await until(notBefore);
    try {
      for await (const chunk of from.iterator({ destroyOnReturn: false })) {
        let readyAt = performance.now();
        for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
          const packet = chunk.subarray(start, start + PACKET_BYTES);
          // Counted from when the last packet left, so that a late timer costs no bandwidth.
          this.#freeAt = Math.max(this.#freeAt, readyAt) + (8 * packet.length) / this.kilobitsPerSecond;
          readyAt = this.#freeAt;
          deliver(readyAt, () => {
            this.bytes += packet.length;
            to.write(packet);
          });
          await until(readyAt);
        }
      }
      deliver(performance.now(), () => to.end());
    } catch {
      to.destroy();
    }
  }
}

function until(time) {
  const wait = time - performance.now();
  return wait > 0 ? sleep(wait) : undefined;
}

/**
 * A slow network in front of a port on loopback, for requests and sockets alike. A new connection costs a
 * round trip, as TCP's does. It has no loss and no slow start.
 */
export async function startLink(port, { roundTripMs = 0, kilobitsPerSecond = Infinity } = {}) {
  const [up, down] = [0, 1].map(() => new Line(roundTripMs / 2, kilobitsPerSecond));
  const sockets = [];
  const options = { noDelay: true, allowHalfOpen: true };
  const server = createServer(options, (client) => {
    const upstream = connect({ ...options, port, host: "127.0.0.1" });
    for (const socket of [client, upstream]) sockets.push(socket.on("error", () => {}));
    up.carry(client, upstream, performance.now() + roundTripMs);
    down.carry(upstream, client);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    port: server.address().port,
    /** So far, with headers and sockets' messages. */
    bytesDown: () => down.bytes,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
