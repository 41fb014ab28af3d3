import express from "express";
import { z } from "zod";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { Profile } from "../../../shared/protocol/ratings.ts";
import type { Feature, Services } from "../../services.ts";
import { PLAYER_ID } from "../players/auth.ts";
import { standingsOf } from "../ratings/standings-store.ts";
import { deleteProfile } from "./deletion.ts";
import { historyOf, profileOf } from "./store.ts";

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

const NO_SUCH_PLAYER = refuse("unknown-route", "There is no such player. The profile may have been deleted");

/** A player's public page and history, and the deletion of both. */
export function startProfiles(services: Services): Feature {
  const { store, players, signOuts } = services;
  const { db } = store;
  const routes = express.Router();

  async function requireProfile(id: string) {
    const player = PLAYER_ID.test(id) && (await profileOf(db, id));
    if (!player) throw new Refused(NO_SUCH_PLAYER);
    return player;
  }

  routes.get("/players/:id", async (request, response) => {
    const player = await requireProfile(request.params.id);
    response.json({ ...player, standings: await standingsOf(db, player.id) } satisfies Profile);
  });

  routes.get("/players/:id/matches", async (request, response) => {
    const { id } = await requireProfile(request.params.id);
    const { page, after } = parse(paging, request.query);
    const withUnlisted = (await players.identify(request))?.player.id === id;
    response.json(await historyOf(store, { player: id, page, after, withUnlisted }));
  });

  routes.delete("/me", async (request, response) => {
    const { player } = await players.authenticate(request);
    await deleteProfile(services, player.id, "deleted");
    await signOuts.checkAll();
    response.json({});
  });

  return { routes };
}
