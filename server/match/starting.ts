import { completeLineups } from "../../shared/lineups.ts";
import { start } from "../../shared/play.ts";
import { type Refusal, refuse, throwIfRefused } from "../../shared/refusal.ts";
import { listed } from "../../shared/words.ts";
import { requireHost, requireSeating } from "./guards.ts";
import { afterAction, type Change, changeSeat, diceOf, lineupsOf, type Match, seatOf } from "./match.ts";

function checkReady({ game, options, seats }: Match): Refusal | undefined {
  const choosing = seats.filter(({ lineup }) => lineup === undefined).map(({ name }) => name);
  if (choosing.length > 0) return refuse("not-ready", `Waiting for ${listed(choosing)} to choose`);
  const unready = seats.filter(({ ready }) => !ready).map(({ name }) => name);
  if (unready.length > 0) return refuse("not-ready", `Waiting for ${listed(unready)} to be ready`);
  return game.checkStart(lineupsOf(seats), options);
}

export function begin(match: Match): Change {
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
export function withDefaultLineups(match: Match): Match | undefined {
  const { game, options, seats } = match;
  const brought = seats.map(({ lineup }) => lineup);
  const lineups = completeLineups(game, options, brought, game.readyMade(options));
  return lineups && { ...match, seats: seats.map((held, seat) => ({ ...held, lineup: lineups[seat] })) };
}
