import { type BotInput, type Bots, DEFAULT_BOT_LEVEL } from "../../../../../../shared/engine/bot.ts";
import { playOut, resultOf } from "../../../../../../shared/engine/simulation/run.ts";
import { botsFor, type SimulationSpec, trialOf } from "../../../../../../shared/engine/simulation/trial.ts";
import { horrorBots } from "../../../../../../shared/games/horror/bot/bots.ts";
import type { GameEvent } from "../../../../../../shared/games/horror/state/events.ts";
import type { Table } from "../../../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../../../shared/util/collections.ts";
import { type MatchReport, reportOf } from "./report.ts";

/** A simulation knows no game's types. `BOTS` erases them too, but would bring the other game into the worker. */
const OURS = horrorBots as unknown as Bots;

function think(input: BotInput) {
  const intents = must(OURS.byName[DEFAULT_BOT_LEVEL], "bot")(input);
  return OURS.condense?.(intents) ?? intents;
}

/** The same match as `holdout simulate` plays for that spec and number. */
function simulate({ spec, match }: { spec: SimulationSpec; match: number }): MatchReport {
  const bots = botsFor(OURS, spec);
  const trial = trialOf(bots, spec, match);
  const played = playOut(bots, bots.game.content(trial.options), trial);
  return reportOf(resultOf(bots, trial, played), played.events as GameEvent[], played.table as Table);
}

export const TASKS = { think, simulate };
export type Tasks = typeof TASKS;
