import type { Room } from "@colyseus/core";
import { type Schema, StateView } from "@colyseus/schema";
import type { Refusal } from "../../shared/engine/refusal.ts";
import type { MatchView } from "../../shared/protocol/match.ts";
import { checkAccess, refusalForClosed } from "../match/model/guards.ts";
import {
  type Change,
  isOnlyAnAction,
  type Match,
  publicAction,
  seatOf,
  statusOf,
} from "../match/model/match.ts";
import type { ServiceTime } from "../match/runtime/service-time.ts";
import { mirror } from "./mirror.ts";
import type { MatchClient, Presence } from "./presence.ts";
import type { RematchWatcher } from "./rematch.ts";
import { stateClassOf, viewOf, viewOfPlay } from "./view.ts";

type Outlet = Room<{ state: Schema; client: MatchClient }>;

/** The way out: keeps a room's Schema and its connections in step with the match. */
export class Publisher {
  readonly #room: Outlet;
  readonly #crowd: Presence;
  readonly #time: ServiceTime;
  readonly #rematch: RematchWatcher;
  /** What the Schema says. */
  #view: MatchView;
  /** The names that the connections last had. */
  #names: ReadonlyMap<string, string> = new Map();

  constructor(room: Outlet, presence: Presence, time: ServiceTime, rematch: RematchWatcher, match: Match) {
    this.#room = room;
    this.#crowd = presence;
    this.#time = time;
    this.#rematch = rematch;
    this.#view = viewOf(match, presence, time, rematch);
    room.state = new (stateClassOf(match.game))();
    mirror(room.state, this.#view);
  }

  /** What a new connection needs beside the Schema. */
  sendInitial(client: MatchClient, match: Match): void {
    this.#shareRematch(client, match);
    if (match.table) client.send("content", match.table.content);
    else client.send("lineup", { lineup: lineupOf(match, client) });
  }

  publish({ match, action, closed }: Change, before: Match): void {
    const room = this.#room;
    if (action && isOnlyAnAction(match, before)) {
      room.broadcast("action", publicAction(action));
      this.#show({ ...this.#view, ...viewOfPlay(match) });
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
    if (action) room.broadcast("action", publicAction(action));
    this.showRematch(match);
  }

  showRematch(match: Match): void {
    for (const client of this.#room.clients) this.#shareRematch(client, match);
    this.patch(match);
  }

  patch(match: Match): void {
    this.#tellRenames(match);
    this.#show(viewOf(match, this.#crowd, this.#time, this.#rematch));
  }

  /** Not before the end, as Colyseus encodes each patch again for every connection that has a `StateView`. */
  #shareRematch(client: MatchClient, match: Match): void {
    if (client.view || statusOf(match) !== "over") return;
    if (!this.#rematch.isPublic(match) && seatOf(match, client.auth?.player) === undefined) return;
    client.view = new StateView();
    client.view.add(this.#room.state);
  }

  /** The Schema names those who are here. Chat also names those who have left. */
  #tellRenames(match: Match): void {
    const before = this.#names;
    this.#names = this.#crowd.names(match);
    for (const [player, name] of this.#names) {
      const hasChanged = before.has(player) && before.get(player) !== name;
      if (hasChanged && this.#crowd.hasSpoken(player)) this.#room.broadcast("renamed", { player, name });
    }
  }

  #show(view: MatchView): void {
    mirror(this.#room.state, view, this.#view);
    this.#view = view;
    this.#room.broadcastPatch();
  }

  #turnAway(refusalOf: (player: string | undefined) => Refusal | undefined): void {
    const unwelcome = this.#room.clients.flatMap((client) => {
      const refusal = refusalOf(client.auth?.player);
      return refusal ? { guest: client, refusal } : [];
    });
    for (const { guest: client, refusal } of unwelcome) client.send("turnedAway", refusal);
    for (const { guest: client } of unwelcome) this.#room.kickClient(client.sessionId);
  }
}

function lineupOf(match: Match, { auth }: MatchClient): unknown {
  const seat = seatOf(match, auth?.player);
  return seat === undefined ? undefined : match.seats[seat]?.lineup;
}
