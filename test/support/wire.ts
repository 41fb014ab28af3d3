import { once } from "node:events";
import { connect } from "node:net";
import { Protocol, ResponseStatus } from "@colyseus/core";
import { Packr, unpack } from "msgpackr";
import { WebSocket } from "ws";
import { call } from "./visitors.ts";

const packr = new Packr();

export const packed = (value) => Buffer.from(packr.pack(value));

/** A request as the client frames it, around a payload that is already bytes. */
export function requestFrame(type, payload = Buffer.alloc(0)) {
  return Buffer.concat([Buffer.from([Protocol.ROOM_REQUEST, 1]), packed(type), payload]);
}

export function nested(depth) {
  return Buffer.concat([Buffer.alloc(depth, 0x91), packed(null)]);
}

export function socketPath({ processId, roomId, sessionId }) {
  return `/${processId}/${roomId}?sessionId=${sessionId}`;
}

/** A connection to a room that sends whatever bytes it is given. */
export class Wire {
  #answer: ((answer: object) => void) | undefined;

  static async join(origin, code, player) {
    const { status, body } = await call(origin, "POST", `/tables/${code}/join`, { token: player?.token });
    if (status !== 200) throw Object.assign(new Error(body.message), { reason: body });
    const wire = await Wire.open(origin, body);
    wire.socket.send(Buffer.from([Protocol.JOIN_ROOM]));
    return wire;
  }

  /** One after another, so that no reservation lapses on a slow machine. */
  static async crowd(origin, code, count) {
    const wires = [];
    while (wires.length < count) wires.push(await Wire.join(origin, code));
    return wires;
  }

  /** Resolves when the room has spoken, and does not acknowledge it. */
  static async open(origin, reservation) {
    const wire = new Wire(new WebSocket(origin.replace("http", "ws") + socketPath(reservation)));
    [wire.greeting] = await once(wire.socket, "message");
    return wire;
  }

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) =>
      socket.once("close", (closed, reason) => resolve({ closed, message: String(reason) })),
    );
    this.closed.then((farewell) => this.#answer?.(farewell));
    socket.on("error", () => {});
    socket.on("message", (frame) => {
      if (frame[0] !== Protocol.ROOM_RESPONSE) return;
      // The request's number comes first, in 1 to 5 bytes.
      const at = 2 + ({ 204: 1, 205: 2, 206: 4 }[frame[1]] ?? 0);
      this.#answer?.(frame[at] === ResponseStatus.OK ? { ok: true } : unpack(frame.subarray(at + 1)));
    });
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Resolves with `{ ok }`, a refusal, or `{ closed, message }`. */
  ask(frame) {
    if (!this.isOpen) return this.closed;
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.socket.send(frame);
    });
  }

  leave() {
    this.socket.close();
    return this.closed;
  }
}

/** Sends bytes to the server's port, and resolves with `{ status, ...refusal }` as soon as it has answered. */
export function rawRequest(port, bytes) {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1");
    let heard = "";
    socket.on("error", () => {}).write(bytes);
    socket.on("data", (chunk) => {
      heard += chunk;
      if (heard.endsWith("}") || heard.startsWith("HTTP/1.1 101")) socket.destroy();
    });
    socket.on("close", () => {
      const body = /\r\n\r\n(\{.*\})$/s.exec(heard)?.[1];
      resolve({ status: Number(heard.split(" ")[1]), ...(body && JSON.parse(body)) });
    });
  });
}

export function upgradeTo(path) {
  const headers = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13";
  return `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`;
}
