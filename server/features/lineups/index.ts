import express, { type Request, type Router } from "express";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { MAX_LINEUP_NAME_LENGTH, MAX_SAVED_LINEUPS } from "../../../shared/protocol/players.ts";
import { nameValidator, parse } from "../../../shared/protocol/requests.ts";
import { playerOf } from "../../http/request.ts";
import { requireById } from "../../platform/errors.ts";
import type { Services } from "../../services.ts";

const lineupName = nameValidator(MAX_LINEUP_NAME_LENGTH);

const TOO_MANY = refuse(
  "too-many",
  `You have ${MAX_SAVED_LINEUPS} saved already, which is the most. Delete one to make room`,
);

/** A player's saved lineups. Every route answers with all of them for its game, as they then stand. */
export function lineupRoutes({ games, store }: Services): Router {
  const router = express.Router();

  async function open(request: Request<{ game: string }>) {
    const player = await playerOf(store, request);
    const game = requireById("game", games, request.params.game);
    return { game, shelf: { player: player.id, game: game.id } };
  }

  router.get("/me/lineups/:game", async (request, response) => {
    const { shelf: owner } = await open(request);
    response.json(await store.lineups.on(owner));
  });

  // Only the shape is checked: whether a lineup is allowed depends on the table that it is brought to.
  router.put("/me/lineups/:game/:name", async (request, response) => {
    const { game, shelf: owner } = await open(request);
    const saved = {
      name: parse(lineupName, request.params.name),
      lineup: parse(game.lineup, request.body?.lineup),
    };
    if (!(await store.lineups.save(owner, saved, MAX_SAVED_LINEUPS))) throw new Refused(TOO_MANY);
    response.json(await store.lineups.on(owner));
  });

  router.delete("/me/lineups/:game/:name", async (request, response) => {
    const { shelf: owner } = await open(request);
    await store.lineups.delete(owner, parse(lineupName, request.params.name));
    response.json(await store.lineups.on(owner));
  });

  return router;
}
