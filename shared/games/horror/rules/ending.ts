import { ABORTED, type Result } from "../../../engine/game.ts";
import { formatList } from "../../../util/text.ts";
import { nameOf, survivorsInside, survivorsOf } from "../state/models.ts";
import type { Table, Winner } from "../state/table.ts";
import { escapedOf, escapesNeeded, vanSeats } from "./escape.ts";
import { areRivals, hordePlayer, survivorSeats } from "./seats.ts";

export const endsAtDawn = (table: Table) => table.content.scenario.dawn !== undefined;

/** Rules 3, 44 and 45: who has won by the survivors' fates alone. Dawn comes with the end of a round. */
export function winnerOf(table: Table): Winner | undefined {
  const inside = survivorsInside(table).length;
  if (endsAtDawn(table)) return inside === 0 ? "horde" : undefined;
  const escaped = escapedOf(table).length;
  if (inside + escaped < escapesNeeded(table)) return "horde";
  return inside === 0 || escaped === vanSeats(table) ? "survivors" : undefined;
}

export function result(table: Table): Result | undefined {
  if (!table.winner) return undefined;
  if (table.winner === "nobody") return ABORTED;
  if (table.winner === "survivors") return survivorsWin(table);
  const seat = hordePlayer(table);
  return {
    winners: seat === undefined ? [] : [seat],
    summary: `${hordeVictory(table)} ${causeOfDefeat(table)}`,
  };
}

export function hordeVictory({ hordeResigned }: Table): string {
  return hordeResigned ? "The Horde wins without its player, who resigned." : "The Horde wins.";
}

/** Rule 1: to resign is to give up a win, unless enough survivors are out already. */
function hasForfeited(table: Table, seat: number): boolean {
  const resignation = table.resignations.find((each) => each.seat === seat);
  return resignation !== undefined && resignation.escaped < escapesNeeded(table);
}

function causeOfDefeat(table: Table): string {
  if (!winnerOf(table)) return "The survivors give up.";
  if (endsAtDawn(table)) return "Nobody sees the dawn.";
  return areRivals(table) ? "Nobody reaches the van." : "Too few are left to get out.";
}

function survivorsWin(table: Table): Result {
  const escaped = escapedOf(table);
  if (areRivals(table)) {
    return {
      winners: survivorSeats(table).filter((seat) => escaped.some((survivor) => survivor.seat === seat)),
      summary: `The van leaves with ${formatList(escaped.map(({ id }) => nameOf(table, id)))}.`,
    };
  }
  const total = table.survivors.length;
  return {
    winners: survivorSeats(table).filter((seat) => !hasForfeited(table, seat)),
    summary: endsAtDawn(table)
      ? `The survivors win. ${survivorsOf(table).length} of ${total} saw the dawn.`
      : `The survivors win. ${escaped.length} of ${total} got out.`,
  };
}
