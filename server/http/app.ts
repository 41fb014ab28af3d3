import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { type RefusalCode, Refused, refuse } from "../../shared/refusal.ts";
import { refusalFor } from "../errors.ts";
import type { Services } from "../services.ts";
import { api } from "./api.ts";
import { deviceRoutes } from "./devices.ts";
import { healthRoutes } from "./health.ts";
import { replayRoutes } from "./replays.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  malformed: 400,
  "unknown-player": 401,
  removed: 403,
  "no-spectators": 403,
  "unknown-table": 404,
  "unknown-route": 404,
  "server-error": 500,
  "store-down": 503,
};

const noSuchRoute: RequestHandler = (request) => {
  throw new Refused(refuse("unknown-route", `There is nothing at ${request.method} ${request.originalUrl}`));
};

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  // Express gives a status to its own complaints about a request, such as a body that is not JSON.
  if (error.status >= 400 && error.status < 500) {
    response.status(error.status).json(refuse("malformed", `The request cannot be read: ${error.message}`));
    return;
  }
  const refusal = refusalFor(error);
  response.status(STATUSES[refusal.code] ?? 409).json(refusal);
};

export function createApp(services: Services, features: RequestHandler[], pages: RequestHandler): Express {
  return express()
    .disable("x-powered-by")
    .use(healthRoutes(services))
    .use("/api", express.json({ limit: "16kb" }))
    .use("/api", api(services), deviceRoutes(services), replayRoutes(services), ...features, noSuchRoute)
    .use(pages, noSuchRoute, answerError);
}
