import express, { type Request, type RequestHandler, type Router } from "express";
import { refuse } from "../../shared/engine/refusal.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { hostsOrSitsAt } from "../match/store/player-matches.ts";
import type { RATES } from "../platform/limits/values.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";

const TOO_MANY_LOBBIES = refuse(
  "too-many",
  "Too many pages on your network are following the lobby. Close some, and these lists will catch up",
);

/** Stands before the routes under /api, so that a new one is covered without asking. */
export function limitRoutes(services: Services): Router {
  const { limits } = services;

  function spend(name: keyof typeof RATES): RequestHandler {
    return (request, _response, next) => {
      limits.spend(name, addressOf(request));
      next();
    };
  }

  const guessCode: RequestHandler<{ code: string }> = async (request, response, next) => {
    const code = parseCode(request.params.code);
    if (code) {
      // For the log, should the route fail.
      response.locals.code = code;
      const isRight = await services.store.matches.has(code);
      try {
        limits.guess(addressOf(request), isRight);
      } catch (refused) {
        // A neighbour's guessing must not keep anyone from their own table.
        if (!(await belongsAt(services, code, request))) throw refused;
      }
    }
    next();
  };

  const followLobby: RequestHandler = (request, response, next) => {
    if (request.accepts("json", "text/event-stream") !== "text/event-stream") return next();
    const address = addressOf(request);
    if (limits.lobbies.of(address) >= limits.most("lobbiesAtAddress")) {
      // A page cannot read a stream that fails, so the refusal is an event.
      response.type("text/event-stream").end(`event: refused\ndata: ${JSON.stringify(TOO_MANY_LOBBIES)}\n\n`);
      return;
    }
    if (!response.destroyed) response.once("close", limits.lobbies.hold(address));
    next();
  };

  return express
    .Router()
    .use(spend("requests"))
    .post(["/tables/:code/join", "/tables/:code/fill", "/queues/:id/join"], spend("joins"))
    .get("/tables/:code/replay", spend("replays"))
    .use("/tables/:code", guessCode)
    .get("/lobby", followLobby);
}

async function belongsAt({ store, players }: Services, code: string, request: Request): Promise<boolean> {
  const caller = await players.identify(request).catch(() => undefined);
  return caller !== undefined && hostsOrSitsAt(store.db, caller.player.id, code);
}
