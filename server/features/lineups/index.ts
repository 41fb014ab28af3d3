import express, { type Request } from "express";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { MAX_LINEUP_NAME_LENGTH, MAX_SAVED_LINEUPS } from "../../../shared/protocol/players.ts";
import { nameValidator } from "../../../shared/protocol/requests.ts";
import { requireById } from "../../platform/errors.ts";
import type { Feature, Services } from "../../services.ts";
import { deleteLineup, lineupsOf, saveLineup } from "./store.ts";

const lineupName = nameValidator(MAX_LINEUP_NAME_LENGTH);

const TOO_MANY = refuse(
  "too-many",
  `You have ${MAX_SAVED_LINEUPS} saved already, which is the most. Delete one to make room`,
);

/** A player's saved lineups. Every route answers with all of them for its game, as they then stand. */
export function startLineups({ games, players, store: { db } }: Services): Feature {
  const routes = express.Router();

  async function resolve(request: Request<{ game: string }>) {
    const { player } = await players.authenticate(request);
    const game = requireById("game", games, request.params.game);
    return { game, owner: { player: player.id, game: game.id } };
  }

  routes.get("/me/lineups/:game", async (request, response) => {
    const { owner } = await resolve(request);
    response.json(await lineupsOf(db, owner));
  });

  // Only the shape is checked: whether a lineup is allowed depends on the options of the match where it is used.
  routes.put("/me/lineups/:game/:name", async (request, response) => {
    const { game, owner } = await resolve(request);
    const saved = {
      name: parse(lineupName, request.params.name),
      lineup: parse(game.lineup, request.body?.lineup),
    };
    if (!(await saveLineup(db, owner, saved, MAX_SAVED_LINEUPS))) throw new Refused(TOO_MANY);
    response.json(await lineupsOf(db, owner));
  });

  routes.delete("/me/lineups/:game/:name", async (request, response) => {
    const { owner } = await resolve(request);
    await deleteLineup(db, owner, parse(lineupName, request.params.name));
    response.json(await lineupsOf(db, owner));
  });

  return { routes };
}
