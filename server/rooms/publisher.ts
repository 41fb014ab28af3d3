import type { Room } from "@colyseus/core";
import { type Schema, StateView } from "@colyseus/schema";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { isSameJson } from "../../shared/util/collections.ts";
import { teamOrders } from "../match/model/bots.ts";
import { checkAccess, refusalForClosed } from "../match/model/guards.ts";
import {
  type Change,
  isOnlyAnAction,
  type Match,
  publicAction,
  seatOf,
  statusOf,
} from "../match/model/match.ts";
import type { MatchClient } from "./join.ts";
import { mirror } from "./mirror.ts";
import { dropClient } from "./socket-guard.ts";
import { type PlayView, stateClassOf, type ViewSources, viewOf, viewOfPlay } from "./view.ts";

type PublishedRoom = Room<{ state: Schema; client: MatchClient }>;

/** Sends each stored change to a room's clients: its messages first, then the Schema's patch. */
export class Publisher {
  readonly #room: PublishedRoom;
  readonly #sources: ViewSources;
  /** The plain values that the Schema now mirrors. They are apart so that an action does not copy the whole view. */
  #view: ReturnType<typeof viewOf> | undefined;
  #play: PlayView | undefined;
  /** The names that were last sent. */
  #names: ReadonlyMap<string, string> = new Map();

  constructor(room: PublishedRoom, sources: ViewSources, match: Match) {
    this.#room = room;
    this.#sources = sources;
    room.state = new (stateClassOf(match.game))();
    this.#mirrorAll(match);
  }

  /** Sends what a new client needs that is not in the Schema. */
  sendInitial(client: MatchClient, match: Match): void {
    this.#shareRematch(client, match);
    if (match.table) client.send("content", match.table.content);
    else client.send("lineup", { lineup: lineupOf(match, client) });
    sendOrders(client, match);
  }

  publish({ match, action, closed }: Change, before: Match): void {
    const room = this.#room;
    if (action && isOnlyAnAction(match, before)) {
      room.broadcast("action", publicAction(action));
      this.#mirrorPlay(match);
      room.broadcastPatch();
      return;
    }
    this.#turnAway((player) => (closed ? refusalForClosed(closed) : checkAccess(match, player)));
    if (!match.table) {
      for (const client of room.clients) {
        const lineup = lineupOf(match, client);
        if (lineup !== lineupOf(before, client)) client.send("lineup", { lineup });
      }
    } else if (!before.table) {
      room.broadcast("content", match.table.content);
    }
    for (const client of room.clients) sendOrders(client, match, before);
    if (action) room.broadcast("action", publicAction(action));
    this.showRematch(match);
  }

  showRematch(match: Match): void {
    for (const client of this.#room.clients) this.#shareRematch(client, match);
    this.patch(match);
  }

  patch(match: Match): void {
    this.#sendRenames(match);
    this.#mirrorAll(match);
    this.#room.broadcastPatch();
  }

  /** Shows a client the rematch's code. Only after the end: Colyseus encodes a patch again for each `StateView`. */
  #shareRematch(client: MatchClient, match: Match): void {
    if (client.view || statusOf(match) !== "over") return;
    if (!this.#sources.rematch.isPublic(match) && seatOf(match, client.auth?.player) === undefined) return;
    client.view = new StateView();
    client.view.add(this.#room.state);
  }

  /** Chat also shows the names of people who have left, which are not in the Schema. */
  #sendRenames(match: Match): void {
    const { presence } = this.#sources;
    const before = this.#names;
    this.#names = presence.names(match);
    for (const [player, name] of this.#names) {
      const hasChanged = before.has(player) && before.get(player) !== name;
      if (hasChanged && presence.hasSpoken(player)) this.#room.broadcast("renamed", { player, name });
    }
  }

  #mirrorAll(match: Match): void {
    const view = viewOf(match, this.#sources);
    mirror(this.#room.state, view, this.#view);
    this.#view = view;
    this.#mirrorPlay(match);
  }

  #mirrorPlay(match: Match): void {
    const play = viewOfPlay(match);
    mirror(this.#room.state, play, this.#play);
    this.#play = play;
  }

  #turnAway(refusalOf: (player: string | undefined) => Refusal | undefined): void {
    const denied = this.#room.clients.flatMap((client) => {
      const refusal = refusalOf(client.auth?.player);
      return refusal ? { client, refusal } : [];
    });
    for (const { client, refusal } of denied) client.send("turnedAway", refusal);
    // In a second pass, because each drop sends a patch to the clients that remain.
    for (const { client } of denied) dropClient(client);
  }
}

/** Not in the Schema, which opponents read too. Without `before`, the client holds no orders yet. */
function sendOrders(client: MatchClient, match: Match, before?: Match): void {
  const player = client.auth?.player;
  const orders = teamOrders(match, player);
  if (!isSameJson(orders, before ? teamOrders(before, player) : {})) client.send("orders", orders);
}

function lineupOf(match: Match, { auth }: MatchClient): unknown {
  const seat = seatOf(match, auth?.player);
  return seat === undefined ? undefined : match.seats[seat]?.lineup;
}
