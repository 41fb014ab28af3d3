import express, { type Router } from "express";
import { Refused, refuse } from "../../shared/refusal.ts";
import { bodies, parse } from "../../shared/requests.ts";
import { readCode } from "../../shared/table-code.ts";
import { networkOrigin } from "../addresses.ts";
import { openTable } from "../match/seating.ts";
import { authenticate, createPlayer } from "../players/players.ts";
import { randomCode } from "../random.ts";
import { admit } from "../rooms/admit.ts";
import type { Services } from "../services.ts";
import { matchesOf } from "../store/summaries.ts";
import { lineupRoutes } from "./lineups.ts";
import { gameCalled, tokenOf } from "./reading.ts";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function api(services: Services): Router {
  const { games, store, clock, newSeed } = services;
  const router = express.Router();

  // A host who plays on localhost needs another address for the link that friends get.
  router.get("/server", (request, response) => {
    const isLocal = LOOPBACK_HOSTS.includes(request.hostname);
    response.json({ networkOrigin: isLocal ? networkOrigin(request.socket.localPort) : undefined });
  });

  router.post("/players", async (request, response) => {
    response
      .status(201)
      .json(await createPlayer(store, parse(bodies.player, request.body).name, clock.now()));
  });

  router.get("/me", async (request, response) => {
    response.json(await authenticate(store, tokenOf(request)));
  });

  router.patch("/me", async (request, response) => {
    const player = {
      ...(await authenticate(store, tokenOf(request))),
      ...parse(bodies.player, request.body),
    };
    await store.players.rename(player);
    response.json(player);
  });

  router.get("/me/matches", async (request, response) => {
    const { id } = await authenticate(store, tokenOf(request));
    response.json(await matchesOf(store.db, id));
  });

  router.use("/me/lineups", lineupRoutes({ games, store }));

  router.post("/tables", async (request, response) => {
    const host = await authenticate(store, tokenOf(request));
    const body = parse(bodies.table, request.body);
    const game = gameCalled(games, body.game);
    const code = randomCode();
    await store.matches.save(
      openTable(game, body.options, { code, host: host.id, seed: newSeed() }),
      undefined,
      clock.now(),
    );
    response.status(201).json({ code });
  });

  router.post("/tables/:code/join", async (request, response) => {
    const token = tokenOf(request);
    const player = token === undefined ? undefined : await authenticate(store, token);
    const code = readCode(request.params.code);
    if (!code || !(await store.matches.has(code))) {
      throw new Refused(refuse("unknown-table", "There is no table with that code"));
    }
    response.json(await admit(code, { player: player?.id }));
  });

  return router;
}
