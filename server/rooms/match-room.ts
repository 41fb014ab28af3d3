import { ErrorCode, ServerError } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { type Change, type Match, seatOf } from "../match/model/match.ts";
import type { LiveMatch, RoomListener } from "../match/runtime/live-match.ts";
import type { MatchLease } from "../match/runtime/registry.ts";
import { renameSeat } from "../match/runtime/registry.ts";
import { logError } from "../platform/log.ts";
import type { Services } from "../services.ts";
import { GuardedRoom } from "./guarded-room.ts";
import { checkEntry, type MatchClient, type Visitor, visitorOf } from "./join.ts";
import { Presence } from "./presence.ts";
import { Publisher } from "./publisher.ts";
import { RematchWatcher } from "./rematch.ts";
import { type RequestHandlers, serveRequests } from "./requests.ts";

/** `code` is given each time a room is opened, and the rest once, with its definition. */
interface CreateOptions {
  readonly services: Services;
  readonly handlers: RequestHandlers;
  readonly code?: string;
}

/**
 * The Colyseus room of one match of any game. Requests come in through `serveRequests`, and every stored change
 * goes out through `Publisher`, whether a request, a deadline or a bot made it. The room can be closed at any
 * time, as the whole match is in the store.
 */
export class MatchRoom extends GuardedRoom<{ state: Schema; client: MatchClient }> implements RoomListener {
  readonly #presence = new Presence(() => this.#patch());
  #services!: Services;
  #lease: MatchLease | undefined;
  #live!: LiveMatch;
  #publisher!: Publisher;
  #rematch: RematchWatcher | undefined;
  #stopWatchingStore: (() => void) | undefined;

  override async onCreate({ services, handlers, code = "" }: CreateOptions): Promise<void> {
    this.roomId = code;
    this.#services = services;
    this.#lease = await services.matches.acquire(code);
    this.#live = this.#lease.live;
    this.#rematch = new RematchWatcher(
      services,
      () => this.#live.current,
      () => this.closeOnError(() => this.#publisher.showRematch(this.#live.current)),
    );
    const sources = { presence: this.#presence, time: services.serviceTime, rematch: this.#rematch };
    this.#publisher = new Publisher(this, sources, this.#live.current);
    this.#live.room = this;
    this.#stopWatchingStore = services.store.health.onChange((isUsable) =>
      this.broadcast("store", { isUsable }),
    );
    serveRequests(this, handlers, this.#live, { services, presence: this.#presence });
  }

  /** The join route calls this too, from any node. */
  checkEntry(visitor: Visitor): Refusal | undefined {
    const connected = [...this.clients].filter(({ userData }) => userData).map(visitorOf);
    return checkEntry(this.#services.limits, this.#live.current, connected, visitor);
  }

  override async onJoin(client: MatchClient): Promise<void> {
    const { store, clock, limits } = this.#services;
    this.#presence.enter(idOf(client), client.auth?.name);
    const visitor = visitorOf(client);
    await this.countSocket(client, visitor.address, limits);
    await this.#live.claim();
    await this.#rematch?.refresh();
    // Checked again, as the settings or the number of connections may have changed since the reservation.
    const refusal = this.checkEntry(visitor);
    // Colyseus logs any error but a `ServerError`.
    if (refusal) throw new ServerError(ErrorCode.AUTH_FAILED, refusal.message);
    client.userData = { unanswered: 0 };
    const player = this.#seatedPlayerOf(client);
    // A player with no record left before the start, so has seen no more than the set-up, which is version 1.
    if (player) client.send("seen", { version: (await store.matches.seen(this.roomId, player)) ?? 1 });

    client.send("time", { now: clock.now() });
    if (!store.health.isUsable) client.send("store", { isUsable: false });
    this.#publisher.sendInitial(client, this.#live.current);
    this.#onPresenceChange();
    // A rename skips finished matches that have no room, so catch up now.
    const held = this.#live.current.seats.find((seat) => seat.player === visitor.player);
    if (held && held.name !== visitor.name)
      this.refreshName(held.player).catch((error) => logError(error, this.roomId));
  }

  override onLeave(client: MatchClient): void {
    this.#presence.leave(idOf(client));
    const player = this.#seatedPlayerOf(client);
    // If this write fails, the only cost is a longer recap on their return.
    if (player)
      this.#services.store.matches.markSeen(this.roomId, player, this.#live.current.version).catch(() => {});
    this.#onPresenceChange();
  }

  override async onDispose(): Promise<void> {
    this.#stopWatchingStore?.();
    this.#rematch?.stop();
    if (this.#lease?.live.room === this) this.#live.room = undefined;
    await this.#lease?.release();
  }

  get isWatched(): boolean {
    return this.#presence.size > 0;
  }

  isPresent(player: string): boolean {
    return this.#presence.has(player);
  }

  /** The change is already stored, so an error here must not fail the request that made it. */
  onMatchChange(change: Change, before: Match): void {
    this.closeOnError(() => this.#publisher.publish(change, before));
    this.#rematch?.onMatchChange(change.match, before);
  }

  async refreshName(player: string): Promise<void> {
    const isSeated = seatOf(this.#live.current, player) !== undefined;
    if (isSeated || this.#presence.has(player) || this.#presence.hasSpoken(player))
      this.#presence.rename(player, await renameSeat(this.#services.players, this.#live, player));
  }

  showClocks(): void {
    this.#patch();
  }

  sendTime(): void {
    this.broadcast("time", { now: this.#services.clock.now() });
  }

  /** The player behind a connection, if they have a seat in a match that has started. */
  #seatedPlayerOf({ auth }: MatchClient): string | undefined {
    const match = this.#live.current;
    return match.table && seatOf(match, auth?.player) !== undefined ? auth?.player : undefined;
  }

  #onPresenceChange(): void {
    this.#patch();
    // Presence decides whether a match expires or gets a new host, and whether bots play on.
    this.#live.settle().catch((error) => logError(error, this.roomId));
  }

  #patch(): void {
    this.closeOnError(() => this.#publisher.patch(this.#live.current));
  }
}

function idOf({ auth, sessionId }: MatchClient): string {
  return auth?.player ?? sessionId;
}
