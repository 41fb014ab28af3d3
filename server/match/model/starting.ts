import { SeededDice } from "../../../shared/engine/dice.ts";
import { completeLineups, start } from "../../../shared/engine/play.ts";
import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import { isDaily } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import { formatList } from "../../../shared/util/text.ts";
import { abort } from "./aborting.ts";
import { requireHost, requireSeating } from "./guards.ts";
import { disambiguateNames } from "./look-alikes.ts";
import {
  applyAction,
  type Change,
  changeMetadata,
  changeSeat,
  diceOf,
  humanPlayers,
  isInvited,
  lineupsOf,
  type Match,
  type MatchSeat,
  NO_HOST,
  seatOf,
  withLineups,
} from "./match.ts";

/** The match with a lineup in every seat, or why it cannot start. */
type Prepared = { readonly match: Match } | { readonly refusal: Refusal };

const NOTHING_LEFT = refuse("taken", "The players have left nothing for a bot to play with");

type IsPresent = (player: string) => boolean;

const NOBODY: IsPresent = () => false;

export function startMatch(waiting: Match, player: string | undefined, isPresent = NOBODY): Change {
  requireSeating(waiting);
  requireHost(waiting, player);
  // Starting marks the host as ready.
  const seat = seatOf(waiting, player);
  const prepared = prepareIfReady(
    seat === undefined ? waiting : changeSeat(waiting, seat, { ready: true }),
    isPresent,
  );
  if ("refusal" in prepared) throw new Refused(prepared.refusal);
  return setUp(prepared.match);
}

/** A match from a queue, one opened with bots and a rematch all start without the host. */
export function startIfReady(match: Match, isPresent = NOBODY): Change {
  const prepared = match.metadata.startsItself && prepareIfReady(match, isPresent);
  return prepared && "match" in prepared ? setUp(prepared.match) : { match };
}

/** A rematch may also have been waiting for someone to connect, or for the answer of someone who has now left. */
export function startRematchIfReady(change: Change, isPresent: IsPresent): Change {
  const { match, closed } = change;
  if (match.table || closed || !isSharedRematch(match)) return change;
  return { ...change, ...startIfReady(match, isPresent) };
}

/** Whether it starts itself and has a host and a second person, as a rematch between people does. */
function isSharedRematch(match: Match): boolean {
  return match.metadata.startsItself && match.host !== NO_HOST && humanPlayers(match).length > 1;
}

/** Starts, with a choice made for those who have not chosen. */
export function forceStart(match: Match): Change {
  return setUp(must(withDefaultLineups(match), "lineups"));
}

/**
 * Aborts a queue's match before its start. It is set up and ended in one action, so that clients see a
 * finished match, and not one that has vanished.
 */
export function abortBeforeStart(waiting: Match, leavers: readonly number[]): Change {
  const started = forceStart(waiting);
  const opening = must(started.action, "action");
  const aborted = abort(started.match, leavers);
  const action = { ...opening, events: [...opening.events, ...aborted.action.events] };
  return { match: { ...aborted.match, version: action.version }, action };
}

/** Whether it could start now, with a choice made for those who have not chosen. */
export function canStart(match: Match): boolean {
  return "match" in prepare(match);
}

function prepareIfReady(match: Match, isPresent: IsPresent): Prepared {
  const refusal = checkAccepted(match) ?? checkReady(match) ?? checkPresent(match, isPresent);
  return refusal ? { refusal } : prepare(match);
}

/** The display names of the seats that `holds` is true of. Undefined if there are none. */
function namesWhere({ seats }: Match, holds: (seat: MatchSeat) => boolean): string | undefined {
  const names = disambiguateNames(seats)
    .filter(holds)
    .map(({ name }) => name);
  return names.length > 0 ? formatList(names) : undefined;
}

function checkAccepted(match: Match): Refusal | undefined {
  const invited = namesWhere(match, ({ player }) => isInvited(match, player));
  return invited ? refuse("not-ready", `Waiting for ${invited} to accept`) : undefined;
}

/** A live rematch would start a clock for someone who was ready, and has left since. */
function checkPresent(match: Match, isPresent: IsPresent): Refusal | undefined {
  if (!isSharedRematch(match) || isDaily(match)) return undefined;
  const away = namesWhere(match, ({ player, bot }) => !bot && !isPresent(player));
  return away ? refuse("not-ready", `Waiting for ${away} to come back`) : undefined;
}

function checkReady(match: Match): Refusal | undefined {
  const choosing = namesWhere(match, ({ lineup, bot }) => lineup === undefined && !bot);
  if (choosing) return refuse("not-ready", `Waiting for ${choosing} to choose`);
  const unready = namesWhere(match, ({ ready }) => !ready);
  return unready ? refuse("not-ready", `Waiting for ${unready} to be ready`) : undefined;
}

function prepare(waiting: Match): Prepared {
  const match = withDefaultLineups(waiting);
  if (!match) return { refusal: NOTHING_LEFT };
  const refusal = match.game.checkStart(lineupsOf(match.seats), match.options);
  return refusal ? { refusal } : { match };
}

/** Chooses for every seat that has not, or returns undefined if the others have left too little to choose from. */
function withDefaultLineups(match: Match): Match | undefined {
  const { game, options, seats } = match;
  const brought = seats.map(({ lineup }) => lineup);
  const offer = game.readyMade(options);
  // Bots choose for variety, and a person is given what is easiest to play.
  const order = seats.some(({ bot }) => bot) ? new SeededDice(match.code).shuffle("bots", offer) : offer;
  const lineups = completeLineups(game, options, brought, order);
  return lineups && withLineups(match, lineups);
}

/** Starts with the seats and lineups as they are, unchecked. */
export function setUp({ content, ...match }: Match): Change {
  const { game, options, seats } = match;
  const dice = diceOf(match);
  const { events, table } = start(game, content ?? game.content(options), lineupsOf(seats), dice);
  const action = { version: 1, kind: "final", events, rolls: dice.rolls } as const;
  const started = applyAction(match, action, table);
  if (match.host !== NO_HOST || !game.aborting) return { match: started, action };
  return { match: changeMetadata(started, { unplayed: [...seats.keys()] }), action };
}
