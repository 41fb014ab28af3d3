import type { Schema } from "@colyseus/schema";
import { Client, CloseCode, type Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import { type Refusal, type RefusalCode, Refused, refuse } from "../../shared/refusal.ts";
import type { RoomPayload, RoomReplies, RoomRequest } from "../../shared/requests.ts";
import { outdated, requireSameBuild } from "./build.ts";
import { isRefusal } from "./http.ts";
import { currentIdentity } from "./identity.ts";
import { HEARTBEAT_MS, PATIENCE_MS, retryDelay } from "./patience.ts";
import { reserveConnection } from "./tables.ts";
import { until } from "./until.ts";

export type MatchRoom = Room<unknown, Schema>;

type Reply<R extends RoomRequest> = R extends keyof RoomReplies ? RoomReplies[R] : undefined;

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
  /** The id of the player that the room takes this browser for. Undefined until it has given a name. */
  readonly player = signal<string>();
  /** Whether a connection has failed or dropped, and none has replaced it yet. */
  readonly interrupted = signal(false);
  /** Why the last try to join failed, if the server said. */
  readonly obstacle = signal<Refusal>();
  /** Why the server will not let this browser in. */
  readonly turnedAway = signal<Refusal>();

  readonly #code: string;
  readonly #listen: (room: MatchRoom) => void;
  readonly #closed = new AbortController();
  #retryNow?: () => void;
  #pingDeadline?: ReturnType<typeof setTimeout>;

  /** `listen` is given each new room before any of its messages arrive. */
  constructor(code: string, listen: (room: MatchRoom) => void) {
    this.#code = code;
    this.#listen = listen;
  }

  async open(): Promise<void> {
    const { signal } = this.#closed;
    const check = () => this.#check();
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    const heartbeat = setInterval(check, HEARTBEAT_MS);

    for (let failures = 0; !signal.aborted && !outdated.peek(); failures++) {
      try {
        await this.#visit();
        failures = 0;
      } catch (error) {
        this.obstacle.value = error instanceof Refused ? error.refusal : undefined;
        if (error instanceof Refused && FINAL.includes(error.refusal.code)) {
          this.giveUp(error.refusal);
          break;
        }
      }
      this.interrupted.value = true;
      await this.#backOff(failures);
    }
    clearInterval(heartbeat);
  }

  close(): void {
    this.#closed.abort();
    this.room.peek()?.leave();
  }

  /** Closes for good, because the server will not have this browser. */
  giveUp(reason: Refusal): void {
    this.turnedAway.value = reason;
    this.close();
  }

  /** Gives up the present connection for a new one. */
  rejoin(): void {
    // With this code the SDK does not wait for the other end, which may be gone, to agree.
    this.room.peek()?.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }

  /** Asks until it is answered, across reconnections. Throws `Refused`. */
  async request<R extends RoomRequest>(name: R, payload: RoomPayload<R>): Promise<Reply<R>> {
    for (;;) {
      const room = await until(() => this.room.value);
      const deadline = setTimeout(() => this.rejoin(), PATIENCE_MS);
      try {
        return await room.request<RoomPayload<R>, Reply<R>>(name as string, payload);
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
    const identity = await currentIdentity();
    const reservation = await reserveConnection(this.#code, identity?.token);
    // After the reservation, which no later server would honour.
    await requireSameBuild();
    const room = await new Client(location.origin).consumeSeatReservation<Schema>(reservation);
    room.reconnection.enabled = false;
    this.#listen(room);
    if (this.#closed.signal.aborted) room.leave();

    this.player.value = identity?.id;
    this.room.value = room;
    this.interrupted.value = false;
    this.obstacle.value = undefined;
    await new Promise((resolve) => room.onLeave(resolve));
    this.#clearPing();
    this.room.value = undefined;
  }

  #backOff(failures: number): Promise<void> {
    return new Promise((resolve) => {
      this.#retryNow = resolve;
      setTimeout(resolve, retryDelay(failures));
    });
  }

  /** A socket can look open long after a phone has slept or changed networks. */
  #check(): void {
    this.#retryNow?.();
    const room = this.room.peek();
    if (!room || this.#pingDeadline) return;
    this.#pingDeadline = setTimeout(() => this.rejoin(), PATIENCE_MS);
    room.ping(() => this.#clearPing());
  }

  #clearPing(): void {
    clearTimeout(this.#pingDeadline);
    this.#pingDeadline = undefined;
  }
}
