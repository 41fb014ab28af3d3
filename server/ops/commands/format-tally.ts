import { type Score, type Tally, wilsonInterval } from "../../../shared/engine/simulation/tally.ts";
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

/** For a terminal. Each share comes with its 95% interval. */
export function formatTally(tally: Tally): string {
  const { matches, finished, refused, meanRounds, meanIntents } = tally;
  const ofAll = (counts: Tally["wins"]) =>
    Object.fromEntries(Object.entries(counts).map(([name, won]) => [name, { won, played: matches }]));
  return [
    `${finished} of ${matches} finished, with ${pluralize(refused, "intent")} refused.`,
    `A match took ${meanRounds.toFixed(1)} rounds and ${meanIntents.toFixed(0)} intents on average.`,
    ...section("Wins, with 95% intervals", ofAll(tally.wins)),
    ...(Object.keys(tally.bots).length > 1 ? section("By bot", tally.bots) : []),
    ...section("By lineup", tally.lineups),
    ...section("Seen in a match", ofAll(tally.sights)),
  ].join("\n");
}
