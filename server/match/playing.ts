import { decide } from "../../shared/play.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { parse, type RoomPayload } from "../../shared/requests.ts";
import { type Change, diceOf, type Match } from "./match.ts";

export function playIntent(match: Match, seat: number, sent: RoomPayload<"intent">): Change {
  const { game, table } = match;
  if (!table) throw new Refused(refuse("not-started", "The match has not started yet"));
  const intent = parse(game.intent, sent.intent);
  if (sent.version > match.version || (sent.version < match.version && !game.judgedAfresh(table, intent))) {
    throw new Refused(refuse("stale", "The table changed before that arrived, so nothing was done"));
  }

  const dice = diceOf(match);
  const decision = decide(game, table, seat, intent, dice);
  if ("refusal" in decision) throw new Refused(decision.refusal);
  const version = match.version + 1;
  return {
    match: { ...match, table: decision.table, rolls: dice.rolls, version },
    action: { version, events: decision.events, seat, intentId: sent.id },
  };
}
