import { type GameTypes, SERVER } from "../../../shared/engine/game.ts";
import { decide } from "../../../shared/engine/play.ts";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { RoomPayload } from "../../../shared/protocol/requests.ts";
import { must } from "../../../shared/util/collections.ts";
import { PLAY_LIMITS } from "../../platform/limits/values.ts";
import { abort, leavingAborts, markPlayed } from "./aborting.ts";
import { finishesTurn, resetRecalled, runningClocks } from "./clocks.ts";
import { requireTable } from "./guards.ts";
import {
  applyAction,
  type Change,
  changeSeat,
  diceOf,
  isAway,
  type Match,
  type StoredAction,
} from "./match.ts";
import { requireBelowLimit, requireUndosLeft } from "./usage.ts";

const STALE = refuse("stale", "The table changed before that arrived, so nothing was done");

function requireUnpaused({ metadata }: Match): void {
  if (metadata.pausedAt !== undefined)
    throw new Refused(refuse("paused", "The match is paused. Any player can resume it"));
}

export function playIntent(match: Match, seat: number, sent: RoomPayload<"intent">): Change {
  const table = requireTable(match);
  const intent = parse(match.game.intent, sent.intent);
  const isOld = sent.version < match.version && !match.game.judgedAfresh(table, intent);
  if (isOld || sent.version > match.version) throw new Refused(STALE);
  requireUnpaused(match);
  if (intent.type !== match.game.resignation().type) requireBelowLimit(match, seat);
  // Acting takes the seat back from a bot, and clears its timeouts.
  const held = match.seats[seat];
  const back = held && isAway(held) ? changeSeat(match, seat, { timeouts: 0, bot: undefined }) : match;
  return play(back, seat, intent, sent.id);
}

/** Only an intent that a player sent has an id, and only that can be taken back. */
export function play(match: Match, seat: number, intent: GameTypes["intent"], intentId?: string): Change {
  const { game } = match;
  const dice = diceOf(match);
  const decision = decide(game, requireTable(match), seat, intent, dice);
  if ("refusal" in decision) throw new Refused(decision.refusal);

  const isLeaving = intent.type === game.resignation().type;
  if (isLeaving && leavingAborts(match, seat)) return abort(match, [seat], { seat, intentId });
  const isChosen = intentId !== undefined || match.seats[seat]?.bot !== undefined;
  const played = isChosen && game.aborting?.isPlay(intent) ? markPlayed(match, seat) : match;

  const { events, table } = decision;
  const revealsNothing = !dice.used && !game.result(table) && game.undoable(events);
  // Going back into a timed turn would start its clock again.
  const keepsTime = !runningClocks(match).some((clock) =>
    finishesTurn(match, { ...match, table }, clock.seat),
  );
  // Each snapshot holds a table for every action that can be undone.
  const fitsStack = match.undo?.seat !== seat || match.undo.tables.length < PLAY_LIMITS.undoDepth;
  const isUndoable =
    match.settings.undo && intentId !== undefined && revealsNothing && keepsTime && fitsStack;
  const action: StoredAction = {
    version: match.version + 1,
    kind: isUndoable ? "undoable" : "final",
    events,
    rolls: dice.rolls,
    seat: seat === SERVER ? undefined : seat,
    intentId,
  };
  return { match: resetRecalled(match, applyAction(played, action, table), seat), action };
}

export function undo(match: Match, seat: number, sent: RoomPayload<"undo">): Change {
  if (!match.settings.undo) throw new Refused(refuse("no-undo", "Undo is switched off at this table"));
  if (sent.version !== match.version) throw new Refused(STALE);
  requireUnpaused(match);
  if (match.undo?.seat !== seat) {
    throw new Refused(
      refuse("no-undo", "Nothing can be taken back past a roll, a draw or another player's action"),
    );
  }
  requireBelowLimit(match, seat);
  requireUndosLeft(match, seat, must(match.undo.tables.at(-1), "table to go back to"));
  const action: StoredAction = {
    version: match.version + 1,
    kind: "undo",
    events: [],
    rolls: match.rolls,
    seat,
    intentId: sent.id,
  };
  return { match: applyAction(match, action), action };
}
