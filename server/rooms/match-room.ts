import { ErrorCode, ServerError } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { type Change, type Match, seatOf } from "../match/model/match.ts";
import type { LiveMatch, RoomListener } from "../match/runtime/live-match.ts";
import type { MatchLease } from "../match/runtime/matches.ts";
import { renameSeat } from "../match/runtime/rename.ts";
import { logError } from "../platform/log.ts";
import type { Services } from "../services.ts";
import { GuardedRoom } from "./guarded-room.ts";
import { checkEntry, isSpectator } from "./join.ts";
import { type MatchClient, Presence, type Visitor, visitorOf } from "./presence.ts";
import { Publisher } from "./publisher.ts";
import { RematchWatcher } from "./rematch.ts";
import { serveRequests } from "./requests.ts";

/** The comings and goings at one match of any game. It holds nothing of the match that the store does not. */
export class MatchRoom extends GuardedRoom<{ state: Schema; client: MatchClient }> implements RoomListener {
  readonly #crowd = new Presence(() => this.#patch());
  #services!: Services;
  #hold: MatchLease | undefined;
  #live!: LiveMatch;
  #publisher!: Publisher;
  #rematch: RematchWatcher | undefined;
  #stopWatchingStore: (() => void) | undefined;

  /** `services` comes with the room's definition, and `code` with each opening. */
  override async onCreate({ services, code = "" }: { services: Services; code?: string }): Promise<void> {
    this.roomId = code;
    this.#services = services;
    this.#hold = await services.matches.acquire(code);
    this.#live = this.#hold.live;
    this.#rematch = new RematchWatcher(
      services,
      () => this.#live.current,
      () => this.contain(() => this.#publisher.showRematch(this.#live.current)),
    );
    this.#publisher = new Publisher(
      this,
      this.#crowd,
      services.serviceTime,
      this.#rematch,
      this.#live.current,
    );
    this.#live.room = this;
    this.#stopWatchingStore = services.storeHealth.onChange((isUsable) =>
      this.broadcast("store", { isUsable }),
    );
    serveRequests(this, services, this.#live, this.#crowd);
  }

  /** Why a visitor may not come in, if so. */
  checkEntry(visitor: Visitor): Refusal | undefined {
    const inside = [...this.clients].filter(({ userData }) => userData).map(visitorOf);
    return checkEntry(this.#services.limits, this.#live.current, inside, visitor);
  }

  override async onJoin(client: MatchClient): Promise<void> {
    const { store, clock, limits } = this.#services;
    this.#crowd.enter(idOf(client), client.auth?.name);
    await this.#live.claim();
    await this.#rematch?.refresh();
    // The route has asked already, but the host may have spoken since, or others come.
    const visitor = visitorOf(client);
    const refusal = this.checkEntry(visitor);
    // Colyseus logs any other kind of error as our fault.
    if (refusal) throw new ServerError(ErrorCode.AUTH_FAILED, refusal.message);
    // One that left while the match was being claimed would never be counted out again.
    const isCounted = this.clients.includes(client) && isSpectator(this.#live.current, visitor);
    const release = isCounted ? limits.spectators.hold(visitor.address) : undefined;
    client.userData = { unanswered: 0, release };
    const player = this.#playerIn(client);
    // Someone who left before the start has seen nothing that came after setting up.
    if (player) client.send("seen", { version: (await store.matches.seen(this.roomId, player)) ?? 1 });

    client.send("time", { now: clock.now() });
    if (!this.#services.storeHealth.isUsable) client.send("store", { isUsable: false });
    this.#publisher.sendInitial(client, this.#live.current);
    this.#crowdChanged();
    // A rename leaves out a finished match that nobody has open.
    const held = this.#live.current.seats.find((seat) => seat.player === visitor.player);
    if (held && held.name !== visitor.name)
      this.refreshName(held.player).catch((error) => logError(error, this.roomId));
  }

  override onLeave(client: MatchClient): void {
    this.#crowd.leave(idOf(client));
    client.userData?.release?.();
    const player = this.#playerIn(client);
    // If this is lost, they are only shown more on their return.
    if (player)
      this.#services.store.matches.markSeen(this.roomId, player, this.#live.current.version).catch(() => {});
    this.#crowdChanged();
  }

  override async onDispose(): Promise<void> {
    this.#stopWatchingStore?.();
    this.#rematch?.stop();
    if (this.#hold?.live.room === this) this.#live.room = undefined;
    await this.#hold?.release();
  }

  get isWatched(): boolean {
    return this.#crowd.size > 0;
  }

  isPresent(player: string): boolean {
    return this.#crowd.has(player);
  }

  /** The change is stored, so a failure here must not reach whoever made it. */
  onMatchChange(change: Change, before: Match): void {
    this.contain(() => this.#publisher.publish(change, before));
    this.#rematch?.hear(change.match, before);
  }

  async refreshName(player: string): Promise<void> {
    const isSeated = seatOf(this.#live.current, player) !== undefined;
    if (isSeated || this.#crowd.has(player) || this.#crowd.hasSpoken(player))
      this.#crowd.rename(player, await renameSeat(this.#services.players, this.#live, player));
  }

  showClocks(): void {
    this.#patch();
  }

  sendTime(): void {
    this.broadcast("time", { now: this.#services.clock.now() });
  }

  /** The player behind a connection, if they have a seat in a match that has started. */
  #playerIn({ auth }: MatchClient): string | undefined {
    const match = this.#live.current;
    return match.table && seatOf(match, auth?.player) !== undefined ? auth?.player : undefined;
  }

  #crowdChanged(): void {
    this.#patch();
    // Who is there decides whether a table expires or gets a new host, and whether bots play on.
    this.#live.settle().catch((error) => logError(error, this.roomId));
  }

  #patch(): void {
    this.contain(() => this.#publisher.patch(this.#live.current));
  }
}

function idOf({ auth, sessionId }: MatchClient): string {
  return auth?.player ?? sessionId;
}
