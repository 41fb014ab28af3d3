import { defineRoom, matchMaker } from "@colyseus/core";
import express from "express";
import { throwIfRefused } from "../../../shared/engine/refusal.ts";
import type { QueueCount } from "../../../shared/protocol/queue.ts";
import { deviceOf, playerOf, storedCodeIn } from "../../http/request.ts";
import { matchingsOf } from "../../match/store/matchings.ts";
import { requireById } from "../../platform/errors.ts";
import { reserveSeat } from "../../rooms/join.ts";
import type { Feature, Services } from "../../services.ts";
import { ratingOf } from "../ratings/store.ts";
import { checkFree, checkWait, isOwedFront } from "./eligibility.ts";
import { Matchmaker } from "./matchmaker.ts";
import { type Errand, QUEUE_ROOM, QueueRoom } from "./room.ts";

/** The routes read nothing but the token and the address, so a client has no say in ratings, options or its place. */
export function startQueues(services: Services): Feature {
  const { store } = services;
  const matchmaker = new Matchmaker(services);
  const routes = express.Router();

  routes.get("/queues", async (_, response) => {
    response.json((await countsElsewhere()) ?? matchmaker.counts());
  });

  routes.post("/queues/:id/join", async (request, response) => {
    const player = await playerOf(store, request);
    const queue = requireById("queue", services.queues, request.params.id);
    const matchings = await matchingsOf(store.db, player.id);
    throwIfRefused(await checkFree(services, player.id));
    throwIfRefused(await checkWait(services, player.id));
    const front = await isOwedFront(services, { player: player.id, matchings });
    const { mu } = await ratingOf(store.db, player.id, queue.game);
    response.json(
      await admit({ player, device: deviceOf(request), queue: queue.id, skill: mu, matchings, front }),
    );
  });

  routes.post("/tables/:code/fill", async (request, response) => {
    const player = await playerOf(store, request);
    const code = await storedCodeIn(store, request.params.code);
    response.json(await admit({ player, device: deviceOf(request), fill: code }));
  });

  return {
    routes,
    rooms: { [QUEUE_ROOM]: defineRoom(QueueRoom, { services, matchmaker }) },
    stop: () => matchmaker.stop(),
  };
}

function admit(errand: Errand) {
  return reserveSeat(QUEUE_ROOM, QUEUE_ROOM, errand);
}

/** If another node has the queues. One that does not answer has lost its waiters, so nobody waits there. */
async function countsElsewhere(): Promise<QueueCount[] | undefined> {
  if (matchMaker.getLocalRoomById(QUEUE_ROOM) || !(await matchMaker.getRoomById(QUEUE_ROOM)))
    return undefined;
  return matchMaker.remoteRoomCall<QueueRoom, "counts">(QUEUE_ROOM, "counts", []).catch(() => undefined);
}
