import { getMessageBytes, Protocol, ResponseStatus } from "@colyseus/core";
import { WebSocket } from "ws";
import { refuse } from "../../shared/engine/refusal.ts";
import { FLOOD_FACTOR, SIZES, TIMEOUTS_MS } from "../platform/limits/values.ts";
import { logError } from "../platform/log.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import { screenFrame } from "./frames.ts";
import { RoomSocket } from "./socket.ts";

const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;

const TOO_FAST = refuse("too-many", "This page is sending too many messages. Wait a second and try again");

/**
 * The class of a server's sockets. It stands between the wire and Colyseus, for every room alike, and keeps
 * the wire's time, as pings do, and not the matches'.
 */
export function guardedSocket(messagesASecond: number): typeof WebSocket {
  return class GuardedSocket extends RoomSocket {
    #secondEndsAt = 0;
    #heard = 0;
    #hasJoined = false;
    /** Colyseus keeps all that a client is sent until it says that it has joined. */
    readonly #joining = setTimeout(() => this.terminate(), TIMEOUTS_MS.joining).unref();

    override emit(event: string | symbol, ...parts: unknown[]): boolean {
      if (event === "close") clearTimeout(this.#joining);
      // The client broke the protocol or the limit on size. It has been told so, and the log has no use for it.
      if (event === "error" && String((parts[0] as NodeJS.ErrnoException).code).startsWith("WS_ERR_"))
        return true;
      if (event === "ping" || event === "pong") this.#count();
      try {
        if (event === "message" && !this.#admits(parts[0] as Buffer)) return false;
        return super.emit(event, ...parts);
      } catch (error) {
        logError(error);
        this.close(INTERNAL_ERROR);
        return false;
      }
    }

    override send(message: Uint8Array, options?: unknown, sent?: unknown): void {
      // It would not read a farewell either. It can join again, and is then sent the match as it stands.
      if (this.bufferedAmount > SIZES.backlogBytes) this.terminate();
      super.send(message, options, sent);
    }

    #count(): void {
      const now = performance.now();
      if (now >= this.#secondEndsAt) {
        this.#secondEndsAt = now + SECOND_MS;
        this.#heard = 0;
      }
      if (++this.#heard > messagesASecond * FLOOD_FACTOR) this.#expel(TOO_FAST.message);
    }

    #admits(frame: Buffer): boolean {
      this.#count();
      if (this.readyState !== WebSocket.OPEN) return false;
      if (!this.#hasJoined) {
        this.#hasJoined = frame[0] === Protocol.JOIN_ROOM && frame.length === 1 && this.#isInRoom;
        if (this.#hasJoined) clearTimeout(this.#joining);
        else this.#expel("A connection must finish joining before it says anything else.");
        return this.#hasJoined;
      }

      const { requestId, fault } = screenFrame(frame);
      const refusal = this.#heard > messagesASecond ? TOO_FAST : fault;
      if (!refusal) return true;
      if (requestId === undefined) this.#expel(refusal.message);
      else this.send(getMessageBytes[Protocol.ROOM_RESPONSE](requestId, ResponseStatus.REJECTED, refusal));
      return false;
    }

    get #isInRoom(): boolean {
      return this.listenerCount("message") > 0;
    }

    #expel(reason: string): void {
      this.close(POLICY_VIOLATION, reason);
      // A flood is not read to its end.
      if (this.#heard > 2 * messagesASecond * FLOOD_FACTOR) this.terminate();
    }
  } as typeof WebSocket;
}
