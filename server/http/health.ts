import express, { type Router } from "express";
import type { Services } from "../services.ts";

export function healthRoutes(_services: Services): Router {
  return express.Router().get("/healthz", (_, response) => {
    response.type("text").send("ok");
  });
}
