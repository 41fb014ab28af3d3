import type { Client } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { ZodType } from "zod";
import type { MatchView, RoomMessages } from "../../shared/protocol.ts";
import { type Refusal, throwIfRefused } from "../../shared/refusal.ts";
import { parse, type RoomPayload, type RoomRequest, roomRequests } from "../../shared/requests.ts";
import { refusalFor } from "../errors.ts";
import { logError } from "../log.ts";
import { takeSeatBack } from "../match/bots.ts";
import { checkWelcome, NO_SUCH_TABLE } from "../match/guards.ts";
import type { Audience, LiveMatch } from "../match/live-match.ts";
import { type Change, type Match, publicAction, seatOf } from "../match/match.ts";
import type { Hold } from "../match/matches.ts";
import type { Services } from "../services.ts";
import type { Call, Handler } from "./call.ts";
import { Crowd, type Visitor } from "./crowd.ts";
import { GuardedRoom } from "./guarded-room.ts";
import { HANDLERS } from "./handlers.ts";
import { mirror } from "./mirror.ts";
import { stateClassOf, viewOf } from "./view.ts";

type Guest = Client<{ auth: Visitor; messages: RoomMessages }>;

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
    this.#patch();
  }

  override async onJoin(client: Guest): Promise<void> {
    const { store, clock } = this.#services;
    this.#crowd.enter(idOf(client), client.auth?.name);
    await this.#live.claim();
    // The route has asked already, but the host may have spoken since.
    throwIfRefused(checkWelcome(this.#live.current, client.auth?.player));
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

  hear({ match, action, expired }: Change, before: Match): void {
    if (expired || match.revision !== before.revision) {
      this.#turnAway((player) => (expired ? NO_SUCH_TABLE : checkWelcome(match, player)));
    }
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
    this.onMessage(request, async (client: Guest, sent: unknown, context) => {
      try {
        const payload = parse(validator, sent);
        return await this.#live.inTurn((match) => handle(this.#callFrom(client, match), payload));
      } catch (error) {
        return context.reject(refusalFor(error));
      }
    });
  }

  #callFrom({ auth }: Guest, match: Match): Call {
    return {
      ...auth,
      match,
      services: this.#services,
      crowd: this.#crowd,
      commit: (change) => this.#live.commit(change),
      tell: (type, message, to = () => true) => {
        for (const client of this.clients as Client[]) if (to(client.auth ?? {})) client.send(type, message);
      },
    };
  }

  #crowdChanged(): void {
    this.#patch();
    // Who is there decides whether a table expires or gets a new host, and whether bots play on.
    this.#live.settle().catch(logError);
  }

  #patch(): void {
    const view = viewOf(this.#live.current, this.#crowd);
    mirror(this.state, view, this.#view);
    this.#view = view;
    this.broadcastPatch();
  }
}

function idOf({ auth, sessionId }: Guest): string {
  return auth?.player ?? sessionId;
}

function lineupOf(match: Match, client: Guest): unknown {
  const seat = seatOf(match, client.auth?.player);
  return seat === undefined ? undefined : match.seats[seat]?.lineup;
}
