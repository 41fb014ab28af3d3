import { mapValues, sum } from "../../util/collections.ts";
import type { TrialResult } from "./run.ts";

export interface Score {
  played: number;
  won: number;
}

/** What `holdout simulate --json` prints. */
export interface Tally {
  readonly matches: number;
  readonly finished: number;
  /** Intents, not matches. */
  readonly refused: number;
  /** By side or by seat. */
  readonly wins: Readonly<Record<string, number>>;
  readonly meanRounds: number;
  readonly meanIntents: number;
  /** Each seat counts as one match played. */
  readonly bots: Readonly<Record<string, Score>>;
  readonly lineups: Readonly<Record<string, Score>>;
  /** Only with two seats: "A with B" is how A did at a table with B. */
  readonly pairings: Readonly<Record<string, Score>>;
  /** How many matches had each of `Bots.tagsOf`. */
  readonly sights: Readonly<Record<string, number>>;
  /** The mean of each of `Bots.measuresOf` over the matches, and how far its 95% interval reaches either way. */
  readonly means: Readonly<Record<string, number>>;
  readonly margins: Readonly<Record<string, number>>;
}

type Entry = readonly [name: string, won: boolean];

function scoresOf(entries: readonly Entry[]): Record<string, Score> {
  const scores: Record<string, Score> = {};
  for (const [name, won] of entries.toSorted(([a], [b]) => Number(a > b) - Number(a < b))) {
    scores[name] ??= { played: 0, won: 0 };
    scores[name].played++;
    scores[name].won += Number(won);
  }
  return scores;
}

function countsOf(entries: readonly Entry[]): Record<string, number> {
  return Object.fromEntries(Object.entries(scoresOf(entries)).map(([name, { won }]) => [name, won]));
}

function pairingsOf({ seats }: TrialResult): Entry[] {
  if (seats.length !== 2) return [];
  return seats.map(({ lineup, won }, seat) => [`${lineup} with ${seats[1 - seat]?.lineup}`, won]);
}

export function tally(results: readonly TrialResult[]): Tally {
  const total = (of: (result: TrialResult) => number) => sum(results.map(of));
  const seats = results.flatMap((result) => result.seats);
  const samples = mapValues(results[0]?.measures ?? {}, (_, name) =>
    results.map(({ measures }) => measures[name] ?? 0),
  );
  return {
    matches: results.length,
    finished: total(({ finished }) => Number(finished)),
    refused: total(({ refused }) => refused),
    wins: countsOf(results.flatMap(({ wins }) => Object.entries(wins))),
    meanRounds: total(({ rounds }) => rounds) / results.length,
    meanIntents: total(({ intents }) => intents) / results.length,
    bots: scoresOf(seats.map(({ bot, won }) => [bot, won])),
    lineups: scoresOf(seats.map(({ lineup, won }) => [lineup, won])),
    pairings: scoresOf(results.flatMap(pairingsOf)),
    sights: countsOf(results.flatMap(({ tags }) => tags.map((tag): Entry => [tag, true]))),
    means: mapValues(samples, meanOf),
    margins: mapValues(samples, marginOf),
  };
}

const Z_95 = 1.96;

function meanOf(samples: readonly number[]): number {
  return sum(samples) / samples.length;
}

/** Half the width of the 95% interval for a mean, by the normal approximation. */
export function marginOf(samples: readonly number[]): number {
  const mean = meanOf(samples);
  const variance = sum(samples.map((each) => (each - mean) ** 2)) / Math.max(1, samples.length - 1);
  return Z_95 * Math.sqrt(variance / samples.length);
}

/** Wilson's 95% interval for the chance of a win. Unlike the normal approximation, it holds near 0 and 1. */
export function wilsonInterval({ played, won }: Score): [low: number, high: number] {
  const middle = won + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((won * (played - won)) / played + Z_95 ** 2 / 4);
  const scale = played + Z_95 ** 2;
  return [Math.max(0, (middle - spread) / scale), Math.min(1, (middle + spread) / scale)];
}
