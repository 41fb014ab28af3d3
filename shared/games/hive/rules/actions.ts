import type { Dice } from "../../../engine/dice.ts";
import { SERVER } from "../../../engine/game.ts";
import { type Decision, type Outcome, record } from "../../../engine/play.ts";
import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { apply } from "../state/apply.ts";
import type { Intent } from "../state/intents.ts";
import type { Table } from "../state/table.ts";
import { findUnit, teamOf, unitOf } from "../state/units.ts";
import type { Hive, HivePlay } from "../types.ts";
import { endDay } from "./days.ts";
import { checkDeploy, deploy } from "./deploying.ts";
import { leave, settleVictory } from "./ending.ts";
import { checkProvoke, provoke } from "./monster.ts";
import { moveAbandoned } from "./npcs.ts";
import { advance } from "./turns.ts";
import { checkUnitIntent, resolveUnitIntent } from "./unit-actions.ts";

/** These need no turn, and use none up. */
export function isFree({ type }: Intent): boolean {
  return type === "deploy" || type === "provoke" || type === "resign" || type === "endDay";
}

function checkTurn(table: Table, seat: number): Refusal | undefined {
  return table.turn === undefined || table.turn === seat
    ? undefined
    : refuse("not-your-turn", "It is not your turn", 18);
}

export function check(table: Table, seat: number, intent: Intent): Refusal | undefined {
  // Checked here too, as previews and the board call `check` without `decide`.
  if (table.ending) return refuse("match-over", "The match is over");
  if (intent.type === "endDay") {
    const isDue = seat === SERVER && table.content.options.pace === "daily" && table.day > 0;
    return isDue ? undefined : forbid(16, "Only midnight ends a day at the daily pace");
  }
  const team = table.teams[seat];
  if (!team || team.out) return forbid(8, "Your team is out of the match");
  if (table.day === 0 && intent.type !== "deploy" && intent.type !== "resign") {
    return forbid(4, "The teams are still deploying");
  }

  switch (intent.type) {
    case "resign":
      return undefined;
    case "deploy":
      return checkDeploy(table, seat, intent.at);
    case "provoke":
      return checkProvoke(table, findUnit(table, intent.unit));
    case "waive":
      return (
        checkTurn(table, seat) ??
        (table.ordered.length > 0 ? undefined : forbid(18, "There is no order to waive"))
      );
    case "pass":
      return (
        checkTurn(table, seat) ??
        (teamOf(table, seat).passed ? forbid(17, "You are done for today already") : undefined)
      );
    default:
      return checkTurn(table, seat) ?? checkUnitIntent(table, seat, intent);
  }
}

/** Resolves the intent and its immediate effects, but does not pass the turn. */
function resolveIntent(play: HivePlay, team: number, intent: Intent): void {
  switch (intent.type) {
    case "endDay":
      endDay(play);
      return;
    case "resign":
      leave(play, team, "resigned");
      break;
    case "deploy":
      deploy(play, team, intent.at);
      break;
    case "provoke":
      provoke(play, unitOf(play.table, intent.unit));
      break;
    case "waive":
      play.emit({ type: "waived", team });
      break;
    case "pass":
      if (play.table.ordered.length > 0) play.emit({ type: "waived", team });
      play.emit({ type: "passed", team });
      break;
    default:
      resolveUnitIntent(play, intent);
  }
  settleVictory(play);
  if (!play.table.ending) moveAbandoned(play);
}

export function resolve(play: HivePlay, seat: number, intent: Intent): void {
  const wasOrdering = play.table.ordered.length > 0;
  resolveIntent(play, seat, intent);
  // An order's turn is over once no extra action is left, even if something free ended the last.
  if (!play.table.ending) advance(play, wasOrdering || !isFree(intent));
}

function noDice(): never {
  throw new Error("A player's own action takes no dice");
}

const NO_DICE: Dice = { roll: noDice, shuffle: noDice };

/** The events and table that an intent would give, without passing the turn or ending the day. */
export function preview(table: Table, seat: number, intent: Intent): Decision<Hive> {
  const refusal = check(table, seat, intent);
  return refusal ? { refusal } : outcomeOf(table, seat, intent);
}

/** The same, for an intent that is known to be legal. */
export function outcomeOf(table: Table, seat: number, intent: Intent): Outcome<Hive> {
  return record<Hive>({ apply }, table, NO_DICE, (play) => resolveIntent(play, seat, intent));
}
