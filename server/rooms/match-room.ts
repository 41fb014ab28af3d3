import { type Client, ErrorCode, ServerError } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { ZodType } from "zod";
import { must } from "../../shared/collections.ts";
import type { MatchView, RoomMessages } from "../../shared/protocol.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { parse, type RoomPayload, type RoomRequest, roomRequests } from "../../shared/requests.ts";
import { refusalFor } from "../errors.ts";
import { logError } from "../log.ts";
import { takeSeatBack } from "../match/bots.ts";
import { checkWelcome, NO_SUCH_TABLE } from "../match/guards.ts";
import type { Audience, LiveMatch } from "../live/live-match.ts";
import { type Change, isOnlyPlayed, type Match, publicAction, seatOf } from "../match/match.ts";
import type { Hold } from "../live/matches.ts";
import type { Services } from "../services.ts";
import type { Call, Handler } from "./call.ts";
import { Crowd, type Visitor } from "./crowd.ts";
import { checkEntry, isSpectator } from "./door.ts";
import { GuardedRoom } from "./guarded-room.ts";
import { HANDLERS } from "./handlers.ts";
import { mirror } from "./mirror.ts";
import { stateClassOf, viewOf, viewOfPlay } from "./view.ts";

interface Stay {
  unanswered: number;
  /** Gives up a spectator's place in the count for their address. */
  readonly release?: () => void;
}

type Guest = Client<{ auth: Visitor; userData: Stay; messages: RoomMessages }>;

const BACKED_UP = refuse("too-many", "This page is still waiting for earlier answers. Try again in a moment");

/** The connections to one match of any game. It holds nothing of the match that the store does not. */
export class MatchRoom extends GuardedRoom<{ state: Schema; client: Guest }> implements Audience {
  readonly #crowd = new Crowd(() => this.#patch());
  #services!: Services;
  #hold: Hold | undefined;
  #live!: LiveMatch;
  #view: MatchView | undefined;

  /** `services` comes with the room's definition, and `code` with each opening. */
  override async onCreate({ services, code = "" }: { services: Services; code?: string }): Promise<void> {
    this.roomId = code;
    this.#services = services;
    this.#hold = await services.matches.hold(code);
    this.#live = this.#hold.live;
    this.#live.audience = this;
    this.state = new (stateClassOf(this.#live.current.game))();
    for (const request of Object.keys(roomRequests)) this.#serve(request as RoomRequest);
    this.#mirror();
  }

  /** Why a visitor may not come in, if so. */
  checkEntry(visitor: Visitor): Refusal | undefined {
    const inside = [...this.clients].filter(({ userData }) => userData).map(visitorIn);
    return checkEntry(this.#services.limits, this.#live.current, inside, visitor);
  }

  override async onJoin(client: Guest): Promise<void> {
    const { store, clock } = this.#services;
    this.#crowd.enter(idOf(client), client.auth?.name);
    await this.#live.claim();
    // The route has asked already, but the host may have spoken since, or others come.
    const visitor = visitorIn(client);
    const refusal = this.checkEntry(visitor);
    // Colyseus logs any other kind of error as our fault.
    if (refusal) throw new ServerError(ErrorCode.AUTH_FAILED, refusal.message);
    // One that left while the match was being claimed would never be counted out again.
    const isCounted = this.clients.includes(client) && isSpectator(this.#live.current, visitor);
    const release = isCounted ? this.#services.limits.spectators.hold(visitor.address) : undefined;
    client.userData = { unanswered: 0, release };
    const player = this.#playerIn(client);
    // Someone who left before the start has seen nothing that came after setting up.
    if (player) client.send("seen", { version: (await store.matches.seen(this.roomId, player)) ?? 1 });

    if (this.#live.current.seats.some((seat) => seat.bot && seat.player === player)) {
      await this.#live.inTurn((match) => this.#live.commit(takeSeatBack(match, player)));
    }

    const match = this.#live.current;
    client.send("time", { now: clock.now() });
    if (match.table) client.send("content", match.table.content);
    else client.send("lineup", { lineup: lineupOf(match, client) });
    this.#crowdChanged();
  }

  override onLeave(client: Guest): void {
    this.#crowd.leave(idOf(client));
    client.userData?.release?.();
    const player = this.#playerIn(client);
    // If this is lost, they are only shown more on their return.
    if (player)
      this.#services.store.matches.markSeen(this.roomId, player, this.#live.current.version).catch(() => {});
    this.#crowdChanged();
  }

  override async onDispose(): Promise<void> {
    if (this.#hold?.live.audience === this) this.#live.audience = undefined;
    await this.#hold?.release();
  }

  get isWatched(): boolean {
    return this.#crowd.size > 0;
  }

  isPresent(player: string): boolean {
    return this.#crowd.has(player);
  }

  /** The change is stored, so a failure here must not reach whoever made it. */
  hear(change: Change, before: Match): void {
    this.contain(() => this.#tell(change, before));
  }

  #tell({ match, action, expired }: Change, before: Match): void {
    if (action && this.#view && isOnlyPlayed(match, before)) {
      this.broadcast("action", publicAction(action));
      this.#mirror({ ...this.#view, ...viewOfPlay(match) });
      this.broadcastPatch();
      return;
    }
    this.#turnAway((player) => (expired ? NO_SUCH_TABLE : checkWelcome(match, player)));
    if (!match.table) {
      for (const client of this.clients) {
        const lineup = lineupOf(match, client);
        if (lineup !== lineupOf(before, client)) client.send("lineup", { lineup });
      }
    } else if (!before.table) {
      this.broadcast("content", match.table.content);
    }
    if (action) this.broadcast("action", publicAction(action));
    this.#patch();
  }

  #turnAway(refusalOf: (player: string | undefined) => Refusal | undefined): void {
    const unwelcome = this.clients.flatMap((client) => {
      const refusal = refusalOf(client.auth?.player);
      return refusal ? { client, refusal } : [];
    });
    for (const { client, refusal } of unwelcome) client.send("turnedAway", refusal);
    for (const { client } of unwelcome) this.kickClient(client.sessionId);
  }

  /** The player behind a connection, if they have a seat in a match that has started. */
  #playerIn({ auth }: Guest): string | undefined {
    const match = this.#live.current;
    return match.table && seatOf(match, auth?.player) !== undefined ? auth?.player : undefined;
  }

  #serve<R extends RoomRequest>(request: R): void {
    const handle: Handler<R> = HANDLERS[request];
    const validator = roomRequests[request] as ZodType as ZodType<RoomPayload<R>>;
    const most = this.#services.limits.most("unansweredRequests");
    this.onMessage(request, async (client: Guest, sent: unknown, context) => {
      const stay = must(client.userData, "stay of a client");
      if (stay.unanswered >= most) return context.reject(BACKED_UP);
      stay.unanswered++;
      try {
        const payload = parse(validator, sent);
        return await this.#live.inTurn((match) => handle(this.#callFrom(client, match), payload));
      } catch (error) {
        return context.reject(refusalFor(error, this.roomId));
      } finally {
        stay.unanswered--;
      }
    });
  }

  #callFrom(client: Guest, match: Match): Call {
    const { address, player, name } = visitorIn(client);
    return {
      address,
      player,
      name,
      match,
      services: this.#services,
      crowd: this.#crowd,
      commit: (change) => this.#live.commit(change),
      tell: (type, message, to = () => true) => {
        for (const reader of this.clients) if (to(visitorIn(reader))) (reader as Client).send(type, message);
      },
    };
  }

  #crowdChanged(): void {
    this.#patch();
    // Who is there decides whether a table expires or gets a new host, and whether bots play on.
    this.#live.settle().catch((error) => logError(error, this.roomId));
  }

  #patch(): void {
    this.contain(() => this.#mirror());
    this.broadcastPatch();
  }

  #mirror(view = viewOf(this.#live.current, this.#crowd)): void {
    mirror(this.state, view, this.#view);
    this.#view = view;
  }
}

function visitorIn({ auth }: Guest): Visitor {
  return must(auth, "visitor");
}

function idOf({ auth, sessionId }: Guest): string {
  return auth?.player ?? sessionId;
}

function lineupOf(match: Match, client: Guest): unknown {
  const seat = seatOf(match, client.auth?.player);
  return seat === undefined ? undefined : match.seats[seat]?.lineup;
}
