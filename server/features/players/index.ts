import express, { type Router } from "express";
import { throwIfRefused } from "../../../shared/engine/refusal.ts";
import { bodies, parse } from "../../../shared/protocol/requests.ts";
import { addressOf } from "../../http/address.ts";
import { playerOf } from "../../http/request.ts";
import { checkNewName } from "../../match/model/look-alikes.ts";
import { renamePlayer } from "../../match/runtime/rename.ts";
import type { Services } from "../../services.ts";
import { matchesOf } from "../matches/store.ts";
import { deleteProfile } from "../profiles/deletion.ts";
import { createPlayer } from "./auth.ts";
import { deviceLabel } from "./devices.ts";

export function playerRoutes(services: Services): Router {
  const { store, clock } = services;
  const router = express.Router();

  router.post("/players", async (request, response) => {
    const { name } = parse(bodies.player, request.body);
    throwIfRefused(checkNewName(name));
    services.limits.spend("players", addressOf(request));
    response.status(201).json(await createPlayer(store, name, clock.now(), deviceLabel(request)));
  });

  router.get("/me", async (request, response) => {
    response.json(await playerOf(store, request));
  });

  router.patch("/me", async (request, response) => {
    const known = await playerOf(store, request);
    const player = { ...known, ...parse(bodies.player, request.body) };
    if (player.name !== known.name) {
      throwIfRefused(checkNewName(player.name));
      services.limits.spend("renames", addressOf(request));
    }
    await renamePlayer(services, player);
    response.json(player);
  });

  router.delete("/me", async (request, response) => {
    await deleteProfile(services, (await playerOf(store, request)).id, "deleted");
    await services.signOuts.checkAll();
    response.json({});
  });

  router.get("/me/matches", async (request, response) => {
    const { id } = await playerOf(store, request);
    response.json(await matchesOf(store.db, id));
  });

  return router;
}
