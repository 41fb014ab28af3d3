import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { z } from "zod";
import { Refused, unknownName } from "../../../shared/engine/refusal.ts";
import type { TrialResult } from "../../../shared/engine/simulation/run.ts";
import { tally } from "../../../shared/engine/simulation/tally.ts";
import { type SimulationSpec, trialOf } from "../../../shared/engine/simulation/trial.ts";
import { BOTS } from "../../../shared/games/bots.ts";
import { times } from "../../../shared/util/collections.ts";
import { Pool } from "../../features/bots/pool.ts";
import { wholeNumber } from "../../platform/config.ts";
import { OperatorError } from "../../platform/errors.ts";
import { formatTally } from "./format-tally.ts";

const MOST_MATCHES = 100_000;

const names = z.string().transform((list) => list.split(",").map((name) => name.trim()));

const flagsValidator = z.object({
  game: z.string(),
  matches: wholeNumber(1, MOST_MATCHES),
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

/** Its first match is set up here, so that a bad brief is refused in words before any thread starts. */
function briefOf({ game, seed, seats, bots, lineups, option, scenario, difficulty }: Flags): SimulationSpec {
  const named = Object.entries({ scenario, difficulty }).filter(([, value]) => value !== undefined);
  const options = Object.fromEntries([...named, ...option.map(optionOf)]);
  const brief = { game, seed, seats, bots, lineups, options };
  const ids = BOTS.map((each) => each.game.id);
  try {
    const found = BOTS[ids.indexOf(game)];
    if (!found) throw unknownName("game", game, ids);
    trialOf(found, brief, 0);
    return brief;
  } catch (error) {
    throw error instanceof Refused ? new OperatorError(error.message) : error;
  }
}

async function playAll(brief: SimulationSpec, { matches, threads }: Flags): Promise<TrialResult[]> {
  const pool = new Pool(threads);
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  bar.start(matches, 0);
  try {
    return await Promise.all(
      times(matches, (match) => pool.run("simulate", { brief, match }).finally(() => bar.increment())),
    );
  } finally {
    bar.stop();
    await pool.close();
  }
}

export async function simulate(given: unknown): Promise<void> {
  const flags = readFlags(given);
  const result = tally(await playAll(briefOf(flags), flags));
  console.log(flags.json ? JSON.stringify(result) : formatTally(result));
}
