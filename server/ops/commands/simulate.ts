import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { z } from "zod";
import { Refused } from "../../../shared/engine/refusal.ts";
import type { TrialResult } from "../../../shared/engine/simulation/run.ts";
import { type Score, type Tally, tally, wilsonInterval } from "../../../shared/engine/simulation/tally.ts";
import { type SimulationSpec, trialOf } from "../../../shared/engine/simulation/trial.ts";
import { BOTS } from "../../../shared/games/bots.ts";
import { times } from "../../../shared/util/collections.ts";
import { pluralize } from "../../../shared/util/text.ts";
import { Pool } from "../../features/bots/pool.ts";
import { wholeNumber } from "../../platform/config.ts";
import { OperatorError, requireById } from "../../platform/errors.ts";

const MAX_MATCHES = 100_000;

const names = z.string().transform((list) => list.split(",").map((name) => name.trim()));

const flagsValidator = z.object({
  game: z.string(),
  matches: wholeNumber(1, MAX_MATCHES),
  seed: z.string(),
  seats: wholeNumber(1, 8).optional(),
  scenario: z.string().optional(),
  difficulty: z.string().optional(),
  option: z.array(z.string().regex(/^\w+=/, "must be NAME=VALUE")).default([]),
  bots: names,
  lineups: names.default([]),
  threads: wholeNumber(1, 256).default(availableParallelism()),
  json: z.boolean().default(false),
});

type Flags = z.output<typeof flagsValidator>;

function readFlags(given: unknown): Flags {
  const { data, error } = flagsValidator.safeParse(given);
  if (data) return data;
  throw new OperatorError(`--${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);
}

/** Numbers, `true` and `false` are read as such, and anything else as text. */
function optionOf(flag: string): [string, unknown] {
  const [name = "", value = ""] = flag.split(/=(.*)/s);
  return [name, /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value];
}

/** Sets up the first match too, so that bad flags are reported before any thread starts. */
function specOf({ game, seed, seats, bots, lineups, option, scenario, difficulty }: Flags): SimulationSpec {
  const named = Object.entries({ scenario, difficulty }).filter(([, value]) => value !== undefined);
  const options = Object.fromEntries([...named, ...option.map(optionOf)]);
  const spec = { game, seed, seats, bots, lineups, options };
  try {
    const known = BOTS.map((each) => ({ ...each, id: each.game.id }));
    trialOf(requireById("game", known, game), spec, 0);
    return spec;
  } catch (error) {
    throw error instanceof Refused ? new OperatorError(error.message) : error;
  }
}

async function playAll(spec: SimulationSpec, { matches, threads }: Flags): Promise<TrialResult[]> {
  const pool = new Pool(threads);
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  bar.start(matches, 0);
  try {
    return await Promise.all(
      times(matches, (match) => pool.run("simulate", { spec, match }).finally(() => bar.increment())),
    );
  } finally {
    bar.stop();
    await pool.close();
  }
}

export async function simulate(given: unknown): Promise<void> {
  const flags = readFlags(given);
  const result = tally(await playAll(specOf(flags), flags));
  console.log(flags.json ? JSON.stringify(result) : formatTally(result));
}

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

function meansSection({ means, margins }: Tally): string[] {
  const width = Math.max(...Object.keys(means).map((name) => name.length));
  const rows = Object.entries(means).map(([name, mean]) => {
    const [low, high] = [-1, 1].map((sign) => Math.max(0, mean + sign * (margins[name] ?? 0)).toFixed(2));
    return `  ${name.padEnd(width)}  ${mean.toFixed(2).padStart(6)} (${low} to ${high})`;
  });
  return rows.length > 0 ? ["", "Means of a match", ...rows] : [];
}

/** For a terminal. Each share and mean comes with its 95% interval. */
function formatTally(tally: Tally): string {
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
    ...meansSection(tally),
  ].join("\n");
}
