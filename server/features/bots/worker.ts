import type { Bots, Briefing } from "../../../shared/bot.ts";
import { BOTS } from "../../../shared/bots.ts";
import { must } from "../../../shared/collections.ts";
import { playOut } from "../../../shared/simulation/play-out.ts";
import { type Brief, trialOf } from "../../../shared/simulation/trial.ts";

function botsOf(id: string): Bots {
  return must(
    BOTS.find(({ game }) => game.id === id),
    `bots for ${id}`,
  );
}

function think({ game, bot, briefing }: { game: string; bot: string; briefing: Briefing }) {
  return must(botsOf(game).byName[bot], `bot ${bot}`)(briefing);
}

function simulate({ brief, match }: { brief: Brief; match: number }) {
  const bots = botsOf(brief.game);
  try {
    return playOut(bots, trialOf(bots, brief, match));
  } catch (cause) {
    throw new Error(`Match ${match} of the simulation failed`, { cause });
  }
}

const TASKS = { think, simulate, wake: () => {} };
export type Tasks = typeof TASKS;

/** What a thread runs. */
export default ({ name, task }: { name: keyof Tasks; task: never }) => TASKS[name](task);
