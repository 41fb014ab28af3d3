import express from "express";
import { z } from "zod";
import { throwIfRefused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { Device } from "../../../shared/protocol/devices.ts";
import type { Identity } from "../../../shared/protocol/match.ts";
import { bodies } from "../../../shared/protocol/requests.ts";
import { addressOf } from "../../http/request.ts";
import { ignoreClosed } from "../../match/model/guards.ts";
import { checkNewName } from "../../match/model/look-alikes.ts";
import { renameSeat } from "../../match/runtime/registry.ts";
import type { Feature, Services } from "../../services.ts";
import { newDevice, newPlayerId } from "./auth.ts";
import { devicesOf } from "./device-store.ts";
import { passRoutes } from "./passes.ts";
import { sessionRoutes } from "./session.ts";
import { deleteDevice, insertPlayer, updateName } from "./store.ts";

const deviceParams = z.object({ id: z.hash("sha256") });

/** Players' names, and the devices that they are signed in on. */
export async function startPlayers(services: Services): Promise<Feature> {
  const { players, matches, limits, signOuts, clock } = services;
  const { db } = services.store;
  const routes = express.Router().use(passRoutes(services), await sessionRoutes(services));

  routes.post("/players", async (request, response) => {
    const { name } = parse(bodies.player, request.body);
    throwIfRefused(checkNewName(name));
    await limits.consume("players", addressOf(request));
    const player = { id: newPlayerId(), name };
    const { token, device } = newDevice(request);
    await insertPlayer(db, player, device, clock.now());
    response.status(201).json({ ...player, token } satisfies Identity);
  });

  routes.get("/me", async (request, response) => {
    response.json((await players.authenticate(request)).player);
  });

  // Idempotent, so repeating a rename that failed half way finishes it.
  routes.patch("/me", async (request, response) => {
    const { player: before } = await players.authenticate(request);
    const player = { ...before, ...parse(bodies.player, request.body) };
    if (player.name !== before.name) {
      throwIfRefused(checkNewName(player.name));
      await limits.consume("renames", addressOf(request));
    }
    for (const code of await updateName(db, player))
      await matches.use(code, (live) => renameSeat(players, live, player.id)).catch(ignoreClosed);
    await matches.announceRename(player.id);
    response.json(player);
  });

  // The caller's own device comes first, and then the most recently used.
  routes.get("/me/devices", async (request, response) => {
    const { player, device } = await players.authenticate(request);
    const devices: Device[] = (await devicesOf(db, player.id)).map((row) => ({
      ...row,
      current: row.id === device,
    }));
    response.json(devices.sort((a, b) => Number(b.current) - Number(a.current)));
  });

  routes.delete("/me/devices/:id", async (request, response) => {
    const { player } = await players.authenticate(request);
    const { id } = parse(deviceParams, request.params);
    await deleteDevice(db, player.id, id, clock.now());
    await signOuts.checkDevice(id);
    response.json({});
  });

  return { routes };
}
