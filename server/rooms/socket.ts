import type { Duplex } from "node:stream";
import { WebSocket } from "ws";

/** A proxy in front may count on it: see deploy/nginx.conf. */
const PING_MS = 3_000;
const MOST_UNANSWERED_PINGS = 2;

const corked = new Set<Duplex>();

function uncorkAll(): void {
  for (const stream of corked) stream.uncork();
  corked.clear();
}

/** A WebSocket that spends as few system calls as it can, since they are most of an action's cost. */
export class RoomSocket extends WebSocket {
  declare readonly _socket: Duplex;
  #unanswered = 0;
  /** Colyseus would ping every socket in one go, and thousands of them would hold up every match. */
  readonly #pinging = setInterval(() => this.#checkAlive(), PING_MS).unref();

  override emit(event: string | symbol, ...parts: unknown[]): boolean {
    if (event === "pong") this.#unanswered = 0;
    else if (event === "close") clearInterval(this.#pinging);
    return super.emit(event, ...parts);
  }

  /** An action's events, its patch and its answer leave in one write. */
  override send(data: Uint8Array | readonly number[], ...rest: unknown[]): void {
    if (corked.size === 0) process.nextTick(uncorkAll);
    if (!corked.has(this._socket)) {
      corked.add(this._socket);
      this._socket.cork();
    }
    // A patch is a view of a buffer that the next patch overwrites, perhaps before this one has left.
    super.send(Buffer.isBuffer(data) ? data : Buffer.from(data), ...(rest as [object]));
  }

  #checkAlive(): void {
    if (this.#unanswered++ < MOST_UNANSWERED_PINGS) this.ping();
    else this.terminate();
  }
}
