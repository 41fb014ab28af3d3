import { must } from "../../util/collections.ts";
import type { Bots } from "../bot.ts";
import { SeededDice } from "../dice.ts";
import { type GameTypes, SERVER } from "../game.ts";
import { decide, start } from "../play.ts";
import type { Trial } from "./trial.ts";

/** A match that is still going after this many intents has stalled. */
const MAX_INTENTS = 20_000;

/** How one simulated match went. */
export type TrialResult = Readonly<ReturnType<typeof resultOf>>;

/** Plays a match with a bot in every seat, through the same `decide` as the server's. */
export function playOut(bots: Bots, content: GameTypes["content"], { seed, seats }: Omit<Trial, "options">) {
  const { game } = bots;
  const dice = new SeededDice(seed);
  const lineups = seats.map(({ lineup }) => lineup);
  const opening = start(game, content, lineups, dice);
  const events = [...opening.events];
  let { table } = opening;
  let [intents, refused] = [0, 0];
  const decisions = seats.map(() => 0);

  function send(seat: number, intent: GameTypes["intent"] | undefined): boolean {
    intents++;
    const decision = intent && decide(game, table, seat, intent, dice);
    if (!decision || "refusal" in decision) return false;
    events.push(...decision.events);
    table = decision.table;
    return true;
  }

  while (!game.result(table) && intents < MAX_INTENTS) {
    const [seat] = game.seatsToAct(table);
    if (seat === undefined) {
      send(SERVER, game.midnight(table));
      continue;
    }
    const bot = must(bots.byName[seats[seat]?.bot ?? ""], "bot");
    decisions[seat] = (decisions[seat] ?? 0) + 1;
    const plan = bot({ table, seat, seed: `${seed} ${intents}`, people: [] });
    if (plan.length > 0 && plan.every((intent) => game.result(table) || send(seat, intent))) continue;
    refused++;
    send(seat, game.timeout(table, seat));
  }
  return { table, events, intents, refused, decisions };
}

export function runTrial(bots: Bots, trial: Trial): TrialResult {
  return resultOf(bots, trial, playOut(bots, bots.game.content(trial.options), trial));
}

export function resultOf(bots: Bots, { seats }: Trial, played: ReturnType<typeof playOut>) {
  const { table, events, intents, refused, decisions } = played;
  const result = bots.game.result(table);
  return {
    finished: result !== undefined,
    intents,
    refused,
    rounds: bots.roundsOf(table),
    wins: bots.winsOf(table),
    seats: seats.map(({ bot, name }, seat) => ({ bot, lineup: name, won: !!result?.winners.includes(seat) })),
    tags: [...new Set(bots.tagsOf(events, table))],
    measures: bots.measuresOf?.(events, table, decisions) ?? {},
  };
}
