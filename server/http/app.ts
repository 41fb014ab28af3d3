import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { type RefusalCode, Refused, refuse } from "../../shared/engine/refusal.ts";
import { TIME_HEADER } from "../../shared/protocol/match.ts";
import { refusalFor } from "../platform/errors.ts";
import { RateLimited } from "../platform/limits/limits.ts";
import { logError } from "../platform/log.ts";
import type { Services } from "../services.ts";
import { securityHeaders } from "./headers.ts";
import { healthRoutes } from "./health.ts";
import { limitRoutes } from "./limits.ts";
import { packSchemaRoutes } from "./pack-schema.ts";
import { proxyTrust, readBody, tooBig } from "./request.ts";
import { serverInfoRoutes } from "./server-info.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  malformed: 400,
  "unknown-player": 401,
  removed: 403,
  "not-author": 403,
  "no-spectators": 403,
  "unknown-table": 404,
  "unknown-pack": 404,
  "unknown-route": 404,
  "server-error": 500,
  "store-down": 503,
};

const notFound: RequestHandler = (request) => {
  throw new Refused(refuse("unknown-route", `There is nothing at ${request.method} ${request.originalUrl}`));
};

const handleError: ErrorRequestHandler = (error, _request, response, _next) => {
  if (response.headersSent) {
    logError(error);
    response.destroy();
    return;
  }
  if (error instanceof RateLimited) {
    response.status(429).set("Retry-After", String(error.seconds)).json(error.refusal);
    return;
  }
  // Express gives a status to its own complaints about a request, such as a body that is not JSON.
  if (error.status >= 400 && error.status < 500) {
    const unreadable = refuse("malformed", `The request cannot be read: ${error.message}`);
    response.status(error.status).json(error.status === 413 ? tooBig(error.limit) : unreadable);
    return;
  }
  const refusal = refusalFor(error, response.locals.code);
  response.status(STATUSES[refusal.code] ?? 409).json(refusal);
};

/** Pages count down by this. An answer from a cache would carry an old time, so none may be stored. */
function timeHeader({ clock }: Services): RequestHandler {
  return (_request, response, next) => {
    response.set({ [TIME_HEADER]: String(clock.now()), "Cache-Control": "no-store" });
    next();
  };
}

export function createApp(services: Services, features: RequestHandler[], pages: RequestHandler): Express {
  return express()
    .set("trust proxy", proxyTrust(services.config.trustedProxies))
    .use(securityHeaders)
    .use(healthRoutes(services), packSchemaRoutes())
    .use(services.cluster.forwardRequests)
    .use("/api", timeHeader(services), limitRoutes(services), readBody)
    .use("/api", serverInfoRoutes(services), ...features, notFound)
    .use(pages, notFound, handleError);
}
