import express from "express";
import type { BeatenMission, MissionSummary } from "../../../shared/protocol/missions.ts";
import { requireById } from "../../platform/errors.ts";
import type { Feature, Services } from "../../services.ts";
import { winsOf } from "./store.ts";

/** The games' own missions, and which of them a player has beaten. */
export function startMissions({ games, store, players }: Services): Feature {
  const summaries: MissionSummary[] = games.flatMap(
    ({ id, missions }) => missions?.list.map((listing) => ({ ...listing, game: id })) ?? [],
  );
  const gameIds = [...new Set(summaries.map(({ game }) => game))];
  const routes = express.Router();

  async function beatenBy(player: string): Promise<BeatenMission[]> {
    if (summaries.length === 0) return [];
    const wins = (await winsOf(store.db, player, gameIds)).flatMap(
      ({ game, options, lineup }) =>
        requireById("game", games, game).missions?.beatenBy(JSON.parse(options), JSON.parse(lineup)) ?? [],
    );
    return summaries.flatMap(({ id, difficulties }) => {
      const beaten = difficulties
        .map((each) => each.id)
        .filter((difficulty) => wins.some((win) => win.id === id && win.difficulty === difficulty));
      return beaten.length > 0 ? { id, difficulties: beaten } : [];
    });
  }

  routes.get("/missions", (_, response) => {
    response.json(summaries);
  });

  routes.get("/me/missions", async (request, response) => {
    const { player } = await players.authenticate(request);
    response.json(await beatenBy(player.id));
  });

  return { routes };
}
