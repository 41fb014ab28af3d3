import type { Router } from "express";
import type { Services } from "../services.ts";
import { Courier } from "./courier.ts";
import { loadKeys } from "./keys.ts";
import { noticesOf } from "./notices.ts";
import { pushRoutes } from "./routes.ts";

export interface Push {
  readonly routes: Router;
  stop(): Promise<void>;
}

/** Tells players who have opted in what happens in their matches. */
export async function startPush(services: Services): Promise<Push> {
  const { store, matches } = services;
  const keys = await loadKeys(store);
  const courier = new Courier(services, keys);

  matches.onChange((change, before) => {
    const isPresent = (player: string) => matches.isPresent(change.match.code, player);
    for (const notice of noticesOf(change, before, isPresent)) courier.send(notice);
  });

  return { routes: pushRoutes(services, keys.publicKey), stop: () => courier.stop() };
}
