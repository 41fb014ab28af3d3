import type { Schema } from "@colyseus/schema";
import { type Client, CloseCode, Room } from "colyseus";
import type { ZodType } from "zod";
import type { MatchView, RoomMessages } from "../../shared/protocol.ts";
import { parse, type RoomPayload, type RoomRequest, roomRequests } from "../../shared/requests.ts";
import { refusalFor } from "../errors.ts";
import type { LiveMatch } from "../match/live-match.ts";
import { type Change, type Match, publicAction, seatOf } from "../match/match.ts";
import type { Hold } from "../match/matches.ts";
import type { Services } from "../services.ts";
import { HANDLERS, type Handler } from "./handlers.ts";
import { mirror } from "./mirror.ts";
import { stateClassOf, viewOf } from "./view.ts";

/** Who a connection is, as the route that let it in has established. */
export interface Visitor {
  readonly player?: string;
}

type Guest = Client<{ auth: Visitor; messages: RoomMessages }>;

/** The connections to one match of any game. It holds nothing that the store does not. */
export class MatchRoom extends Room<{ state: Schema; client: Guest }> {
  // Every change is patched at once. The timer only keeps the room's clock going.
  override patchRate = 1000;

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
    const { code } = this.#live.current;
    const player = this.#playerIn(client);
    // Someone who left before the start has seen nothing that came after setting up.
    if (player)
      client.send("seen", { version: (await this.#services.store.matches.seen(code, player)) ?? 1 });

    const match = this.#live.current;
    if (match.table) client.send("content", match.table.content);
    else client.send("lineup", { lineup: lineupOf(match, client) });
    this.#patch();
  }

  override onLeave(client: Guest): void {
    const { code, version } = this.#live.current;
    const player = this.#playerIn(client);
    // If this is lost, they are only shown more on their return.
    if (player) this.#services.store.matches.markSeen(code, player, version).catch(() => {});
    this.#patch();
  }

  override async onDispose(): Promise<void> {
    if (this.#hold?.live.audience === this) this.#live.audience = undefined;
    await this.#hold?.release();
  }

  override onBeforeShutdown(): void {
    // A room that still has clients would wait for every reserved connection to come or expire.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    super.onBeforeShutdown();
  }

  isPresent(player: string): boolean {
    return this.clients.some((client) => client.auth?.player === player);
  }

  /** The player behind a connection, if they have a seat in a match that has started. */
  #playerIn({ auth }: Guest): string | undefined {
    const match = this.#live.current;
    return match.table && seatOf(match, auth?.player) !== undefined ? auth?.player : undefined;
  }

  #serve<R extends RoomRequest>(request: R): void {
    const { store } = this.#services;
    const handle: Handler<R> = HANDLERS[request];
    const validator = roomRequests[request] as ZodType as ZodType<RoomPayload<R>>;
    this.onMessage(request, async (client: Guest, sent: unknown, context) => {
      try {
        const payload = parse(validator, sent);
        const commit = (change: Change) => this.#live.commit(change);
        return await this.#live.inTurn((match) =>
          handle({ match, player: client.auth?.player, store, commit }, payload),
        );
      } catch (error) {
        return context.reject(refusalFor(error));
      }
    });
  }

  hear({ match, action }: Change, before: Match): void {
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

  #patch(): void {
    const present = new Set(this.clients.map((client) => client.auth?.player ?? client.sessionId));
    const view = viewOf(this.#live.current, present);
    mirror(this.state, view, this.#view);
    this.#view = view;
    this.broadcastPatch();
  }
}

function lineupOf(match: Match, client: Guest): unknown {
  const seat = seatOf(match, client.auth?.player);
  return seat === undefined ? undefined : match.seats[seat]?.lineup;
}
