import { ordinal, rate, rating } from "openskill";

/** The estimate of a player's skill, and how unsure it is. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Rating extends Skill {
  /** The number that players see. */
  readonly shown: number;
  readonly matches: number;
}

/**
 * One deviation below the estimate: a lucky start does not top the board, and yet a loss costs points,
 * which with the usual three it often would not.
 */
const SCALE = { z: 1, alpha: 30, target: 500 };

export function ratingFrom({ mu, sigma }: Skill, matches: number): Rating {
  return { mu, sigma, matches, shown: Math.round(ordinal({ mu, sigma }, SCALE)) };
}

export const UNRATED = ratingFrom(rating(), 0);

/** The skills after one match. A lower place is better, and equal places are a tie. */
export function skillsAfter(before: readonly Skill[], places: readonly number[]): Skill[] {
  const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: [...places] }).flat();
}
