import { signal } from "@preact/signals";
import type { Connection } from "../../sdk/connection.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import type {
  QueueAnswer,
  QueueCount,
  QueueMessages,
  QueueRefusal,
  QueueStatus,
} from "../../shared/protocol/queue.ts";
import { call } from "./http.ts";
import { checkIdentity } from "./identity.ts";
import { reserveSeat } from "./matches.ts";

const MAX_RETRIES = 15;

const LOST = refuse("server-error", "The queue cannot be reached. Check your connection and try again");

export type SearchStatus = QueueStatus | { readonly phase: "connecting" };

export function isOver({ phase }: SearchStatus): boolean {
  return phase === "matched" || phase === "done" || phase === "refused";
}

export function fetchQueueCounts(): Promise<QueueCount[]> {
  return call("GET", "/queues");
}

/** A player's search for a match, or a host's search for players. */
export class QueueSearch {
  /** The durations in a status count from `receivedAt`, by `performance.now()`. */
  readonly latest = signal<{ status: SearchStatus; receivedAt: number }>({
    status: { phase: "connecting" },
    receivedAt: 0,
  });

  #connection?: Connection<QueueMessages>;
  #hasAccepted = false;

  static forMatch(queue: string): QueueSearch {
    return new QueueSearch(`/queues/${queue}/join`);
  }

  static forPlayers(code: string): QueueSearch {
    return new QueueSearch(`/tables/${code}/fill`);
  }

  /** `path` is the route that reserves the connection. */
  private constructor(path: string) {
    this.#connect(path).catch(() => this.#update({ phase: "refused", refusal: LOST }));
  }

  answer(answer: QueueAnswer): void {
    this.#hasAccepted = answer === "accept";
    this.#connection?.room.peek()?.send(answer);
  }

  cancel(): void {
    this.#update({ phase: "done" });
  }

  async #connect(path: string): Promise<void> {
    // Imported on demand, to keep Colyseus out of the home page's bundle.
    const { Connection } = await import("../../sdk/connection.ts");
    if (isOver(this.latest.peek().status)) return;
    this.#connection = new Connection<QueueMessages>({
      origin: location.origin,
      reserve: () => reserveSeat(path),
      onJoinFailed: (refusal, failures) => this.#onJoinFailed(refusal ?? LOST, failures),
    });
    this.#connection.on("status", (status) => this.#update(status));
    this.#connection.isReconnecting.subscribe((isDown) => isDown && this.#update({ phase: "connecting" }));
    await this.#connection.open();
  }

  #onJoinFailed(refusal: QueueRefusal, failures: number): void {
    // The socket dropped after this player accepted and before the match's code arrived.
    if (this.#hasAccepted && refusal.table) this.#update({ phase: "matched", table: refusal.table });
    const isTemporary = refusal.code === "server-error" || refusal.code === "store-down";
    if (!isTemporary || failures > MAX_RETRIES) this.#update({ phase: "refused", refusal });
  }

  #update(status: SearchStatus): void {
    if (isOver(this.latest.peek().status)) return;
    this.latest.value = { status, receivedAt: performance.now() };
    if (isOver(status)) this.#connection?.close();
    // A sign-out is one of the reasons for being refused.
    if (status.phase === "refused") checkIdentity();
  }
}
