import type { ServerResponse } from "node:http";
import type { LobbyQuery } from "../../../shared/protocol/lobby.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import type { Directory } from "./directory.ts";

/** However busy the tables, a list changes no faster than a reader can aim at a row. */
export const UPDATE_GAP_MS = 1000;

/** Under the minute after which proxies commonly close a quiet stream. */
export const HEARTBEAT_MS = 45_000;

interface Subscriber {
  readonly query: LobbyQuery;
  readonly stream: ServerResponse;
  sent?: string;
}

/** Sends each reader their own page of the lobby as server-sent events, whenever it differs from their last. */
export class Feed {
  readonly #directory: Directory;
  readonly #clock: Clock;
  readonly #readers = new Set<Subscriber>();
  #updatedAt = Number.NEGATIVE_INFINITY;
  #cancelUpdate: (() => void) | undefined;
  #cancelBeat: (() => void) | undefined;

  constructor(directory: Directory, clock: Clock) {
    this.#directory = directory;
    this.#clock = clock;
  }

  add(query: LobbyQuery, stream: ServerResponse): void {
    if (stream.destroyed) return;
    // The last header stops nginx from holding events back.
    stream.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
    const subscriber = { query, stream };
    this.#readers.add(subscriber);
    stream.once("close", () => this.#readers.delete(subscriber));
    this.#send([subscriber]);
    this.#keepBeating();
  }

  changed(): void {
    if (this.#readers.size === 0 || this.#cancelUpdate) return;
    const update = () => {
      this.#cancelUpdate = undefined;
      this.#updatedAt = this.#clock.monotonic();
      this.#send(this.#readers);
    };
    this.#cancelUpdate = this.#clock.after(
      Math.max(0, this.#updatedAt + UPDATE_GAP_MS - this.#clock.monotonic()),
      update,
    );
  }

  stop(): void {
    this.#cancelUpdate?.();
    this.#cancelBeat?.();
    this.endStreams();
  }

  /** A page whose stream ends opens another. */
  endStreams(): void {
    for (const { stream } of this.#readers) stream.end();
    this.#readers.clear();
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
  #keepBeating(): void {
    if (this.#readers.size === 0) return;
    this.#cancelBeat ??= this.#clock.after(HEARTBEAT_MS, async () => {
      await this.#directory.refresh().catch(logError);
      this.#send(this.#readers);
      for (const { stream } of this.#readers) stream.write(":\n\n");
      this.#cancelBeat = undefined;
      this.#keepBeating();
    });
  }
}
