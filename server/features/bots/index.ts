import { availableParallelism } from "node:os";
import express from "express";
import type { Game } from "../../../shared/engine/game.ts";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import type { Queue } from "../../../shared/protocol/queue.ts";
import { type Body, bodies } from "../../../shared/protocol/requests.ts";
import { must, times } from "../../../shared/util/collections.ts";
import { addressOf } from "../../http/request.ts";
import { seatBot } from "../../match/model/bots.ts";
import { type Change, changeMetadata, withLineups } from "../../match/model/match.ts";
import { reserveSeat } from "../../match/model/reserving.ts";
import { createMatch } from "../../match/model/seating.ts";
import { openWithinLimits } from "../../match/runtime/quotas.ts";
import { requireById } from "../../platform/errors.ts";
import { randomCode } from "../../platform/random.ts";
import type { Feature, Services } from "../../services.ts";
import { Driver } from "./driver.ts";
import { Pool } from "./pool.ts";

function optionsOf(
  { missions, title }: Game,
  { id, difficulty }: NonNullable<Body<"bots">["mission"]>,
): object {
  if (!missions) throw new Refused(refuse("malformed", `${title} has no missions`));
  const { difficulties } = requireById("mission", missions.list, id);
  return requireById("difficulty", difficulties, difficulty).options;
}

/** A match like the queue's, but unrated, untimed and by link only. It starts when its one player sits. */
function openWithBots(services: Services, queue: Queue, player: Player, body: Body<"bots">): Change {
  const game = requireById("game", services.games, queue.game);
  const options = { ...queue.options(queue.withBots), ...(body.mission && optionsOf(game, body.mission)) };
  const order = { code: randomCode(), seed: services.newSeed(), options };
  const { match } = reserveSeat(createMatch(game, { ...order, host: player.id }).match, player);
  const seated = times(queue.withBots - 1, () => body.level).reduce(
    (each, level) => seatBot(each, level),
    match,
  );
  const chosen = body.atOnce ? [must(game.readyMade(match.options)[0], "lineup").lineup] : [];
  return { match: changeMetadata(withLineups(seated, queue.lineups ?? chosen), { startsItself: true }) };
}

export async function startBots(services: Services): Promise<Feature> {
  // One core is left to the rooms.
  const pool = new Pool(Math.max(1, availableParallelism() - 1));
  const driver = new Driver(services, pool);

  const routes = express.Router().post("/queues/:id/bots", async (request, response) => {
    const { player } = await services.players.authenticate(request);
    const body = parse(bodies.bots, request.body ?? {});
    const queue = requireById("queue", services.queues, request.params.id);
    const change = openWithBots(services, queue, player, body);
    await openWithinLimits(services, addressOf(request), change);
    response.status(201).json({ code: change.match.code });
  });

  return {
    routes,
    async stop() {
      await driver.stop();
      await pool.close();
    },
  };
}
