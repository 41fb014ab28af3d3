import { defineRoom, matchMaker } from "@colyseus/core";
import express from "express";
import type { QueueCount } from "../../shared/queue.ts";
import { Refused, throwIfRefused } from "../../shared/refusal.ts";
import { codeIn, queueCalled, tokenOf } from "../http/reading.ts";
import { NO_SUCH_TABLE } from "../match/guards.ts";
import { authenticate } from "../players/players.ts";
import { ratingOf } from "../ratings/ratings.ts";
import { reserve } from "../rooms/admit.ts";
import type { Services } from "../services.ts";
import { checkFree } from "./engagements.ts";
import { Matchmaker } from "./matchmaker.ts";
import { type Errand, QUEUE_ROOM, QueueRoom } from "./queue-room.ts";

/** The routes read nothing but the token and the address, so a client has no say in ratings or options. */
export function startQueues(services: Services) {
  const { store } = services;
  const matchmaker = new Matchmaker(services);
  const routes = express.Router();

  routes.get("/queues", async (_, response) => {
    response.json((await countsElsewhere()) ?? matchmaker.counts());
  });

  routes.post("/queues/:id/join", async (request, response) => {
    const player = await authenticate(store, tokenOf(request));
    const queue = queueCalled(request.params.id);
    throwIfRefused(await checkFree(services, player.id));
    const { mu } = await ratingOf(store.db, player.id, queue.game);
    response.json(await admit({ player, queue: queue.id, skill: mu }));
  });

  routes.post("/tables/:code/fill", async (request, response) => {
    const player = await authenticate(store, tokenOf(request));
    const code = codeIn(request.params.code);
    if (!(await store.matches.has(code))) throw new Refused(NO_SUCH_TABLE);
    response.json(await admit({ player, fill: code }));
  });

  return {
    routes,
    rooms: { [QUEUE_ROOM]: defineRoom(QueueRoom, { services, matchmaker }) },
    stop: () => matchmaker.stop(),
  };
}

function admit(errand: Errand) {
  return reserve(QUEUE_ROOM, QUEUE_ROOM, errand);
}

/** If another node has the queues. One that does not answer has lost its waiters, so nobody waits there. */
async function countsElsewhere(): Promise<QueueCount[] | undefined> {
  if (matchMaker.getLocalRoomById(QUEUE_ROOM) || !(await matchMaker.getRoomById(QUEUE_ROOM)))
    return undefined;
  return matchMaker.remoteRoomCall<QueueRoom, "counts">(QUEUE_ROOM, "counts", []).catch(() => undefined);
}
