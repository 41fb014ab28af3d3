import express, { type Request, type Router } from "express";
import { z } from "zod";
import { Refused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/protocol/requests.ts";
import { addressOf } from "../../http/address.ts";
import { callerOf, playerOf } from "../../http/request.ts";
import type { Services } from "../../services.ts";
import { deviceLabel, listDevices, signOutDevice } from "./devices.ts";
import { Passes } from "./passes.ts";

const pass = z.object({ kind: z.enum(["link", "recovery"]), secret: z.string() });
const device = z.object({ id: z.hash("sha256") });

/** A pass always travels in a body, since addresses end up in logs. */
export function deviceRoutes(services: Services): Router {
  const { store, clock } = services;
  const router = express.Router();
  const passes = new Passes(store, clock);
  const asker = (request: Request) => callerOf(store, request);

  /** The pass in a request and its owner. A pass that is no good counts as a guess. */
  async function shown(request: Request) {
    const given = parse(pass, request.body);
    const judge = (isRight: boolean) => services.limits.guess(addressOf(request), isRight);
    const owner = await passes.owner(given).catch((error) => {
      if (error instanceof Refused && error.refusal.code === "unknown-player") judge(false);
      throw error;
    });
    judge(true);
    return { given, owner };
  }

  router.post("/me/link", async (request, response) => {
    response.status(201).json(await passes.issueLink(await asker(request)));
  });

  router.post("/me/recovery", async (request, response) => {
    response.status(201).json(await passes.issueRecoveryCode(await asker(request)));
  });

  router.get("/me/recovery", async (request, response) => {
    response.json({ exists: await passes.hasRecoveryCode(await playerOf(store, request)) });
  });

  router.get("/me/recovery/advice", async (request, response) => {
    response.json({ advised: await passes.needsRecoveryCode(await playerOf(store, request)) });
  });

  router.get("/me/devices", async (request, response) => {
    response.json(await listDevices(services, await asker(request)));
  });

  router.delete("/me/devices/:id", async (request, response) => {
    const player = await playerOf(store, request);
    await signOutDevice(services, player.id, parse(device, request.params).id);
    response.json({});
  });

  router.post("/passes/owner", async (request, response) => {
    response.json((await shown(request)).owner);
  });

  router.post("/passes/redeem", async (request, response) => {
    const { given } = await shown(request);
    services.limits.spend("devices", addressOf(request));
    response.json(await passes.redeem(given, deviceLabel(request)));
  });

  return router;
}
