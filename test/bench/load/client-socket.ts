import { once } from "node:events";
import { WebSocket } from "ws";

/**
 * One client's socket. It decodes as little as it can, so that the load keeps ahead of the server.
 * `onFrame(frame, client)` knows the server's protocol, and calls `updated`, `answered` or `failed`.
 */
export class ClientSocket {
  updated = () => {};
  answered = () => {};
  #error;
  #onError = () => {};
  #tcp;

  constructor(url, onFrame) {
    this.socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    this.socket.once("upgrade", ({ socket }) => {
      this.#tcp = socket;
    });
    this.socket.on("message", (frame) => onFrame(frame, this));
    this.socket.on("error", (error) => this.failed(error));
    this.socket.on("close", (code, reason) => this.failed(new Error(`A socket closed: ${code} ${reason}`)));
  }

  /** All that the server has sent over TCP, the WebSocket's framing included. */
  get bytes() {
    return this.#tcp.bytesRead;
  }

  /** For a server whose update is also its answer to the mover. */
  updatedAndAnswered() {
    this.updated();
    this.answered();
  }

  failed(error) {
    this.#error ??= error;
    this.#onError(error);
  }

  /** Resolves at the next `updated` or `answered`. A client waits for one thing at a time. */
  next(signal) {
    return new Promise((resolve, reject) => {
      this[signal] = resolve;
      this.onError(reject);
    });
  }

  onError(listener) {
    this.#onError = listener;
    if (this.#error) listener(this.#error);
  }

  async close() {
    if (this.socket.readyState === WebSocket.CLOSED) return;
    this.socket.close();
    await once(this.socket, "close");
  }
}
