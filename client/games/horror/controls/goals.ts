import { horror } from "../../../../shared/games/horror/game.ts";
import { endsAtDawn } from "../../../../shared/games/horror/rules/ending.ts";
import { areEnoughOut } from "../../../../shared/games/horror/rules/escape.ts";
import { result } from "../../../../shared/games/horror/rules/mission/ending.ts";
import {
  escapedOf,
  escapesNeeded,
  vanSeats,
} from "../../../../shared/games/horror/rules/mission/objectives.ts";
import { areRivals, hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { edgeKey } from "../../../../shared/games/horror/state/geometry.ts";
import { exitDoorOf, isLaid } from "../../../../shared/games/horror/state/layout.ts";
import { CRIME_LAB } from "../../../../shared/games/horror/state/packs.ts";
import type { Survivor, Table } from "../../../../shared/games/horror/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";

export interface Fate {
  readonly text: string;
  readonly tone: "good" | "plain" | "bad";
}

/** What a survivor's fate means in this match's scenario. */
export function fateOf(table: Table, { fate, gaveUp }: Survivor): Fate {
  if (gaveUp) return { text: "Gave up", tone: "bad" };
  if (fate === "dead") return { text: "Dead", tone: "bad" };
  if (fate === "escaped") return { text: areRivals(table) ? "Won a seat" : "Escaped", tone: "good" };
  if (table.winner !== "survivors") return { text: "Still inside", tone: "plain" };
  return endsAtDawn(table) ? { text: "Saw the dawn", tone: "good" } : { text: "Left behind", tone: "bad" };
}

/** How a finished match went for the Horde's player. */
export function hordeFateOf({ winner, hordeResigned }: Table): Fate {
  if (hordeResigned) return { text: "Resigned", tone: "bad" };
  return winner === "horde" ? { text: "Wins", tone: "good" } : { text: "Beaten", tone: "bad" };
}

export interface Goal {
  readonly text: string;
  readonly done: boolean;
}

/** A seat's objectives under rules 3, 39, 44 and 45. At least one is always not done. */
export function goalsOf(table: Table, seat: number | undefined): Goal[] {
  const only = (text: string) => [{ text, done: false }];
  const ending = result(table);
  if (ending) return only(ending.summary);
  if (seat !== undefined && seat === hordePlayer(table)) return only(hordeGoal(table));
  const rounds = roundsToDawn(table);
  if (rounds === 1) return only("Keep someone alive: the last round");
  if (rounds !== undefined) return only(`Keep someone alive: ${rounds} rounds to dawn`);

  const exit = exitDoorOf(table);
  const unlocked = exit !== undefined && table.doors[edgeKey(exit)]?.state !== "locked";
  const keyHeld = Object.values(table.items).some((item) => item.kind === "keyCard" && item.holder);
  return [
    { text: "Find the Crime Lab", done: isLaid(table, CRIME_LAB) },
    { text: "Take the key card", done: keyHeld || unlocked },
    { text: "Find and unlock the Exit", done: unlocked },
    { text: wayOut(table, seat), done: false },
  ];
}

/** The rule that says how this match is won. */
export function ruleOf({ content }: Table): number {
  const { dawn, seatsShort } = content.scenario;
  if (dawn !== undefined) return 44;
  return seatsShort ? 45 : 3;
}

/** How far the match has come, in a line. */
export function progressOf(table: Table): string {
  const { dawn } = table.content.scenario;
  if (dawn !== undefined) return `Round ${table.round} of ${dawn}`;
  const [tiles, seats] = [pluralize(table.packLeft, "tile"), vanSeats(table)];
  if (seats === undefined) return `Round ${table.round} · ${tiles} left`;
  return `Round ${table.round} · ${tiles}, ${pluralize(seats - escapedOf(table).length, "seat")} left`;
}

/** Counts the current round. Undefined in a scenario with no dawn. */
function roundsToDawn({ content, round }: Table): number | undefined {
  const { dawn } = content.scenario;
  return dawn === undefined ? undefined : dawn - round + 1;
}

function wayOut(table: Table, seat: number | undefined): string {
  const escaped = escapedOf(table);
  if (vanSeats(table) !== undefined) {
    if (escaped.some((survivor) => survivor.seat === seat)) return "You have a seat in the van";
    return seat === undefined || horror.isOut(table, seat)
      ? "The first to reach the van win"
      : "Beat the others to the van";
  }
  if (areEnoughOut(table)) return "Enough are out for a win: save the rest";
  const goal = `Get ${escapesNeeded(table)} of ${table.survivors.length} out alive`;
  return escaped.length > 0 ? `${goal} (${escaped.length} out)` : goal;
}

function hordeGoal(table: Table): string {
  const rounds = roundsToDawn(table);
  if (rounds === 1) return "Kill them all: the last round";
  if (rounds !== undefined) return `Kill them all: ${rounds} rounds to dawn`;
  if (areEnoughOut(table)) return "The Horde can no longer win: stop the rest";
  const { length } = table.survivors;
  const dead = table.survivors.filter(({ fate }) => fate === "dead").length;
  const needed = length - escapesNeeded(table) + 1;
  const goal = needed === length ? "Kill every survivor" : `Kill ${needed} of ${length} survivors`;
  return dead > 0 ? `${goal} (${dead} dead)` : goal;
}
