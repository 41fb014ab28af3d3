import { matchMaker } from "@colyseus/core";
import express, { type Router } from "express";
import { throwIfRefused } from "../../../shared/engine/refusal.ts";
import { bodies, parse } from "../../../shared/protocol/requests.ts";
import { addressOf } from "../../http/address.ts";
import { deviceOf, playerOf, requireCode, visitorOf } from "../../http/request.ts";
import { checkWelcome } from "../../match/model/guards.ts";
import { openTable } from "../../match/model/seating.ts";
import { openWithinLimits } from "../../match/runtime/quotas.ts";
import { requireById } from "../../platform/errors.ts";
import { randomCode } from "../../platform/random.ts";
import { admit } from "../../rooms/join.ts";
import type { MatchRoom } from "../../rooms/match-room.ts";
import type { Services } from "../../services.ts";

export function matchRoutes(services: Services): Router {
  const { games, store, matches, newSeed } = services;
  const router = express.Router();

  router.post("/tables", async (request, response) => {
    const host = await playerOf(store, request);
    const body = parse(bodies.table, request.body);
    const game = requireById("game", games, body.game);
    const code = randomCode();
    const change = openTable(game, { ...body, code, host: host.id, seed: newSeed() });
    await openWithinLimits(services, addressOf(request), change);
    response.status(201).json({ code });
  });

  router.post("/tables/:code/join", async (request, response) => {
    const player = await visitorOf(store, request);
    const code = requireCode(request.params.code);
    const visitor = {
      address: addressOf(request),
      player: player?.id,
      name: player?.name,
      device: deviceOf(request),
    };
    const reservation = await matches.use(code, async (live) => {
      throwIfRefused(checkWelcome(live.current, player?.id));
      return admit(code, visitor);
    });
    // Only the room knows who is there, and only a route can say why in words. If the room does not answer
    // now, it still asks the same when the socket comes.
    const asked = matchMaker.remoteRoomCall<MatchRoom>(code, "checkEntry", [visitor]);
    throwIfRefused(await asked.catch(() => undefined));
    response.json(reservation);
  });

  return router;
}
