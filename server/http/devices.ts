import express, { type Request, type Router } from "express";
import { z } from "zod";
import { parse } from "../../shared/requests.ts";
import { Passes } from "../players/passes.ts";
import { authenticate } from "../players/players.ts";
import type { Services } from "../services.ts";
import { tokenOf } from "./reading.ts";

const pass = z.object({ kind: z.enum(["link", "recovery"]), secret: z.string() });

/** A pass always travels in a body, since addresses end up in logs. */
export function deviceRoutes({ store, clock }: Pick<Services, "store" | "clock">): Router {
  const router = express.Router();
  const passes = new Passes(store, clock);
  const asker = (request: Request) => authenticate(store, tokenOf(request));

  router.post("/me/link", async (request, response) => {
    response.status(201).json(await passes.issueLink(await asker(request)));
  });

  router.post("/me/recovery", async (request, response) => {
    response.status(201).json(await passes.issueRecoveryCode(await asker(request)));
  });

  router.get("/me/recovery", async (request, response) => {
    response.json({ exists: await passes.hasRecoveryCode(await asker(request)) });
  });

  router.post("/passes/owner", async (request, response) => {
    response.json(await passes.owner(parse(pass, request.body)));
  });

  router.post("/passes/redeem", async (request, response) => {
    response.json(await passes.redeem(parse(pass, request.body)));
  });

  return router;
}
