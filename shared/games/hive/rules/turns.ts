import type { Turn } from "../../../engine/turn.ts";
import { must, sum } from "../../../util/collections.ts";
import type { Intent } from "../state/intents.ts";
import type { Table, Unit } from "../state/table.ts";
import { isOffBoard, isPlaced, teamOf, teamsLeft, unitsOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { endDay } from "./days.ts";
import { deployChoices } from "./deploying.ts";
import { checkActor } from "./unit-actions.ts";

/** A team can have two turns in a row, so the key includes its actions left, which differ between them. */
export function turnOf(table: Table): Turn | undefined {
  const { turn: seat, day } = table;
  if (seat === undefined) return undefined;
  return {
    seats: [seat],
    key: `${day} ${sum(unitsOf(table, seat).map(({ actions }) => actions))} ${table.ordered.length}`,
  };
}

/** Rule 18 has no way to skip one turn, so a team whose time runs out passes. */
export function timeout(table: Table): Intent {
  if (table.day > 0) return { type: "pass" };
  return { type: "deploy", at: must(deployChoices(table, must(table.turn, "turn"))[0], "place to deploy") };
}

/** Rules 17 and 18: whether the day still waits for a team. */
function isBusy(table: Table, seat: number): boolean {
  const { passed, out } = teamOf(table, seat);
  if (passed || out) return false;
  if (isOffBoard(table, seat)) return table.day === table.content.infiltrationDay;
  return unitsOf(table, seat).some((unit) => !checkActor(table, seat, unit));
}

export function seatsToAct(table: Table): number[] {
  if (table.ending) return [];
  return table.turn === undefined ? table.order.filter((seat) => isBusy(table, seat)) : [table.turn];
}

/** Rules 5, 17 and 18: the actions that a unit can still use today. A pass gives them up only at the live pace. */
export function actionsLeft(table: Table, unit: Unit): number {
  const hasPassed = unit.team !== undefined && teamOf(table, unit.team).passed;
  const isOver = table.ending || (hasPassed && table.content.options.pace === "live");
  return isOver || !isPlaced(unit) ? 0 : unit.actions;
}

function giveTurn(play: HivePlay, team: number | undefined): void {
  if (team !== play.table.turn) play.emit({ type: "turnGiven", team });
}

/** The first busy team, going round from a place in the order. */
function busyFrom(table: Table, place: number): number | undefined {
  const from = place % table.order.length;
  return [...table.order.slice(from), ...table.order.slice(0, from)].find((seat) => isBusy(table, seat));
}

/** Rule 18: the place in the order that has a day's first turn. It moves on one seat each day. */
export function firstPlaceOn(day: number): number {
  return day - 1;
}

/** Rules 4, 17 and 18: moves the match on to whoever is next, through the end of the day if nobody is. */
export function advance(play: HivePlay, turnIsOver: boolean): void {
  const { day, order, turn, ordered, content } = play.table;
  if (day === 0) {
    const next = teamsLeft(play.table).find(
      (seat) => !teamOf(play.table, seat).infiltrates && isOffBoard(play.table, seat),
    );
    giveTurn(play, next);
    if (next !== undefined) return;
    play.emit({ type: "dayStarted", day: 1 });
  }

  if (content.options.pace === "daily") {
    while (content.options.earlyDays && !play.table.ending && busyFrom(play.table, 0) === undefined)
      endDay(play);
    return;
  }
  if (ordered.length > 0) return;
  let next = busyFrom(
    play.table,
    day === 0 || turn === undefined ? firstPlaceOn(1) : order.indexOf(turn) + Number(turnIsOver),
  );
  while (next === undefined) {
    endDay(play);
    if (play.table.ending) return;
    next = busyFrom(play.table, firstPlaceOn(play.table.day));
  }
  giveTurn(play, next);
}
