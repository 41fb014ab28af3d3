import { isUtf8 } from "node:buffer";
import { Protocol } from "@colyseus/core";
import { type Refusal, Refused, refuse } from "../../shared/engine/refusal.ts";
import { SIZES } from "../platform/limits/values.ts";

const UNREADABLE = refuse("malformed", "That message cannot be read");
const TOO_DEEP = refuse("malformed", `A message can be nested at most ${SIZES.depth} deep`);

const MAX_KEY_BYTES = 64;
const SIGNALS: readonly number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/** MessagePack's tags for null, the booleans and the numbers up to a double, and the bytes that follow each. */
const SCALARS: Readonly<Record<number, number>> = {
  192: 0,
  194: 0,
  195: 0,
  202: 4,
  203: 8,
  204: 1,
  205: 2,
  206: 4,
  208: 1,
  209: 2,
  210: 4,
};

/** A MessagePack type. Tags `from` to `to` hold the length, and each `long` tag is followed by that many bytes of it. */
interface Family {
  readonly from: number;
  readonly to: number;
  readonly long: Readonly<Record<number, number>>;
}
const UINT: Family = { from: 0x00, to: 0x7f, long: { 204: 1, 205: 2, 206: 4 } };
const MAP: Family = { from: 0x80, to: 0x8f, long: { 222: 2, 223: 4 } };
const ARRAY: Family = { from: 0x90, to: 0x9f, long: { 220: 2, 221: 4 } };
const STRING: Family = { from: 0xa0, to: 0xbf, long: { 217: 1, 218: 2, 219: 4 } };

/** The client packs `undefined` as an extension, and names an object's keys once, as a numbered record. */
const EXTENSION = { tag: 0xd4, undefined: 0x00, record: 0x72, firstRecord: 0x40, lastRecord: 0x7f };

export interface Screened {
  /** Set if the frame is a request, and is readable as far as its id. */
  readonly requestId?: number;
  readonly fault?: Refusal;
}

/**
 * Scans a client's frame without decoding it, and accepts only values that JSON could express. Colyseus's
 * decoder would also build cycles, errors and regular expressions, to any depth.
 */
export function screenFrame(frame: Buffer): Screened {
  const reader = new FrameReader(frame);
  let requestId: number | undefined;
  try {
    const opcode = reader.uint(1);
    if (opcode === Protocol.ROOM_REQUEST) requestId = reader.length(UINT) ?? unreadable();
    if (opcode === Protocol.ROOM_REQUEST || opcode === Protocol.ROOM_DATA) {
      reader.key();
      if (!reader.isDone) reader.value(0);
    } else if (!SIGNALS.includes(opcode)) unreadable();
    return reader.isDone ? { requestId } : { requestId, fault: UNREADABLE };
  } catch (error) {
    if (error instanceof Refused) return { requestId, fault: error.refusal };
    throw error;
  }
}

function unreadable(): never {
  throw new Refused(UNREADABLE);
}

class FrameReader {
  readonly #bytes: Buffer;
  /** How many keys each record has. */
  readonly #records: number[] = [];
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.#at === this.#bytes.length;
  }

  uint(size: number): number {
    this.#skip(size);
    return this.#bytes.readUIntBE(this.#at - size, size);
  }

  /** Reads a length, or returns undefined without advancing if the next tag is of another family. */
  length({ from, to, long }: Family): number | undefined {
    const tag = this.#bytes[this.#at] ?? unreadable();
    if (tag >= from && tag <= to) return this.uint(1) - from;
    const size = long[tag];
    if (size === undefined) return undefined;
    this.#at++;
    return this.uint(size);
  }

  key(): void {
    const size = this.length(STRING) ?? unreadable();
    this.#skip(size);
    // Colyseus logs an error for a message type that is not UTF-8.
    if (size > MAX_KEY_BYTES || !isUtf8(this.#bytes.subarray(this.#at - size, this.#at))) unreadable();
  }

  value(depth: number): void {
    const text = this.length(STRING);
    const items = text ?? this.length(ARRAY);
    const entries = items ?? this.length(MAP);
    if (text !== undefined) this.#skip(text);
    else if (items !== undefined) this.#parts(items, depth);
    else if (entries !== undefined) this.#parts(entries, depth, true);
    else this.#other(depth);
  }

  #other(depth: number): void {
    const tag = this.uint(1);
    const fields = this.#records[tag];
    if (fields !== undefined) this.#parts(fields, depth);
    else if (tag === EXTENSION.tag) this.#extension(depth);
    // The tags that remain at either end of the range are fixints, which have no further bytes.
    else if (tag >= 0x80 && tag < 0xe0) this.#skip(SCALARS[tag] ?? unreadable());
  }

  #extension(depth: number): void {
    const kind = this.uint(1);
    const id = this.uint(1);
    if (kind === EXTENSION.undefined) return;
    if (kind !== EXTENSION.record || id < EXTENSION.firstRecord || id > EXTENSION.lastRecord) unreadable();
    const fields = this.length(ARRAY) ?? unreadable();
    for (let field = 0; field < fields; field++) this.key();
    this.#records[id] = fields;
    this.#parts(fields, depth);
  }

  /** Each part takes at least a byte, so a false count fails at the end of the frame. */
  #parts(count: number, depth: number, hasKeys = false): void {
    if (depth >= SIZES.depth) throw new Refused(TOO_DEEP);
    for (let part = 0; part < count; part++) {
      if (hasKeys) this.key();
      this.value(depth + 1);
    }
  }

  #skip(size: number): void {
    this.#at += size;
    if (this.#at > this.#bytes.length) unreadable();
  }
}
