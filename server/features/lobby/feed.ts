import type { ServerResponse } from "node:http";
import type { LobbyQuery } from "../../../shared/protocol/lobby.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import type { Directory } from "./directory.ts";

/** Throttles updates, so that a row does not move while someone is about to click it. */
export const UPDATE_GAP_MS = 1000;

/** Under the minute after which proxies commonly close a quiet stream. */
export const HEARTBEAT_MS = 45_000;

interface Subscriber {
  readonly query: LobbyQuery;
  readonly stream: ServerResponse;
  sent?: string;
}

/** Sends each subscriber their own page of the lobby as server-sent events, whenever it differs from their last. */
export class Feed {
  readonly #directory: Directory;
  readonly #clock: Clock;
  readonly #subscribers = new Set<Subscriber>();
  #updatedAt = Number.NEGATIVE_INFINITY;
  #cancelUpdate: (() => void) | undefined;
  #cancelHeartbeat: (() => void) | undefined;

  constructor(directory: Directory, clock: Clock) {
    this.#directory = directory;
    this.#clock = clock;
  }

  add(query: LobbyQuery, stream: ServerResponse): void {
    if (stream.destroyed) return;
    // The last header stops nginx from holding events back.
    stream.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
    const subscriber = { query, stream };
    this.#subscribers.add(subscriber);
    stream.once("close", () => this.#subscribers.delete(subscriber));
    this.#send([subscriber]);
    this.#scheduleHeartbeat();
  }

  changed(): void {
    if (this.#subscribers.size === 0 || this.#cancelUpdate) return;
    const update = () => {
      this.#cancelUpdate = undefined;
      this.#updatedAt = this.#clock.monotonic();
      this.#send(this.#subscribers);
    };
    this.#cancelUpdate = this.#clock.after(
      Math.max(0, this.#updatedAt + UPDATE_GAP_MS - this.#clock.monotonic()),
      update,
    );
  }

  stop(): void {
    this.#cancelUpdate?.();
    this.#cancelHeartbeat?.();
    this.endStreams();
  }

  /** A page whose stream ends opens another. */
  endStreams(): void {
    for (const { stream } of this.#subscribers) stream.end();
    this.#subscribers.clear();
  }

  #send(subscribers: Iterable<Subscriber>): void {
    const views = new Map<string, string>();
    for (const subscriber of subscribers) {
      // Nothing piles up for a slow reader: each event is a whole page, so a later one makes up for it.
      if (subscriber.stream.writableNeedDrain) continue;
      const key = JSON.stringify(subscriber.query);
      const view = views.get(key) ?? JSON.stringify(this.#directory.view(subscriber.query));
      views.set(key, view);
      if (view !== subscriber.sent) subscriber.stream.write(`data: ${view}\n\n`);
      subscriber.sent = view;
    }
  }

  /** While anyone reads: drops the matches that have gone idle, and keeps the streams open. */
  #scheduleHeartbeat(): void {
    if (this.#subscribers.size === 0) return;
    this.#cancelHeartbeat ??= this.#clock.after(HEARTBEAT_MS, async () => {
      await this.#directory.refresh().catch(logError);
      this.#send(this.#subscribers);
      for (const { stream } of this.#subscribers) stream.write(":\n\n");
      this.#cancelHeartbeat = undefined;
      this.#scheduleHeartbeat();
    });
  }
}
