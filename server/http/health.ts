import { setTimeout } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import express, { type Router } from "express";
import { SECOND_MS } from "../platform/time/spans.ts";
import type { Services } from "../services.ts";

/** Under the time that a proxy waits for an answer. */
const STORE_TIMEOUT_MS = 2 * SECOND_MS;
/** Anyone may ask, so callers within this time share one write. */
const BATCH_MS = 100;

export type Checks = Readonly<Record<"store" | "cluster" | "running", boolean>>;

/** Gives the way to ask whether this process can take players. */
export function readiness({ store, cluster }: Services): () => Promise<Checks> {
  let asking: Promise<boolean> | undefined;

  function probeStore(): Promise<boolean> {
    asking ??= Promise.race([
      setTimeout(BATCH_MS).then(() => store.health.check()),
      setTimeout(STORE_TIMEOUT_MS, false, { ref: false }),
    ]).finally(() => {
      asking = undefined;
    });
    return asking;
  }

  return async () => ({
    store: store.health.isUsable && (await probeStore()),
    cluster: cluster.isReady,
    running: matchMaker.state === matchMaker.MatchMakerState.READY,
  });
}

export function healthRoutes(services: Services): Router {
  const check = readiness(services);
  return express
    .Router()
    .get("/healthz", (_, response) => {
      response.type("text").send("ok");
    })
    .get("/readyz", async (_, response) => {
      const checks = await check();
      const ready = Object.values(checks).every(Boolean);
      response
        .status(ready ? 200 : 503)
        .set("Cache-Control", "no-store")
        .json({ ready, checks });
    });
}
