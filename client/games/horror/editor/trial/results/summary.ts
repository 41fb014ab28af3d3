import { type Score, wilsonInterval } from "../../../../../../shared/engine/simulation/tally.ts";
import type { DifficultyId } from "../../../../../../shared/games/horror/content/rules.ts";
import { must } from "../../../../../../shared/util/collections.ts";
import { capitalised } from "../../../../../../shared/util/text.ts";
import type { Fall, MatchReport } from "../bots/report.ts";
import type { RunPlan } from "../bots/run.ts";

export interface Range {
  readonly low: number;
  readonly high: number;
  readonly middle?: number;
}

export type Counts = ReadonlyMap<string, number>;

export interface Summary extends Readonly<Score> {
  /** In percent, with its 95% interval. */
  readonly winRate: Required<Range>;
  /** The median and the middle 80%, of the matches that ended, if any did. */
  readonly rounds: Required<Range> | undefined;
  /** The rounds of each match that ended, the shortest first. */
  readonly lengths: readonly number[];
  readonly endless: number;
  /** Matches by cause, and by the id of an objective. */
  readonly defeats: Counts;
  readonly stuckAt: Counts;
  readonly falls: readonly Fall[];
}

export function countsOf(keys: readonly string[]): Counts {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const percent = (share: number) => Math.round(100 * share);

/** Of at least one match. */
export function summaryOf(reports: readonly MatchReport[]): Summary {
  const results = reports.map(({ result }) => result);
  const score = { played: results.length, won: results.filter(({ wins }) => wins.survivors).length };
  const [low, high] = wilsonInterval(score);
  const lengths = results.flatMap(({ finished, rounds }) => (finished ? rounds : [])).sort((a, b) => a - b);
  const percentile = (share: number) => must(lengths[Math.ceil(share * lengths.length) - 1], "length");
  return {
    ...score,
    winRate: { low: percent(low), middle: percent(score.won / score.played), high: percent(high) },
    rounds:
      lengths.length > 0
        ? { low: percentile(0.1), middle: percentile(0.5), high: percentile(0.9) }
        : undefined,
    lengths,
    endless: score.played - lengths.length,
    defeats: countsOf(reports.flatMap(({ defeat }) => defeat ?? [])),
    stuckAt: countsOf(reports.flatMap(({ stuckAt }) => stuckAt)),
    falls: reports.flatMap(({ falls }) => falls),
  };
}

/** The lowest and the highest win rates of bots in Nightfall's missions, in percent, from docs/measurements.md. */
export const OUR_WIN_RATES: Readonly<Record<DifficultyId, Range>> = {
  easy: { low: 58, high: 100 },
  normal: { low: 40, high: 67 },
  hard: { low: 6, high: 48 },
};

/** With fewer, the interval is wider than 40 points. */
const FEWEST_FOR_VERDICT = 20;

export function verdictOn({ played, won, winRate }: Summary, difficulty: DifficultyId): string {
  const ours = OUR_WIN_RATES[difficulty];
  const level = capitalised(difficulty);
  if (played < FEWEST_FOR_VERDICT) return "Too few matches to tell.";
  if (won === 0) return "The bots never won. It may be too hard, or need a trick that they miss.";
  if (won === played) return "The bots never lost. It may be too easy.";
  if (winRate.high < ours.low) return `Harder than any of our missions on ${level}.`;
  if (winRate.low > ours.high) return `Easier than any of our missions on ${level}.`;
  if (winRate.middle < ours.low) return `Probably a little harder than our missions on ${level}.`;
  if (winRate.middle > ours.high) return `Probably a little easier than our missions on ${level}.`;
  return `About as hard as our missions on ${level}.`;
}

export function describePlan({ survivors, difficulty }: Pick<RunPlan, "survivors" | "difficulty">): string {
  return `${survivors} survivors on ${capitalised(difficulty)}`;
}
