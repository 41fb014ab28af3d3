import { ordinal, rate, rating } from "openskill";
import { must } from "../../shared/collections.ts";

export interface Rating {
  /** The estimate of a player's skill, and how unsure it is. */
  readonly mu: number;
  readonly sigma: number;
  /** The number that players see. */
  readonly shown: number;
  readonly matches: number;
}

/**
 * One deviation below the estimate: a lucky start does not top the board, and yet a loss costs points,
 * which with the usual three it often would not.
 */
const SCALE = { z: 1, alpha: 30, target: 500 };

function ratingFrom({ mu, sigma }: Pick<Rating, "mu" | "sigma">, matches: number): Rating {
  return { mu, sigma, matches, shown: Math.round(ordinal({ mu, sigma }, SCALE)) };
}

export const UNRATED = ratingFrom(rating(), 0);

/** The ratings after one match. A lower place is better, and equal places are a tie. */
export function ratingsAfter(before: readonly Rating[], places: readonly number[]): Rating[] {
  const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
  const after = rate(teams, { rank: [...places] }).flat();
  return before.map(({ matches }, seat) => ratingFrom(must(after[seat], "rating"), matches + 1));
}
