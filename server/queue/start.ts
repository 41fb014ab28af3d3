import { defineRoom, matchMaker } from "@colyseus/core";
import express from "express";
import { Refused, throwIfRefused } from "../../shared/refusal.ts";
import { codeIn, queueCalled, tokenOf } from "../http/reading.ts";
import { NO_SUCH_TABLE } from "../match/guards.ts";
import { authenticate } from "../players/players.ts";
import { ratingOf } from "../ratings/ratings.ts";
import type { Services } from "../services.ts";
import { checkFree } from "./engagements.ts";
import { Matchmaker } from "./matchmaker.ts";
import { type Errand, QUEUE_ROOM, QueueRoom } from "./queue-room.ts";

/** The routes read nothing but the token and the address, so a client has no say in ratings or options. */
export function startQueues(services: Services) {
  const { store } = services;
  const matchmaker = new Matchmaker(services);
  const routes = express.Router();

  routes.get("/queues", (_, response) => {
    response.json(matchmaker.counts());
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

async function admit(errand: Errand) {
  const [open] = await matchMaker.query({ name: QUEUE_ROOM });
  return matchMaker.reserveSeatFor(open ?? (await matchMaker.createRoom(QUEUE_ROOM, {})), {}, errand);
}
