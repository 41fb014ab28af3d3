import type { Router } from "express";
import { logError } from "../log.ts";
import { statusOf } from "../match/match.ts";
import type { Services } from "../services.ts";
import { rateMatch, unratedMatches } from "./rate-match.ts";
import { profileRoutes } from "../routes/profiles.ts";

export const RETRY_MS = 30_000;

export interface Ratings {
  readonly routes: Router;
  stop(): Promise<void>;
}

/** Rates each match as it ends, and at once those that a crash left unrated. */
export function startRatings(services: Services): Ratings {
  const { store, matches, clock } = services;
  let work: Promise<void> = Promise.resolve();
  let cancelRetry: (() => void) | undefined;

  function retryLater(error: unknown): void {
    logError(error);
    cancelRetry?.();
    cancelRetry = clock.at(clock.now() + RETRY_MS, () => inTurn(sweep));
  }

  function inTurn(task: () => Promise<void>): Promise<void> {
    work = work.then(task).catch(retryLater);
    return work;
  }

  async function sweep(): Promise<void> {
    for (const code of await unratedMatches(store.db)) await rateMatch(store, code).catch(retryLater);
  }

  inTurn(sweep);
  const stopListening = matches.onChange(({ match, action }) => {
    if (action && statusOf(match) === "over") inTurn(() => rateMatch(store, match.code));
  });

  // A node may have died between a match's end and its rating.
  const stopHearing = matches.onNews((code) => code === undefined && inTurn(sweep));

  return {
    routes: profileRoutes(services),
    async stop() {
      stopListening();
      stopHearing();
      await work;
      cancelRetry?.();
    },
  };
}
