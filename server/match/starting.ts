import { must } from "../../shared/collections.ts";
import { SeededDice } from "../../shared/dice.ts";
import { completeLineups } from "../../shared/lineups.ts";
import { start } from "../../shared/play.ts";
import { type Refusal, refuse, throwIfRefused } from "../../shared/refusal.ts";
import { listed } from "../../shared/words.ts";
import { requireHost, requireSeating } from "./guards.ts";
import { afterAction, type Change, changeSeat, diceOf, lineupsOf, type Match, seatOf } from "./match.ts";

function checkReady(match: Match): Refusal | undefined {
  const { seats } = match;
  const choosing = seats.filter(({ lineup, bot }) => lineup === undefined && !bot).map(({ name }) => name);
  if (choosing.length > 0) return refuse("not-ready", `Waiting for ${listed(choosing)} to choose`);
  const unready = seats.filter(({ ready }) => !ready).map(({ name }) => name);
  if (unready.length > 0) return refuse("not-ready", `Waiting for ${listed(unready)} to be ready`);
  return checkLineups(match);
}

function checkLineups(match: Match): Refusal | undefined {
  const filled = withDefaultLineups(match);
  if (!filled) return refuse("taken", "The players have left nothing for a bot to play with");
  return match.game.checkStart(lineupsOf(filled.seats), match.options);
}

/** Whether it could start now, with a choice made for those who have not chosen. */
export function canStart(match: Match): boolean {
  return !checkLineups(match);
}

/** Starts, with a choice made for those who have not chosen. */
export function begin(waiting: Match): Change {
  const match = must(withDefaultLineups(waiting), "lineups");
  const { game, options, seats } = match;
  const dice = diceOf(match);
  const { events, table } = start(game, game.content(options), lineupsOf(seats), dice);
  const action = { version: 1, kind: "final", events, rolls: dice.rolls } as const;
  return { match: afterAction(match, action, table), action };
}

export function startMatch(waiting: Match, player: string | undefined): Change {
  requireSeating(waiting);
  requireHost(waiting, player);
  // To start is to be ready.
  const seat = seatOf(waiting, player);
  const match = seat === undefined ? waiting : changeSeat(waiting, seat, { ready: true });
  throwIfRefused(checkReady(match));
  return begin(match);
}

/** A table from a queue, or for a rematch, needs nobody to start it. */
export function startIfReady(match: Match): Change {
  return match.affairs.startsItself && !checkReady(match) ? begin(match) : { match };
}

/** Chooses for every seat that has not, or gives undefined if the others have left too little to choose from. */
function withDefaultLineups(match: Match): Match | undefined {
  const { game, options, seats } = match;
  const brought = seats.map(({ lineup }) => lineup);
  const offer = game.readyMade(options);
  // Bots choose for variety, and a person is given what is easiest to play.
  const order = seats.some(({ bot }) => bot) ? new SeededDice(match.code).shuffle("bots", offer) : offer;
  const lineups = completeLineups(game, options, brought, order);
  return lineups && { ...match, seats: seats.map((held, seat) => ({ ...held, lineup: lineups[seat] })) };
}
