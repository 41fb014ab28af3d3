import { sum, times } from "../../util/collections.ts";
import type { Bots } from "../bot.ts";
import type { CampaignRules, Course } from "../campaign.ts";
import { Refused, refuse } from "../refusal.ts";
import { parse } from "../validation.ts";
import { playOut } from "./run.ts";
import { type Score, wilsonInterval } from "./tally.ts";
import { assertPlayable, botFor, type SimulationSpec, seatsOf } from "./trial.ts";

/** How one simulated campaign went. It has no ending if one of its matches stalled. */
export interface CampaignResult extends Course {
  readonly refused: number;
}

/** A campaign depends on its number alone, so any thread may play it. */
export function startCampaign(bots: Bots, rules: CampaignRules, spec: SimulationSpec, number: number) {
  if (spec.lineups.length > 0) throw new Refused(refuse("malformed", "A campaign has lineups of its own"));
  const options = parse(rules.options, spec.options);
  assertPlayable(bots, spec, options, rules.maxMembers);
  const members = times(seatsOf(bots, spec), String);
  return members.reduce(rules.join, rules.start(options, `${spec.seed} ${number}`));
}

/** Bots play every match, and leave every choice between them to its default. */
export function runCampaign(
  bots: Bots,
  rules: CampaignRules,
  spec: SimulationSpec,
  number: number,
): CampaignResult {
  let state = startCampaign(bots, rules, spec, number);
  let refused = 0;
  while (rules.progress(state).phase === "between") {
    state = rules.launch(state);
    const { content, seats } = rules.match(state);
    const played = playOut(bots, content, {
      seed: `${spec.seed} ${number} ${rules.progress(state).played}`,
      seats: seats.map((each, seat) => ({ ...each, bot: botFor(spec, number, seat) })),
    });
    refused += played.refused;
    if (bots.game.result(played.table)) state = rules.finish(state, played.table);
  }
  return { ...rules.course(state), refused };
}

interface WinRate extends Score {
  /** With its 95% interval. Neither is given until a match has been played. */
  readonly rate?: number;
  readonly interval?: readonly [low: number, high: number];
}

/** What `holdout simulate --campaign --json` prints. */
export interface CampaignTally {
  /** Campaigns. */
  readonly matches: number;
  readonly finished: number;
  /** Intents, not matches. */
  readonly refused: number;
  /** How many campaigns reached each, with those that none did. */
  readonly roads: Readonly<Record<string, number>>;
  readonly endings: Readonly<Record<string, number>>;
  /** The first match of each campaign, the second, and so on. */
  readonly byMatch: readonly WinRate[];
  /** Far fewer wins after losses than after wins would be a spiral. */
  readonly afterTwoWins: WinRate;
  readonly afterTwoLosses: WinRate;
}

function winRateOf(matches: Course["matches"]): WinRate {
  const score = { played: matches.length, won: matches.filter(({ isWon }) => isWon).length };
  return score.played > 0
    ? { ...score, rate: score.won / score.played, interval: wilsonInterval(score) }
    : score;
}

function countsOf(ids: readonly string[], reached: readonly string[]): Record<string, number> {
  return Object.fromEntries(ids.map((id) => [id, reached.filter((each) => each === id).length]));
}

export function tallyCampaigns(
  { roads, endings }: Pick<CampaignRules, "roads" | "endings">,
  results: readonly CampaignResult[],
): CampaignTally {
  const courses = results.map(({ matches }) => matches);
  const reached = results.flatMap(({ ending }) => ending ?? []);
  const longest = courses.reduce((most, { length }) => Math.max(most, length), 0);
  const afterTwo = (isWon: boolean) =>
    courses.flatMap((course) =>
      course.filter((_, index) => [1, 2].every((back) => course[index - back]?.isWon === isWon)),
    );
  return {
    matches: results.length,
    finished: reached.length,
    refused: sum(results.map(({ refused }) => refused)),
    roads: countsOf(
      roads,
      courses.flat().map(({ road }) => road),
    ),
    endings: countsOf(endings, reached),
    byMatch: times(longest, (index) => winRateOf(courses.flatMap((course) => course[index] ?? []))),
    afterTwoWins: winRateOf(afterTwo(true)),
    afterTwoLosses: winRateOf(afterTwo(false)),
  };
}
