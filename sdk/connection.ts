import type { Schema } from "@colyseus/schema";
import { Client, type SeatReservation } from "@colyseus/sdk";
import { batch, signal } from "@preact/signals-core";
import { type Refusal, type RefusalCode, Refused, refuse } from "../shared/engine/refusal.ts";
import type { RoomMessages } from "../shared/protocol/match.ts";
import type { RoomPayload, RoomReply, RoomRequest } from "../shared/protocol/requests.ts";
import { retryDelay, until } from "./async.ts";
import { Heartbeat } from "./heartbeat.ts";
import { isRefusal } from "./http.ts";
import { randomHex } from "./random.ts";
import type { MatchRoom } from "./state.ts";

/** The life of a reservation. Colyseus sets no limit of its own. */
const HANDSHAKE_TIMEOUT_MS = 15_000;
/** The least time that a request is given before it is sent again on a new socket. */
const REQUEST_TIMEOUT_MS = 8_000;

/** Joining again would not help with these. */
const FINAL: readonly RefusalCode[] = [
  "unknown-table",
  "table-full",
  "malformed",
  "removed",
  "no-spectators",
];

const FAULT = refuse("server-error", "Something went wrong on the server");

interface ConnectionOptions {
  readonly origin: string;
  /** Called before each join. */
  reserve(): Promise<{ reservation: SeatReservation; player?: string | undefined }>;
  /** Called with each new room, before its state or any of its messages arrive. */
  onRoom?(room: MatchRoom): void;
  /** Called after each failed join, with the server's refusal if it gave one. It may close the connection. */
  onJoinFailed?(refusal: Refusal | undefined, failuresInARow: number): void;
}

/**
 * The one reconnect loop, for a match's room or a queue's. Colyseus's own reconnection is off: it needs the same
 * room in the same process, whereas a seat belongs to a player, who joins again on any node and after any restart.
 */
export class Connection<Messages = RoomMessages> {
  /** Undefined between sockets. */
  readonly room = signal<MatchRoom>();
  /** The id of the player that the room takes this connection for. Undefined for a nameless spectator. */
  readonly player = signal<string>();
  /** Whether a socket has failed or dropped, and none has replaced it yet. */
  readonly isReconnecting = signal(false);
  /** Why the last join failed, if the server said. */
  readonly joinRefusal = signal<Refusal>();
  /** Why it has closed for good, such as that the server will not let it in. */
  readonly closeReason = signal<Refusal>();

  readonly #options: ConnectionOptions;
  readonly #messages = new EventTarget();
  readonly #heartbeat = new Heartbeat();
  #isClosed = false;
  #skipBackoff?: () => void;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  /** Resolves when the connection has closed for good. */
  async open(): Promise<void> {
    for (let failures = 0; !this.#isClosed; ) {
      try {
        const stopPinging = this.#heartbeat.watch(await this.#join(), () => this.rejoin());
        await until(() => !this.room.value);
        stopPinging();
        failures = 0;
      } catch (error) {
        const refusal = error instanceof Refused ? error.refusal : undefined;
        failures++;
        this.joinRefusal.value = refusal;
        this.#options.onJoinFailed?.(refusal, failures);
        if (refusal && FINAL.includes(refusal.code)) this.closeWith(refusal);
      }
      if (this.#isClosed) break;
      this.isReconnecting.value = true;
      await this.#backOff(failures);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#skipBackoff?.();
    this.room.peek()?.leave();
  }

  closeWith(reason: Refusal): void {
    this.closeReason.value = reason;
    this.close();
  }

  /** Drops the socket for a new one. The other end may be gone, so this does not wait for the socket to close. */
  rejoin(): void {
    const room = this.room.peek();
    if (!room) return;
    room.leave(false);
    room.removeAllListeners();
    // Unlike a browser, `ws` delivers messages to a closing socket, and Colyseus warns of unhandled ones.
    room.onMessage("*", () => {});
    this.room.value = undefined;
  }

  /** Listens to one type of message, across reconnections. Returns a function that unsubscribes. */
  on<M extends keyof Messages & string>(type: M, listener: (message: Messages[M]) => void): () => void {
    const handle = (event: Event) => listener((event as CustomEvent<Messages[M]>).detail);
    this.#messages.addEventListener(type, handle);
    return () => this.#messages.removeEventListener(type, handle);
  }

  /** Sends a request to a match's room, and again on each new socket until it is answered. Throws `Refused`. */
  async request<R extends RoomRequest>(name: R, payload: RoomPayload<R>): Promise<RoomReply<R>> {
    // The id lets the room tell a resend from a line that is repeated on purpose.
    const sent = name === "say" ? { id: randomHex(), ...payload } : payload;
    for (;;) {
      const room = await until(() => this.room.value);
      try {
        return await this.#requestOn(room, name, sent);
      } catch (error) {
        if (error instanceof Error && "reason" in error && isRefusal(error.reason)) {
          throw new Refused(error.reason);
        }
        if (room.connection.isOpen) throw new Refused(FAULT);
        await until(() => this.room.value !== room);
      }
    }
  }

  /** Retries or pings at once. A socket can look open long after a phone has slept or changed networks. */
  protected probe(): void {
    this.#skipBackoff?.();
    this.#heartbeat.pingSoon();
  }

  /** Rejects as soon as `room` is dropped. Colyseus would wait for its socket to finish closing. */
  #requestOn<Reply>(room: MatchRoom, name: string, payload: unknown): Promise<Reply> {
    const timeoutMs = Math.max(REQUEST_TIMEOUT_MS, this.#heartbeat.timeoutMs);
    const deadline = setTimeout(() => this.rejoin(), timeoutMs);
    let unsubscribe: () => void;
    return new Promise<Reply>((resolve, reject) => {
      unsubscribe = this.room.subscribe((current) => current !== room && reject(new Error("Disconnected")));
      // Colyseus's own timeout must come later, as it would reject without a resend.
      room.request<unknown, Reply>(name, payload, { timeout: 2 * timeoutMs }).then(resolve, reject);
    }).finally(() => {
      clearTimeout(deadline);
      unsubscribe();
    });
  }

  async #join(): Promise<MatchRoom> {
    const { reservation, player } = await this.#options.reserve();
    const startedAt = performance.now();
    const room = await handshake(this.#options.origin, reservation);
    this.#heartbeat.recordRoundTrip(performance.now() - startedAt);
    room.onMessage("*", (type, message) => {
      if (type === "turnedAway") this.closeWith(message);
      this.#messages.dispatchEvent(new CustomEvent(String(type), { detail: message }));
    });
    room.onLeave(() => {
      this.room.value = undefined;
    });
    this.#options.onRoom?.(room);
    if (this.#isClosed) room.leave();

    batch(() => {
      this.player.value = player;
      this.room.value = room;
      this.isReconnecting.value = false;
      this.joinRefusal.value = undefined;
    });
    return room;
  }

  #backOff(failures: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, retryDelay(failures));
      this.#skipBackoff = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

function handshake(origin: string, reservation: SeatReservation): Promise<MatchRoom> {
  return new Promise((resolve, reject) => {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      reject(new Error("The room did not answer"));
    }, HANDSHAKE_TIMEOUT_MS);
    new Client(origin)
      .consumeSeatReservation<Schema>(reservation)
      .then((room) => {
        room.reconnection.enabled = false;
        if (isLate) room.leave(false);
        else resolve(room);
      }, reject)
      .finally(() => clearTimeout(timer));
  });
}
