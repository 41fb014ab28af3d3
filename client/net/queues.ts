import type { SeatReservation } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import { Heartbeat } from "../../sdk/heartbeat.ts";
import { retryDelay } from "../../sdk/retry.ts";
import { Refused, refuse } from "../../shared/engine/refusal.ts";
import type { QueueAnswer, QueueCount, QueueRefusal, QueueStatus } from "../../shared/protocol/queue.ts";
import { requireSameBuild } from "./build.ts";
import { call } from "./http.ts";
import { checkIdentity, currentIdentity } from "./identity.ts";

const MOST_RETRIES = 15;

const LOST = refuse("server-error", "The queue cannot be reached. Check your connection and try again");

export type SearchStatus = QueueStatus | { readonly phase: "connecting" };

export function isOver({ phase }: SearchStatus): boolean {
  return phase === "matched" || phase === "done" || phase === "refused";
}

export function fetchQueueCounts(): Promise<QueueCount[]> {
  return call("GET", "/queues");
}

/** One stay in a queue, or one table's call for players. It joins again if its connection drops. */
export class QueueSearch {
  /** The spans in a status count from `heardAt`, by `performance.now()`. */
  readonly latest = signal<{ status: SearchStatus; receivedAt: number }>({
    status: { phase: "connecting" },
    receivedAt: 0,
  });

  readonly #heartbeat = new Heartbeat();
  #room?: { send(answer: QueueAnswer): void; leave(): unknown };
  #hasAccepted = false;

  static forMatch(queue: string): QueueSearch {
    return new QueueSearch(`/queues/${queue}/join`);
  }

  static forPlayers(table: string): QueueSearch {
    return new QueueSearch(`/tables/${table}/fill`);
  }

  /** `path` is the route that reserves the connection. */
  private constructor(path: string) {
    this.#run(path);
  }

  answer(answer: QueueAnswer): void {
    this.#hasAccepted = answer === "accept";
    this.#room?.send(answer);
  }

  cancel(): void {
    this.#hear({ phase: "done" });
  }

  get #isOver(): boolean {
    return isOver(this.latest.peek().status);
  }

  #hear(status: SearchStatus): void {
    if (this.#isOver) return;
    this.latest.value = { status, receivedAt: performance.now() };
    if (isOver(status)) this.#room?.leave();
    // A sign-out is one of the reasons for being refused.
    if (status.phase === "refused") checkIdentity();
  }

  async #run(path: string): Promise<void> {
    for (let failures = 0; !this.#isOver; ) {
      try {
        await this.#visit(path);
        failures = 0;
      } catch (error) {
        const refusal: QueueRefusal = error instanceof Refused ? error.refusal : LOST;
        // The connection dropped between accepting and hearing of the table, and the others are waiting there.
        if (this.#hasAccepted && refusal.table) this.#hear({ phase: "matched", table: refusal.table });
        const mayPass = refusal.code === "server-error" || refusal.code === "store-down";
        if (!mayPass || ++failures > MOST_RETRIES) this.#hear({ phase: "refused", refusal });
      }
      this.#hear({ phase: "connecting" });
      await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
    }
  }

  /** Resolves when the connection ends. */
  async #visit(path: string): Promise<void> {
    // Colyseus comes with it, which the home page can do without until now.
    const [{ enterRoom }, identity] = await Promise.all([import("../../sdk/room.ts"), currentIdentity()]);
    const reservation = await call<SeatReservation>("POST", path, { token: identity?.token });
    await requireSameBuild();
    const room = await enterRoom(location.origin, reservation, this.#heartbeat);
    room.onMessage("status", (status: QueueStatus) => this.#hear(status));
    this.#room = room;
    if (this.#isOver) room.leave();
    await new Promise((resolve) => room.onLeave(resolve));
    this.#room = undefined;
  }
}
