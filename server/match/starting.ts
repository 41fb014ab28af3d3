import { must } from "../../shared/collections.ts";
import { SeededDice } from "../../shared/dice.ts";
import { completeLineups } from "../../shared/lineups.ts";
import { start } from "../../shared/play.ts";
import { type Refusal, Refused, refuse } from "../../shared/refusal.ts";
import { listed } from "../../shared/words.ts";
import { abort } from "./aborting.ts";
import { requireHost, requireSeating } from "./guards.ts";
import { tellApart } from "./look-alikes.ts";
import {
  afterAction,
  type Change,
  changeAffairs,
  changeSeat,
  diceOf,
  lineupsOf,
  type Match,
  NO_HOST,
  seatOf,
  withLineups,
} from "./match.ts";

/** The match with a lineup in every seat, or why it cannot start. */
type Prepared = { readonly match: Match } | { readonly refusal: Refusal };

const NOTHING_LEFT = refuse("taken", "The players have left nothing for a bot to play with");

export function startMatch(waiting: Match, player: string | undefined): Change {
  requireSeating(waiting);
  requireHost(waiting, player);
  // To start is to be ready.
  const seat = seatOf(waiting, player);
  const prepared = prepareIfReady(seat === undefined ? waiting : changeSeat(waiting, seat, { ready: true }));
  if ("refusal" in prepared) throw new Refused(prepared.refusal);
  return setUp(prepared.match);
}

/** A table from a queue, or for a rematch, needs nobody to start it. */
export function startIfReady(match: Match): Change {
  const prepared = match.affairs.startsItself && prepareIfReady(match);
  return prepared && "match" in prepared ? setUp(prepared.match) : { match };
}

/** Starts, with a choice made for those who have not chosen. */
export function startRegardless(match: Match): Change {
  return setUp(must(withChoicesMade(match), "lineups"));
}

/**
 * Aborts a queue's table before its start. It is set up and ended in one action, so that clients see a
 * finished match, and not a table that has vanished.
 */
export function abortBeforeStart(waiting: Match, leavers: readonly number[]): Change {
  const started = startRegardless(waiting);
  const opening = must(started.action, "action");
  const aborted = abort(started.match, leavers);
  const action = { ...opening, events: [...opening.events, ...aborted.action.events] };
  return { match: { ...aborted.match, version: action.version }, action };
}

/** Whether it could start now, with a choice made for those who have not chosen. */
export function canStart(match: Match): boolean {
  return "match" in prepare(match);
}

function prepareIfReady(match: Match): Prepared {
  const refusal = checkReady(match);
  return refusal ? { refusal } : prepare(match);
}

function checkReady(match: Match): Refusal | undefined {
  const seats = tellApart(match.seats);
  const choosing = seats.filter(({ lineup, bot }) => lineup === undefined && !bot).map(({ name }) => name);
  if (choosing.length > 0) return refuse("not-ready", `Waiting for ${listed(choosing)} to choose`);
  const unready = seats.filter(({ ready }) => !ready).map(({ name }) => name);
  return unready.length > 0 ? refuse("not-ready", `Waiting for ${listed(unready)} to be ready`) : undefined;
}

function prepare(waiting: Match): Prepared {
  const match = withChoicesMade(waiting);
  if (!match) return { refusal: NOTHING_LEFT };
  const refusal = match.game.checkStart(lineupsOf(match.seats), match.options);
  return refusal ? { refusal } : { match };
}

/** Chooses for every seat that has not, or gives undefined if the others have left too little to choose from. */
function withChoicesMade(match: Match): Match | undefined {
  const { game, options, seats } = match;
  const brought = seats.map(({ lineup }) => lineup);
  const offer = game.readyMade(options);
  // Bots choose for variety, and a person is given what is easiest to play.
  const order = seats.some(({ bot }) => bot) ? new SeededDice(match.code).shuffle("bots", offer) : offer;
  const lineups = completeLineups(game, options, brought, order);
  return lineups && withLineups(match, lineups);
}

function setUp(match: Match): Change {
  const { game, options, seats } = match;
  const dice = diceOf(match);
  const { events, table } = start(game, game.content(options), lineupsOf(seats), dice);
  const action = { version: 1, kind: "final", events, rolls: dice.rolls } as const;
  const started = afterAction(match, action, table);
  if (match.host !== NO_HOST || !game.aborting) return { match: started, action };
  return { match: changeAffairs(started, { unplayed: [...seats.keys()] }), action };
}
