import type { BotInput, Bots } from "../../../shared/engine/bot.ts";
import { runCampaign } from "../../../shared/engine/simulation/campaign.ts";
import { runTrial } from "../../../shared/engine/simulation/run.ts";
import { botsFor, type SimulationSpec, trialOf } from "../../../shared/engine/simulation/trial.ts";
import { BOTS } from "../../../shared/games/bots.ts";
import { CAMPAIGNS } from "../../../shared/games/campaigns.ts";
import { must } from "../../../shared/util/collections.ts";

function botsOf(id: string): Bots {
  return must(
    BOTS.find(({ game }) => game.id === id),
    `bots for ${id}`,
  );
}

function think({ game, bot, input }: { game: string; bot: string; input: BotInput }) {
  const bots = botsOf(game);
  const intents = must(bots.byName[bot], `bot ${bot}`)(input);
  return bots.condense?.(intents) ?? intents;
}

function simulate({ spec, match }: { spec: SimulationSpec; match: number }) {
  const bots = botsFor(botsOf(spec.game), spec);
  try {
    return runTrial(bots, trialOf(bots, spec, match));
  } catch (cause) {
    throw new Error(`Match ${match} of the simulation failed`, { cause });
  }
}

function simulateCampaign({ spec, match }: { spec: SimulationSpec; match: number }) {
  const rules = must(
    CAMPAIGNS.find(({ game }) => game === spec.game),
    `campaign of ${spec.game}`,
  );
  try {
    return runCampaign(botsOf(spec.game), rules, spec, match);
  } catch (cause) {
    throw new Error(`Campaign ${match} of the simulation failed`, { cause });
  }
}

const TASKS = { think, simulate, simulateCampaign, wake: () => {} };
export type Tasks = typeof TASKS;

/** What a thread runs. */
export default ({ name, task }: { name: keyof Tasks; task: never }) => TASKS[name](task);
