import type { Schema } from "@colyseus/schema";
import type { Room, SeatReservation } from "@colyseus/sdk";
import { signal } from "@preact/signals-core";
import { type Refusal, type RefusalCode, Refused, refuse } from "../shared/engine/refusal.ts";
import type { RoomMessages } from "../shared/protocol/match.ts";
import type { RoomPayload, RoomReply, RoomRequest } from "../shared/protocol/requests.ts";
import { Heartbeat } from "./heartbeat.ts";
import { isRefusal } from "./http.ts";
import { randomHex } from "./random.ts";
import { REQUEST_TIMEOUT_MS, retryDelay } from "./retry.ts";
import { dropRoom, enterRoom } from "./room.ts";
import { until } from "./until.ts";

export type MatchRoom = Room<unknown, Schema>;

/** How a connection gets in, each time. */
interface ConnectionOptions {
  readonly origin: string;
  reserve(): Promise<{ reservation: SeatReservation; player?: string | undefined }>;
  /** Is given each new room before its state or any of its messages arrive. */
  listen(room: MatchRoom): void;
}

/** Trying again would not help with these. */
const FINAL: readonly RefusalCode[] = [
  "unknown-table",
  "table-full",
  "malformed",
  "removed",
  "no-spectators",
];

const FAULT = refuse("server-error", "Something went wrong on the server");

/**
 * Keeps a connection to one table's room. A seat belongs to a player, not to a connection, so coming back
 * is simply joining again.
 */
export class Connection {
  /** Undefined between connections. */
  readonly room = signal<MatchRoom>();
  /** The id of the player that the room takes this connection for. Undefined for a nameless spectator. */
  readonly player = signal<string>();
  /** Whether a connection has failed or dropped, and none has replaced it yet. */
  readonly isReconnecting = signal(false);
  /** Why the last try to join failed, if the server said. */
  readonly joinRefusal = signal<Refusal>();
  /** Why it has closed for good, such as that the server will not let it in. */
  readonly closeReason = signal<Refusal>();

  readonly #way: ConnectionOptions;
  readonly #messages = new EventTarget();
  readonly #heartbeat = new Heartbeat();
  #isClosed = false;
  #retryNow?: () => void;

  constructor(way: ConnectionOptions) {
    this.#way = way;
    this.on("turnedAway", (reason) => this.closeWith(reason));
  }

  /** Resolves when the connection has closed for good. */
  async open(): Promise<void> {
    for (let failures = 0; !this.#isClosed; failures++) {
      try {
        await this.#visit();
        failures = 0;
      } catch (error) {
        this.joinRefusal.value = error instanceof Refused ? error.refusal : undefined;
        if (error instanceof Refused && FINAL.includes(error.refusal.code)) this.closeWith(error.refusal);
      }
      if (this.#isClosed) break;
      this.isReconnecting.value = true;
      await this.#backOff(failures);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#retryNow?.();
    this.room.peek()?.leave();
  }

  /** Closes for good, and says why. */
  closeWith(reason: Refusal): void {
    this.closeReason.value = reason;
    this.close();
  }

  /** Gives up the present connection for a new one. */
  rejoin(): void {
    const room = this.room.peek();
    if (room) dropRoom(room);
  }

  /** Hears one kind of the room's messages, across reconnections. Returns the way to stop. */
  on<M extends keyof RoomMessages>(type: M, listener: (message: RoomMessages[M]) => void): () => void {
    const hear = (event: Event) => listener((event as CustomEvent<RoomMessages[M]>).detail);
    this.#messages.addEventListener(type, hear);
    return () => this.#messages.removeEventListener(type, hear);
  }

  /** Asks until it is answered, across reconnections. Throws `Refused`. */
  async request<R extends RoomRequest>(name: R, payload: RoomPayload<R>): Promise<RoomReply<R>> {
    // The id lets the room tell a resend from a line that is repeated on purpose.
    const sent = name === "say" ? { id: randomHex(), ...payload } : payload;
    for (;;) {
      const room = await until(() => this.room.value);
      const timeoutMs = Math.max(REQUEST_TIMEOUT_MS, this.#heartbeat.timeoutMs);
      const deadline = setTimeout(() => this.rejoin(), timeoutMs);
      try {
        // Colyseus's own timeout must come later, as it would reject without a resend.
        return await room.request<RoomPayload<R>, RoomReply<R>>(name as string, sent, {
          timeout: 2 * timeoutMs,
        });
      } catch (error) {
        if (error instanceof Error && "reason" in error && isRefusal(error.reason)) {
          throw new Refused(error.reason);
        }
        if (room.connection.isOpen) throw new Refused(FAULT);
        await until(() => this.room.value !== room);
      } finally {
        clearTimeout(deadline);
      }
    }
  }

  /** Joins the room, and resolves when that connection ends. */
  async #visit(): Promise<void> {
    const { reservation, player } = await this.#way.reserve();
    const room = await enterRoom<Schema>(this.#way.origin, reservation, this.#heartbeat);
    room.onMessage("*", (type, detail) => {
      this.#messages.dispatchEvent(new CustomEvent(String(type), { detail }));
    });
    this.#way.listen(room);
    if (this.#isClosed) room.leave();

    this.player.value = player;
    this.room.value = room;
    this.isReconnecting.value = false;
    this.joinRefusal.value = undefined;
    await new Promise((resolve) => room.onLeave(resolve));
    this.room.value = undefined;
  }

  #backOff(failures: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, retryDelay(failures));
      this.#retryNow = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** A socket can look open long after a phone has slept or changed networks. */
  protected check(): void {
    this.#retryNow?.();
    this.#heartbeat.pingSoon();
  }
}
