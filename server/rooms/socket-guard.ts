/*
 * The guards that Colyseus lacks. Its transport decodes any frame to any depth, buffers without limit for a
 * client that has stopped reading, and pings all sockets at once, which stalls a busy server. Its message
 * limit runs on the room's clock, which ticks once a minute here, and closes a socket without a reason.
 */

import { EventEmitter } from "node:events";
import type { Writable } from "node:stream";
import { type Client, CloseCode, getMessageBytes, Protocol, ResponseStatus } from "@colyseus/core";
import { WebSocket } from "ws";
import { refuse } from "../../shared/engine/refusal.ts";
import { FLOOD_FACTOR, SIZES, TIMEOUTS_MS } from "../platform/limits/values.ts";
import { logError } from "../platform/log.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import { screenFrame } from "./frames.ts";

/** A socket is pinged after this long without a message. The timeouts in deploy/nginx.conf depend on it. */
export const PING_MS = 2_500;
const MAX_MISSED_PINGS = 3;

const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;

const TOO_FAST = refuse("too-many", "This page is sending too many messages. Wait a second and try again");

/**
 * Wraps a WebSocket, and is what Colyseus holds as `client.ref`: it emits only the frames that pass. Its
 * timers use real time, not the injected clock, since they measure the network.
 */
export class GuardedSocket extends EventEmitter {
  readonly #socket: WebSocket;
  readonly #tcp: Writable;
  readonly #messagesPerSecond: number;
  readonly #pingTimer = setInterval(() => this.#ping(), PING_MS).unref();
  /** Colyseus queues all that it sends to a client until the client acknowledges the join. */
  readonly #joinTimer = setTimeout(() => this.terminate(), TIMEOUTS_MS.joining).unref();
  #handshake: "pending" | "sent" | "acknowledged" = "pending";
  #missedPings = 0;
  #windowEndsAt = 0;
  #framesInWindow = 0;

  /** `tcp` is the connection that `socket` was upgraded from. */
  constructor(socket: WebSocket, tcp: Writable, messagesPerSecond: number) {
    super();
    this.#socket = socket;
    this.#tcp = tcp;
    this.#messagesPerSecond = messagesPerSecond;
    socket
      .on("message", (frame: Buffer) => this.#receive(frame))
      .on("ping", () => this.#countFrame())
      .on("pong", () => {
        this.#missedPings = 0;
        this.#countFrame();
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        // These are the client's faults, such as an oversized frame, and ws has sent it the close code.
        if (!error.code?.startsWith("WS_ERR_")) logError(error);
      })
      .on("close", (code) => {
        clearInterval(this.#pingTimer);
        clearTimeout(this.#joinTimer);
        this.emit("close", code);
      });
  }

  get readyState(): number {
    return this.#socket.readyState;
  }

  get bufferedAmount(): number {
    return this.#socket.bufferedAmount;
  }

  /** Whether it has yet to answer the last ping. */
  get isSilent(): boolean {
    return this.#missedPings > 0;
  }

  send(frame: Uint8Array, _options?: object, onSent?: (error?: Error) => void): void {
    // The client has stopped reading, so skip the close frame. It gets the full state when it joins again.
    if (this.bufferedAmount > SIZES.backlogBytes) this.terminate();
    if (this.#handshake === "pending" && frame[0] === Protocol.JOIN_ROOM) this.#handshake = "sent";
    this.#corkForTick();
    // Copied, because Colyseus encodes the next patch into the same buffer while this one may still be queued.
    this.#socket.send(Buffer.from(frame), onSent);
    // Or a long burst would count as a backlog.
    if (this.#tcp.writableNeedDrain) this.#tcp.uncork();
  }

  close(code?: number, reason?: string): void {
    this.#socket.close(code, reason);
    // A flood or a shutdown may destroy the socket within this tick, which would discard what is corked.
    this.#tcp.uncork();
  }

  terminate(): void {
    this.#socket.terminate();
  }

  /** So that an action's events, patch and answer leave in one system call. */
  #corkForTick(): void {
    if (this.#tcp.writableCorked) return;
    this.#tcp.cork();
    process.nextTick(() => this.#tcp.uncork());
  }

  #receive(frame: Buffer): void {
    this.#missedPings = 0;
    this.#pingTimer.refresh();
    this.#countFrame();
    try {
      if (this.readyState === WebSocket.OPEN && this.#admits(frame)) this.emit("message", frame);
    } catch (error) {
      logError(error);
      this.close(INTERNAL_ERROR);
    }
  }

  /** A request that does not pass is refused. Any other frame that does not pass closes the socket. */
  #admits(frame: Buffer): boolean {
    if (this.#handshake !== "acknowledged") return this.#acknowledgesJoin(frame);
    const { requestId, fault } = screenFrame(frame);
    const refusal = this.#framesInWindow > this.#messagesPerSecond ? TOO_FAST : fault;
    if (!refusal) return true;
    if (requestId === undefined) this.close(POLICY_VIOLATION, refusal.message);
    else this.send(getMessageBytes[Protocol.ROOM_RESPONSE](requestId, ResponseStatus.REJECTED, refusal));
    return false;
  }

  #acknowledgesJoin(frame: Buffer): boolean {
    if (this.#handshake !== "sent" || frame.length !== 1 || frame[0] !== Protocol.JOIN_ROOM) {
      this.close(POLICY_VIOLATION, "A connection must finish joining before it says anything else.");
      return false;
    }
    this.#handshake = "acknowledged";
    clearTimeout(this.#joinTimer);
    return true;
  }

  #countFrame(): void {
    const now = performance.now();
    if (now >= this.#windowEndsAt) {
      this.#windowEndsAt = now + SECOND_MS;
      this.#framesInWindow = 0;
    }
    const frames = ++this.#framesInWindow;
    const flood = this.#messagesPerSecond * FLOOD_FACTOR;
    if (frames > flood) this.close(POLICY_VIOLATION, TOO_FAST.message);
    // The client has ignored the close frame, so stop reading from it.
    if (frames > 2 * flood) this.terminate();
  }

  #ping(): void {
    if (this.#missedPings++ < MAX_MISSED_PINGS) this.#socket.ping();
    else this.terminate();
  }
}

/** Closes a client's socket and takes it out of its room now. `leave` alone waits for the client's close frame. */
export function dropClient(client: Pick<Client, "leave" | "ref">, code: number = CloseCode.CONSENTED): void {
  client.leave(code);
  client.ref.emit("close", code);
}
