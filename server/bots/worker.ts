import type { Bots, Briefing } from "../../shared/bot.ts";
import { BOTS } from "../../shared/bots.ts";
import { must } from "../../shared/collections.ts";
import { playOut } from "../../shared/simulation/play-out.ts";
import { type Brief, trialOf } from "../../shared/simulation/trial.ts";

/** Wherever a build has put this module, for a thread to load it. */
export const url = import.meta.url;

function botsOf(id: string): Bots {
  return must(
    BOTS.find(({ game }) => game.id === id),
    `bots for ${id}`,
  );
}

export function think({ game, bot, briefing }: { game: string; bot: string; briefing: Briefing }) {
  return must(botsOf(game).byName[bot], `bot ${bot}`)(briefing);
}

export function simulate({ brief, match }: { brief: Brief; match: number }) {
  const bots = botsOf(brief.game);
  try {
    return playOut(bots, trialOf(bots, brief, match));
  } catch (cause) {
    throw new Error(`Match ${match} of the simulation failed`, { cause });
  }
}
