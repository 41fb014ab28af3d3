import { defineRoom, matchMaker } from "@colyseus/core";
import express from "express";
import { throwIfRefused } from "../../../shared/engine/refusal.ts";
import type { QueueCount } from "../../../shared/protocol/queue.ts";
import { addressOf, requireStoredCode } from "../../http/request.ts";
import { timesMatchedOf } from "../../match/store/queue-records.ts";
import { requireById } from "../../platform/errors.ts";
import { reserveConnection } from "../../rooms/join.ts";
import type { Feature, Services } from "../../services.ts";
import { ratingOf } from "../ratings/store.ts";
import { checkAbortCooldown, checkNotInMatch, hasPriority } from "./eligibility.ts";
import { Matchmaker } from "./matchmaker.ts";
import { QUEUE_ROOM, type QueueJoin, QueueRoom } from "./room.ts";

/** The routes read nothing but the token and the address, so a client has no say in ratings, options or its place. */
export function startQueues(services: Services): Feature {
  const { store, players } = services;
  const matchmaker = new Matchmaker(services);
  const routes = express.Router();

  routes.get("/queues", async (_, response) => {
    response.json((await remoteCounts()) ?? matchmaker.counts());
  });

  routes.post("/queues/:id/join", async (request, response) => {
    const { player, device } = await players.authenticate(request);
    const queue = requireById("queue", services.queues, request.params.id);
    const timesMatched = (await timesMatchedOf(store.db, player.id)) ?? 0;
    throwIfRefused(await checkNotInMatch(services, player.id));
    throwIfRefused(await checkAbortCooldown(services, player.id));
    const front = await hasPriority(services, { player: player.id, timesMatched });
    const { mu } = await ratingOf(store.db, player.id, queue.game);
    const join = {
      player,
      device,
      address: addressOf(request),
      queue: queue.id,
      skill: mu,
      timesMatched,
      front,
    };
    response.json(await reserveQueueConnection(join));
  });

  routes.post("/tables/:code/fill", async (request, response) => {
    const { player, device } = await players.authenticate(request);
    const code = await requireStoredCode(store, request.params.code);
    response.json(await reserveQueueConnection({ player, device, address: addressOf(request), fill: code }));
  });

  return {
    routes,
    rooms: { [QUEUE_ROOM]: defineRoom(QueueRoom, { services, matchmaker }) },
    stop: () => matchmaker.stop(),
  };
}

function reserveQueueConnection(join: QueueJoin) {
  return reserveConnection(QUEUE_ROOM, QUEUE_ROOM, join);
}

/** Undefined unless another node has the queue room and answers. If it does not, its players have been disconnected. */
async function remoteCounts(): Promise<QueueCount[] | undefined> {
  if (matchMaker.getLocalRoomById(QUEUE_ROOM) || !(await matchMaker.getRoomById(QUEUE_ROOM)))
    return undefined;
  return matchMaker.remoteRoomCall<QueueRoom, "counts">(QUEUE_ROOM, "counts", []).catch(() => undefined);
}
