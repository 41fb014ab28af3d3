import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { z } from "zod";
import type { Bots } from "../../../shared/engine/bot.ts";
import { startCampaign, tallyCampaigns } from "../../../shared/engine/simulation/campaign.ts";
import { tally } from "../../../shared/engine/simulation/tally.ts";
import { botsFor, type SimulationSpec, trialOf } from "../../../shared/engine/simulation/trial.ts";
import { BOTS } from "../../../shared/games/bots.ts";
import { CAMPAIGNS } from "../../../shared/games/campaigns.ts";
import { times } from "../../../shared/util/collections.ts";
import { withValueAt } from "../../../shared/util/paths.ts";
import { Pool } from "../../features/bots/pool.ts";
import { wholeNumber } from "../../platform/config.ts";
import { OperatorError, requireById } from "../../platform/errors.ts";
import { formatCampaignTally, formatTally } from "./simulate-report.ts";

const MAX_MATCHES = 100_000;

const names = z.string().transform((list) => list.split(",").map((name) => name.trim()));

const flagsValidator = z.object({
  game: z.string().optional(),
  pack: z.string().optional(),
  matches: wholeNumber(1, MAX_MATCHES),
  seed: z.string(),
  seats: wholeNumber(1, 8).optional(),
  scenario: z.string().optional(),
  difficulty: z.string().optional(),
  option: z.array(z.string().regex(/^[\w.]+=/, "must be NAME=VALUE")).default([]),
  bots: names,
  lineups: names.default([]),
  threads: wholeNumber(1, 256).default(availableParallelism()),
  campaign: z.boolean().default(false),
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
  return [name, /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(value) ? JSON.parse(value) : value];
}

/** The part of a name after its first dot is a key within that option, as in `houseRules.costs.step`. */
function nested(given: readonly [string, unknown][]): object {
  return given.reduce<object>(
    (options, [name, value]) => withValueAt(options, name.split(/\.(.*)/s, 2), value) as object,
    {},
  );
}

/** What is played: one of our games, or a pack of the game that has them. */
async function sourceOf({ game, pack, campaign }: Flags): Promise<Pick<SimulationSpec, "game" | "pack">> {
  if (pack === undefined) {
    if (game === undefined) throw new OperatorError("Say what to play, with --game or --pack.");
    return { game };
  }
  if (campaign) throw new OperatorError("A pack has no campaign.");
  const read = await (await import("./pack.ts")).readPackFile(pack);
  if (game !== undefined && game !== read.game)
    throw new OperatorError(`That is a pack for ${read.game}, not for ${game}.`);
  return read;
}

async function specOf(flags: Flags): Promise<SimulationSpec> {
  const { seed, seats, bots, lineups, option, scenario, difficulty } = flags;
  const named = Object.entries({ scenario, difficulty }).filter(([, value]) => value !== undefined);
  const options = nested([...named, ...option.map(optionOf)]);
  return { ...(await sourceOf(flags)), seed, seats, bots, lineups, options };
}

async function playAll<Result>(
  { matches, threads }: Flags,
  play: (pool: Pool, match: number) => Promise<Result>,
): Promise<Result[]> {
  const pool = new Pool(threads);
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  bar.start(matches, 0);
  try {
    return await Promise.all(times(matches, (match) => play(pool, match).finally(() => bar.increment())));
  } finally {
    bar.stop();
    await pool.close();
  }
}

async function simulateMatches(bots: Bots, spec: SimulationSpec, flags: Flags): Promise<string> {
  // Sets up the first, so that bad flags are refused before any thread starts.
  trialOf(botsFor(bots, spec), spec, 0);
  const result = tally(await playAll(flags, (pool, match) => pool.run("simulate", { spec, match })));
  return flags.json ? JSON.stringify(result) : formatTally(result);
}

async function simulateCampaigns(bots: Bots, spec: SimulationSpec, flags: Flags): Promise<string> {
  const rules = CAMPAIGNS.find(({ game }) => game === spec.game);
  if (!rules) throw new OperatorError(`${bots.game.title} has no campaign.`);
  startCampaign(bots, rules, spec, 0);
  const played = await playAll(flags, (pool, match) => pool.run("simulateCampaign", { spec, match }));
  const result = tallyCampaigns(rules, played);
  return flags.json ? JSON.stringify(result) : formatCampaignTally(result);
}

export async function simulate(given: unknown): Promise<void> {
  const flags = readFlags(given);
  const known = BOTS.map((each) => ({ ...each, id: each.game.id }));
  const run = flags.campaign ? simulateCampaigns : simulateMatches;
  const spec = await specOf(flags);
  console.log(await run(requireById("game", known, spec.game), spec, flags));
}
