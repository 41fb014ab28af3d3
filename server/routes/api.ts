import { matchMaker } from "@colyseus/core";
import express, { type Router } from "express";
import { PROTOCOL_VERSION, type ServerInfo } from "../../shared/protocol.ts";
import { throwIfRefused } from "../../shared/refusal.ts";
import { bodies, parse } from "../../shared/requests.ts";
import { networkOrigin } from "../addresses.ts";
import { called } from "../called.ts";
import { codeIn, playerOf, visitorOf } from "../http/reading.ts";
import { addressOf } from "../limits/address.ts";
import { openWithinLimits } from "../limits/tables.ts";
import { checkWelcome } from "../match/guards.ts";
import { openTable } from "../match/seating.ts";
import { createPlayer } from "../players/players.ts";
import { randomCode } from "../random.ts";
import { admit } from "../rooms/admit.ts";
import type { MatchRoom } from "../rooms/match-room.ts";
import type { Services } from "../services.ts";
import { matchesOf } from "../store/summaries.ts";
import { lineupRoutes } from "./lineups.ts";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function api(services: Services): Router {
  const { games, store, matches, clock, newSeed } = services;
  const router = express.Router();

  // A host who plays on localhost needs another address for the link that friends get.
  router.get("/server", (request, response) => {
    const isLocal = LOOPBACK_HOSTS.includes(request.hostname);
    response.json({
      protocol: PROTOCOL_VERSION,
      networkOrigin: isLocal ? networkOrigin(request.socket.localPort) : undefined,
    } satisfies ServerInfo);
  });

  router.post("/players", async (request, response) => {
    const { name } = parse(bodies.player, request.body);
    services.limits.spend("players", addressOf(request));
    response.status(201).json(await createPlayer(store, name, clock.now()));
  });

  router.get("/me", async (request, response) => {
    response.json(await playerOf(store, request));
  });

  router.patch("/me", async (request, response) => {
    const player = {
      ...(await playerOf(store, request)),
      ...parse(bodies.player, request.body),
    };
    await store.players.rename(player);
    response.json(player);
  });

  router.get("/me/matches", async (request, response) => {
    const { id } = await playerOf(store, request);
    response.json(await matchesOf(store.db, id));
  });

  router.use("/me/lineups", lineupRoutes({ games, store }));

  router.post("/tables", async (request, response) => {
    const host = await playerOf(store, request);
    const body = parse(bodies.table, request.body);
    const game = called("game", games, body.game);
    const code = randomCode();
    const table = openTable(game, { ...body, code, host: host.id, seed: newSeed() });
    await openWithinLimits(services, addressOf(request), table);
    response.status(201).json({ code });
  });

  router.post("/tables/:code/join", async (request, response) => {
    const player = await visitorOf(store, request);
    const code = codeIn(request.params.code);
    const visitor = { address: addressOf(request), player: player?.id, name: player?.name };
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
