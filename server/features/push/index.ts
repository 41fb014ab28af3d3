import { ECDH } from "node:crypto";
import express, { type Router } from "express";
import { z } from "zod";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { parseCode } from "../../../shared/protocol/codes.ts";
import type { Feature, Services } from "../../services.ts";
import { Dispatcher } from "./dispatcher.ts";
import { noticesOf } from "./notices.ts";
import { isAllowedEndpoint } from "./sender.ts";
import {
  clearTurnNotices,
  deleteSubscription,
  loadKeys,
  saveSubscription,
  subscriptionsOf,
} from "./store.ts";

export const MAX_SUBSCRIPTIONS = 20;

const TOO_MANY = refuse(
  "too-many",
  `${MAX_SUBSCRIPTIONS} browsers notify you already, which is the most. Switch one off to make room`,
);

/** In the form that it is stored and sent to, so that what is checked is what is used. */
const endpoint = z.url({ normalize: true }).max(2000);

const subscription = z.object({
  endpoint,
  keys: z.object({
    p256dh: z.base64url().length(87).refine(isOnCurve, "The key p256dh is no P-256 public key"),
    auth: z.base64url().length(22),
  }),
});

function isOnCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

function pushRoutes({ store, players, config }: Services, publicKey: string): Router {
  const router = express.Router();

  router.get("/key", (_, response) => {
    response.json({ key: [...Buffer.from(publicKey, "base64url")] });
  });

  router.put("/subscription", async (request, response) => {
    const { player, device } = await players.authenticate(request);
    const { endpoint, keys } = parse(subscription, request.body);
    if (!isAllowedEndpoint(endpoint, config.pushHosts)) {
      const reason = `This server does not send to your browser's push service, ${new URL(endpoint).host}`;
      throw new Refused(refuse("malformed", `${reason}. Its host can add it to HOLDOUT_PUSH_HOSTS`));
    }
    const others = (await subscriptionsOf(store, player.id)).filter((held) => held.endpoint !== endpoint);
    if (others.length >= MAX_SUBSCRIPTIONS) throw new Refused(TOO_MANY);
    await saveSubscription(store, { endpoint, player: player.id, device, ...keys });
    response.json({});
  });

  router.delete("/subscription", async (request, response) => {
    const { player } = await players.authenticate(request);
    await deleteSubscription(store, player.id, parse(z.object({ endpoint }), request.body).endpoint);
    response.json({});
  });

  // It needs no token: only the browser and its push service know an endpoint, and this can only spare it a push.
  router.post("/seen", async (request, response) => {
    const seen = parse(z.object({ endpoint, code: z.string().transform(parseCode) }), request.body);
    if (seen.code) await clearTurnNotices(store, seen.code, [seen.endpoint]);
    response.json({});
  });

  return router;
}

/** Tells players who have opted in what happens in their matches. */
export async function startPush(services: Services): Promise<Feature> {
  const { store, matches, clock, serviceTime } = services;
  const keys = await loadKeys(store);
  const dispatcher = new Dispatcher(services, keys);

  matches.on("change", (change, before) => {
    const isPresent = (player: string) => matches.isPresent(change.match.code, player);
    const now = { calendar: clock.now(), service: serviceTime.now() };
    for (const notice of noticesOf(change, before, isPresent, now)) dispatcher.send(notice);
  });

  const routes = express.Router().use("/push", pushRoutes(services, keys.publicKey));
  return { routes, stop: () => dispatcher.stop() };
}
