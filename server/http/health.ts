import express, { type Router } from "express";
import { readiness } from "../ops/readiness.ts";
import type { Services } from "../services.ts";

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
