import express from "express";
import { requireStoredCode } from "../../http/request.ts";
import { statusOf } from "../../match/model/match.ts";
import { logError } from "../../platform/log.ts";
import type { Feature, Services } from "../../services.ts";
import { rateMatch } from "./rate-match.ts";
import { leaderboardOf, seatRatingsOf } from "./standings-store.ts";
import { unratedMatches } from "./store.ts";

export const RETRY_MS = 30_000;

/** Rates each match as it ends, and at once those that a crash left unrated. */
export function startRatings({ store, matches, clock, games }: Services): Feature {
  let work: Promise<void> = Promise.resolve();
  let cancelRetry: (() => void) | undefined;

  function retryLater(error: unknown, code?: string): void {
    logError(error, code);
    cancelRetry?.();
    cancelRetry = clock.after(RETRY_MS, () => enqueue(sweep));
  }

  function enqueue(task: () => Promise<void>): Promise<void> {
    work = work.then(task).catch(retryLater);
    return work;
  }

  function rate(code: string): Promise<void> {
    return rateMatch(store, code).catch((error) => retryLater(error, code));
  }

  async function sweep(): Promise<void> {
    for (const code of await unratedMatches(store.db)) await rate(code);
  }

  enqueue(sweep);
  matches.on("change", ({ match, action }) => {
    if (action && match.metadata.rated && statusOf(match) === "over") enqueue(() => rate(match.code));
  });

  // A node may have died between a match's end and its rating.
  matches.on("invalidate", (code) => code === undefined && enqueue(sweep));

  const routes = express.Router();

  routes.get("/leaderboards", async (_request, response) => {
    const boards = await Promise.all(games.map(({ id }) => leaderboardOf(store.db, id)));
    response.json(boards.filter(({ leaders }) => leaders.length > 0));
  });

  routes.get("/tables/:code/ratings", async (request, response) => {
    const code = await requireStoredCode(store, request.params.code);
    // Clients learn of the end before the queued rating has run, so rate it now.
    await rateMatch(store, code);
    response.json(await seatRatingsOf(store.db, code));
  });

  return {
    routes,
    async stop() {
      await work;
      cancelRetry?.();
    },
  };
}
