import { type Client, ClientState } from "@colyseus/core";
import type { Refusal } from "../../../shared/engine/refusal.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import type { QueueCount, QueueMessages } from "../../../shared/protocol/queue.ts";
import { must } from "../../../shared/util/collections.ts";
import { requireById } from "../../platform/errors.ts";
import { GuardedRoom } from "../../rooms/guarded-room.ts";
import { dropClient } from "../../rooms/socket-guard.ts";
import type { Caller, Services } from "../../services.ts";
import type { Matchmaker } from "./matchmaker.ts";
import type { Connection } from "./ticket.ts";
import { checkFill } from "./vacancies.ts";

export const QUEUE_ROOM = "queue";

/** Set by the join route, and carried to the room by the reservation. */
export type QueueJoin = Caller & { readonly address: string } & (
    | {
        readonly queue: string;
        readonly skill: number;
        readonly timesMatched: number;
        readonly front: boolean;
      }
    | { readonly fill: string }
  );

type QueueClient = Client<{ auth: QueueJoin; userData: Connection; messages: QueueMessages }>;

/** Connects clients to the matchmaker. A cluster has one such room, so all waiting players are on its node. */
export class QueueRoom extends GuardedRoom<{ client: QueueClient }> {
  #services!: Services;
  #matchmaker!: Matchmaker;

  override onCreate({ services, matchmaker }: { services: Services; matchmaker: Matchmaker }): void {
    this.roomId = QUEUE_ROOM;
    this.#services = services;
    this.#matchmaker = matchmaker;
    for (const answer of ["accept", "decline"] as const) {
      this.onMessage(answer, ({ userData, auth }: QueueClient) => {
        if (userData && auth) matchmaker.answer(userData, auth.player.id, answer);
      });
    }
  }

  /** Called by other nodes. */
  counts(): QueueCount[] {
    return this.#matchmaker.counts();
  }

  override async onJoin(client: QueueClient): Promise<void> {
    const join = must(client.auth, "join data");
    await this.countSocket(client, join.address, this.#services.limits);
    // If the room has closed meanwhile, no `onLeave` would take the player out of the queue again.
    if (!this.clients.includes(client)) return;
    const connection = connectionTo(client);
    client.userData = connection;
    if ("fill" in join) return this.#fill(connection, join.player, join.fill);
    const queue = requireById("queue", this.#services.queues, join.queue);
    const { player, skill, timesMatched, front } = join;
    this.#matchmaker.enter(connection, { player: player.id, queue, skill, timesMatched, front });
  }

  override onLeave({ userData, auth }: QueueClient): void {
    if (userData && auth) this.#matchmaker.leave(userData, auth.player.id);
  }

  override turnAway(client: QueueClient, refusal: Refusal): void {
    client.send("status", { phase: "refused", refusal });
    dropClient(client);
  }

  /** Runs in the match's queue, so that no change is missed between this check and the matchmaker's first update. */
  #fill(connection: Connection, host: Player, code: string): Promise<void> {
    return this.#services.matches.use(code, (live) =>
      live.enqueue(async (match) => {
        const refusal = checkFill(this.#services.queues, match, host.id);
        if (refusal) connection.end({ phase: "refused", refusal });
        else this.#matchmaker.fill({ host, connection, match });
      }),
    );
  }
}

function connectionTo(client: QueueClient): Connection {
  return {
    send: (status) => client.send("status", status),
    end(status) {
      client.send("status", status);
      // Messages to a client that is still joining are queued, so closing now would lose this. It leaves by itself.
      if (client.state === ClientState.JOINED) client.leave();
    },
  };
}
