import express, { type Request, type RequestHandler, type Router } from "express";
import { parseCode } from "../../shared/protocol/codes.ts";
import { hostsOrSitsAt } from "../match/store/player-matches.ts";
import type { RATES } from "../platform/limits/values.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./request.ts";

/** Mounted before every route under /api, so that new routes are limited by default. */
export function limitRoutes(services: Services): Router {
  const { limits } = services;

  function consume(name: keyof typeof RATES): RequestHandler {
    return async (request, _response, next) => {
      await limits.consume(name, addressOf(request));
      next();
    };
  }

  const guessCode: RequestHandler<{ code: string }> = async (request, response, next) => {
    const code = parseCode(request.params.code);
    if (code) {
      // For the log, should the route fail.
      response.locals.code = code;
      const isRight = await services.store.matches.has(code);
      await limits.guess(addressOf(request), isRight).catch(async (refused) => {
        // Guesses by others on the same network must not keep a player from their own match.
        if (!(await isMember(services, code, request))) throw refused;
      });
    }
    next();
  };

  // The room checks again when the socket connects, but can only close it.
  const checkSockets: RequestHandler = async (request, _response, next) => {
    await limits.sockets.check(addressOf(request));
    next();
  };

  return express
    .Router()
    .use(consume("requests"))
    .post(["/tables/:code/join", "/tables/:code/fill", "/queues/:id/join"], consume("joins"), checkSockets)
    .get("/tables/:code/replay", consume("replays"))
    .get(["/packs/:id/file", "/tables/:code/pack", "/me/drafts/:id"], consume("packFiles"))
    .use(
      ["/campaigns/:code/choices", "/campaigns/:code/members", "/campaigns/:code/ready"],
      consume("choices"),
    )
    .use("/tables/:code", guessCode);
}

async function isMember({ store, players }: Services, code: string, request: Request): Promise<boolean> {
  const caller = await players.identify(request).catch(() => undefined);
  return caller !== undefined && hostsOrSitsAt(store.db, caller.player.id, code);
}
