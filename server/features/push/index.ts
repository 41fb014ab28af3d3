import express from "express";
import type { Feature, Services } from "../../services.ts";
import { Dispatcher } from "./dispatcher.ts";
import { noticesOf } from "./notices.ts";
import { pushRoutes } from "./routes.ts";
import { loadKeys } from "./store.ts";

/** Tells players who have opted in what happens in their matches. */
export async function startPush(services: Services): Promise<Feature> {
  const { store, matches, clock, serviceTime } = services;
  const keys = await loadKeys(store);
  const dispatcher = new Dispatcher(services, keys);

  matches.onChange((change, before) => {
    const isPresent = (player: string) => matches.isPresent(change.match.code, player);
    const now = { calendar: clock.now(), service: serviceTime.now() };
    for (const notice of noticesOf(change, before, isPresent, now)) dispatcher.send(notice);
  });

  const routes = express.Router().use("/push", pushRoutes(services, keys.publicKey));
  return { routes, stop: () => dispatcher.stop() };
}
