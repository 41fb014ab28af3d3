import type { CampaignTally } from "../../../shared/engine/simulation/campaign.ts";
import { type Score, type Tally, wilsonInterval } from "../../../shared/engine/simulation/tally.ts";
import { mapValues } from "../../../shared/util/collections.ts";
import { pluralize } from "../../../shared/util/text.ts";

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function section(title: string, scores: Readonly<Record<string, Score>>): string[] {
  const width = Math.max(...Object.keys(scores).map((name) => name.length));
  const rows = Object.entries(scores).map(([name, score]) => {
    const share = `${percent(score.won / score.played).padStart(5)}%`;
    const interval = `(${wilsonInterval(score).map(percent).join(" to ")})`.padEnd(15);
    return `  ${name.padEnd(width)}  ${share} ${interval}  ${score.won} of ${score.played}`;
  });
  return rows.length > 0 ? ["", title, ...rows] : [];
}

function outOf(played: number, counts: Readonly<Record<string, number>>): Record<string, Score> {
  return mapValues(counts, (won) => ({ won, played }));
}

function meansSection({ means, margins }: Tally): string[] {
  const width = Math.max(...Object.keys(means).map((name) => name.length));
  const rows = Object.entries(means).map(([name, mean]) => {
    const [low, high] = [-1, 1].map((sign) => Math.max(0, mean + sign * (margins[name] ?? 0)).toFixed(2));
    return `  ${name.padEnd(width)}  ${mean.toFixed(2).padStart(6)} (${low} to ${high})`;
  });
  return rows.length > 0 ? ["", "Means of a match", ...rows] : [];
}

/** For a terminal. Each share and mean comes with its 95% interval. */
export function formatTally(tally: Tally): string {
  const { matches, finished, refused, meanRounds, meanIntents } = tally;
  return [
    `${finished} of ${matches} finished, with ${pluralize(refused, "intent")} refused.`,
    `A match took ${meanRounds.toFixed(1)} rounds and ${meanIntents.toFixed(0)} intents on average.`,
    ...section("Wins, with 95% intervals", outOf(matches, tally.wins)),
    ...(Object.keys(tally.bots).length > 1 ? section("By bot", tally.bots) : []),
    ...section("By lineup", tally.lineups),
    ...section("Seen in a match", outOf(matches, tally.sights)),
    ...meansSection(tally),
  ].join("\n");
}

export function formatCampaignTally(tally: CampaignTally): string {
  const { matches, finished, refused, byMatch, afterTwoWins, afterTwoLosses } = tally;
  const wins: [string, Score][] = [
    ...byMatch.map((score, index): [string, Score] => [`match ${index + 1}`, score]),
    ["after two wins", afterTwoWins],
    ["after two losses", afterTwoLosses],
  ];
  return [
    `${finished} of ${pluralize(matches, "campaign")} finished, with ${pluralize(refused, "intent")} refused.`,
    ...section("Wins, with 95% intervals", Object.fromEntries(wins.filter(([, { played }]) => played > 0))),
    ...section("Roads taken", outOf(matches, tally.roads)),
    ...section("Endings", outOf(matches, tally.endings)),
  ].join("\n");
}
