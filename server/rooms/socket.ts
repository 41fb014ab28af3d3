import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import { flush, post } from "./outbox.ts";

/** A socket is pinged after this long without a message. A proxy in front may count on it: see deploy/nginx.conf. */
export const PING_MS = 2_500;
const MOST_UNANSWERED_PINGS = 3;

/** A WebSocket that spends as few system calls as it can, since they are most of an action's cost. */
export class RoomSocket extends WebSocket {
  declare readonly _socket: Duplex;
  #unanswered = 0;
  /** Colyseus would ping every socket in one go, and thousands of them would hold up every match. */
  readonly #pinging = setInterval(() => this.#checkAlive(), PING_MS).unref();

  /** Whether it has been quiet for long enough to be pinged, and has not answered yet. */
  get isSilent(): boolean {
    return this.#unanswered > 0;
  }

  override emit(event: string | symbol, ...parts: unknown[]): boolean {
    if (event === "pong" || event === "message") this.#unanswered = 0;
    if (event === "message") this.#pinging.refresh();
    else if (event === "close") clearInterval(this.#pinging);
    return super.emit(event, ...parts);
  }

  /** Colyseus sends only binary messages, and asks to be called back only for its last. */
  override send(message: Uint8Array, options?: unknown, sent?: unknown): void {
    if (this.readyState === WebSocket.OPEN && !sent) {
      post(this._socket, message);
    } else {
      flush(this._socket);
      super.send(message, options as object, sent as () => void);
    }
  }

  override close(code?: number, reason?: string | Buffer): void {
    flush(this._socket);
    super.close(code, reason);
  }

  #checkAlive(): void {
    if (this.#unanswered++ < MOST_UNANSWERED_PINGS) this.ping();
    else this.terminate();
  }
}
