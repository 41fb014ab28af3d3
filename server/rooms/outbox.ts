import type { Duplex } from "node:stream";
import { Sender } from "ws";

declare module "ws" {
  /** It is exported, but the package's types leave it out. */
  const Sender: { frame(data: Uint8Array, options: { fin: true; opcode: number }): Uint8Array[] };
}

const BINARY = { fin: true, opcode: 2 } as const;

/** The messages that wait for a socket. Sockets that were sent the same ones share the one batch. */
class Batch {
  readonly bytes: Buffer;
  readonly #next = new Map<object, Batch>();

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  /** It copies the message: a patch is a view of a buffer that the next patch overwrites. */
  followedBy(message: Uint8Array): Batch {
    let batch = this.#next.get(message);
    if (!batch) {
      batch = new Batch(Buffer.concat([this.bytes, ...Sender.frame(message, BINARY)]));
      this.#next.set(message, batch);
    }
    return batch;
  }
}

/** A batch is copied as it grows, so a long one is sent on its way. */
const MOST_BYTES = 16 * 1024;

const waiting = new Map<Duplex, Batch>();
let empty: Batch | undefined;

/**
 * Holds a message until the end of this tick. An action's events, patch and answer then leave in one system
 * call, and are framed once for the whole room.
 */
export function post(stream: Duplex, message: Uint8Array): void {
  if (!empty) {
    empty = new Batch(Buffer.alloc(0));
    process.nextTick(flushAll);
  }
  const batch = (waiting.get(stream) ?? empty).followedBy(message);
  waiting.set(stream, batch);
  if (batch.bytes.length > MOST_BYTES) flush(stream);
}

export function flush(stream: Duplex): void {
  const batch = waiting.get(stream);
  waiting.delete(stream);
  if (batch && stream.writable) stream.write(batch.bytes);
}

function flushAll(): void {
  empty = undefined;
  for (const stream of waiting.keys()) flush(stream);
}
