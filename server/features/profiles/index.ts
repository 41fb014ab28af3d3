import express, { type Router } from "express";
import { z } from "zod";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { Profile } from "../../../shared/protocol/ratings.ts";
import { parse } from "../../../shared/protocol/requests.ts";
import { requireStoredCode, visitorOf } from "../../http/request.ts";
import type { Services } from "../../services.ts";
import { PLAYER_ID } from "../players/auth.ts";
import { rateMatch } from "../ratings/rate-match.ts";
import { leaderboardOf, seatRatingsOf, standingsOf } from "../ratings/standings-store.ts";
import { historyOf } from "./store.ts";

const paging = z.object({
  page: z.coerce.number().int().min(0).max(100_000).default(0),
  after: z
    .string()
    .regex(/^\d{1,15}-\w{1,40}$/, "Give a match's endedAt and code, joined by a hyphen")
    .transform((cursor) => {
      const [endedAt, code = ""] = cursor.split("-");
      return { endedAt: Number(endedAt), code };
    })
    .optional(),
});

const NOBODY = refuse("unknown-route", "There is no such player. The profile may have been deleted");

export function profileRoutes({ store, games }: Services): Router {
  const { db } = store;
  const router = express.Router();

  async function playerWith(id: string) {
    const player = PLAYER_ID.test(id) && (await store.players.profile(id));
    if (!player) throw new Refused(NOBODY);
    return player;
  }

  router.get("/leaderboards", async (_request, response) => {
    const boards = await Promise.all(games.map(({ id }) => leaderboardOf(db, id)));
    response.json(boards.filter(({ leaders }) => leaders.length > 0));
  });

  router.get("/players/:id", async (request, response) => {
    const player = await playerWith(request.params.id);
    response.json({ ...player, standings: await standingsOf(db, player.id) } satisfies Profile);
  });

  router.get("/players/:id/matches", async (request, response) => {
    const { id } = await playerWith(request.params.id);
    const { page, after } = parse(paging, request.query);
    const withUnlisted = (await visitorOf(store, request))?.id === id;
    response.json(await historyOf(store, { player: id, page, after, withUnlisted }));
  });

  router.get("/tables/:code/ratings", async (request, response) => {
    const code = await requireStoredCode(store, request.params.code);
    // A player hears of the end before the ratings have changed, and should not have to ask twice.
    await rateMatch(store, code);
    response.json(await seatRatingsOf(db, code));
  });

  return router;
}
