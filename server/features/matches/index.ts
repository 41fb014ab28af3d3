import { matchMaker } from "@colyseus/core";
import express from "express";
import { playing } from "../../../shared/engine/game.ts";
import { Refused, refuse, throwIfRefused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { type Body, bodies } from "../../../shared/protocol/requests.ts";
import { addressOf, requireCode } from "../../http/request.ts";
import { checkAccess } from "../../match/model/guards.ts";
import { createMatch } from "../../match/model/seating.ts";
import { openWithinLimits } from "../../match/runtime/quotas.ts";
import { loadPack } from "../../match/store/packs.ts";
import { requireById } from "../../platform/errors.ts";
import { randomCode } from "../../platform/random.ts";
import { MATCH_ROOM, reserveConnection } from "../../rooms/join.ts";
import type { MatchRoom } from "../../rooms/match-room.ts";
import type { Feature, Services } from "../../services.ts";
import { requirePublished } from "../packs/versions.ts";
import { replayRoutes } from "./replay.ts";
import { matchesOf } from "./store.ts";

/** The game that a new table plays, and the id of the published version that it is played from, if any. */
async function gameFor({ games, store }: Services, body: Body<"table">) {
  const game = requireById("game", games, body.game);
  if (body.pack === undefined) return { game };
  const version = await requirePublished(store.db, body.pack);
  if (version.game !== game.id) throw new Refused(refuse("malformed", `That pack is not for ${game.title}`));
  return { game: playing(game, await loadPack(store.db, version.id)), pack: version.id };
}

/** Opening, joining, listing and replaying matches. */
export function startMatches(services: Services): Feature {
  const { store, players, matches, newSeed } = services;
  const routes = express.Router().use(replayRoutes(services));

  routes.post("/tables", async (request, response) => {
    const { player: host } = await players.authenticate(request);
    const body = parse(bodies.table, request.body);
    const { game, pack } = await gameFor(services, body);
    const code = randomCode();
    const change = createMatch(game, { ...body, pack, code, host: host.id, seed: newSeed() });
    await openWithinLimits(services, addressOf(request), change);
    response.status(201).json({ code });
  });

  routes.post("/tables/:code/join", async (request, response) => {
    const { player, device } = (await players.identify(request)) ?? {};
    const code = requireCode(request.params.code);
    const visitor = { address: addressOf(request), player: player?.id, name: player?.name, device };
    const reservation = await matches.use(code, async (live) => {
      throwIfRefused(checkAccess(live.current, player?.id));
      return reserveConnection(MATCH_ROOM, code, visitor);
    });
    // Only the room knows who is connected, and only a route can return a refusal. If the room does not answer
    // now, it runs the same check when the socket connects.
    const asked = matchMaker.remoteRoomCall<MatchRoom>(code, "checkEntry", [visitor]);
    throwIfRefused(await asked.catch(() => undefined));
    response.json(reservation);
  });

  routes.get("/me/matches", async (request, response) => {
    const { player } = await players.authenticate(request);
    response.json(await matchesOf(store.db, player.id));
  });

  return { routes };
}
