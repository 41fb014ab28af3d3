import { type Client, ClientState } from "@colyseus/core";
import type { Player } from "../../../shared/protocol/match.ts";
import type { QueueCount, QueueMessages } from "../../../shared/protocol/queue.ts";
import { must } from "../../../shared/util/collections.ts";
import { requireById } from "../../platform/errors.ts";
import { GuardedRoom } from "../../rooms/guarded-room.ts";
import type { Services } from "../../services.ts";
import type { Matchmaker } from "./matchmaker.ts";
import type { Connection } from "./ticket.ts";
import { checkFill } from "./vacancies.ts";

export const QUEUE_ROOM = "queue";

/** Who a connection is and what it has come for, as the route that let it in has established. */
export type QueueJoin = { readonly player: Player; readonly device?: string } & (
  | { readonly queue: string; readonly skill: number; readonly matchings: number; readonly front: boolean }
  | { readonly fill: string }
);

type QueueClient = Client<{ auth: QueueJoin; userData: Connection; messages: QueueMessages }>;

/** Carries messages to and from the matchmaker. There is one in a cluster, so all who wait meet on its node. */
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

  /** For the other nodes to call. */
  counts(): QueueCount[] {
    return this.#matchmaker.counts();
  }

  override async onJoin(client: QueueClient): Promise<void> {
    const join = must(client.auth, "errand");
    const connection = connectionTo(client);
    client.userData = connection;
    if ("fill" in join) return this.#fill(connection, join.player, join.fill);
    const queue = requireById("queue", this.#services.queues, join.queue);
    const { player, skill, matchings, front } = join;
    this.#matchmaker.enter(connection, { player: player.id, queue, skill, matchings, front });
  }

  override onLeave({ userData, auth }: QueueClient): void {
    if (userData && auth) this.#matchmaker.leave(userData, auth.player.id);
  }

  /** In the table's own turn, so that no change to it can slip between this look and the next. */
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
      // One that is still joining has been sent nothing yet. It leaves by itself once it has read this.
      if (client.state === ClientState.JOINED) client.leave();
    },
  };
}
