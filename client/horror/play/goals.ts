import { exitDoorOf } from "../../../shared/horror/cells.ts";
import { scenarioOf } from "../../../shared/horror/content/scenarios.ts";
import { edgeKey } from "../../../shared/horror/geometry.ts";
import { CRIME_LAB, isLaid } from "../../../shared/horror/packs.ts";
import { escapedOf, escapesNeeded, vanSeats } from "../../../shared/horror/rules/escape.ts";
import type { Table } from "../../../shared/horror/table.ts";
import { count } from "../../../shared/words.ts";

export interface Goal {
  readonly text: string;
  readonly done: boolean;
}

/** Rules 3, 39, 44 and 45, as the steps that they come down to for a seat. */
export function goalsOf(table: Table, seat: number | undefined): Goal[] {
  if (seat !== undefined && seat === table.hordeSeat) {
    return [{ text: hordeGoal(table), done: table.winner === "horde" }];
  }
  const night = nightLeft(table);
  if (night) return [{ text: `Keep someone alive: ${night}`, done: table.winner === "survivors" }];

  const exit = exitDoorOf(table);
  const unlocked = exit !== undefined && table.doors[edgeKey(exit)]?.state !== "locked";
  const keyHeld = Object.values(table.items).some((item) => item.kind === "keyCard" && item.holder);
  return [
    { text: "Find the Crime Lab", done: isLaid(table, CRIME_LAB) },
    { text: "Take the key card", done: keyHeld || unlocked },
    { text: "Find and unlock the Exit", done: unlocked },
    wayOut(table),
  ];
}

/** The rule that says how this match is won. */
export function ruleOf({ content }: Table): number {
  const { dawn, seatsShort } = scenarioOf(content);
  if (dawn !== undefined) return 44;
  return seatsShort ? 45 : 3;
}

/** How far the match has come, in a line. */
export function progressOf(table: Table): string {
  const { dawn } = scenarioOf(table.content);
  if (dawn !== undefined) return `Round ${table.round} of ${dawn}`;
  const seats = seatsLeft(table);
  const van = seats === undefined ? "" : `, ${count(seats, "seat")}`;
  return `Round ${table.round} · ${count(table.packLeft, "tile")}${van} left`;
}

function seatsLeft(table: Table): number | undefined {
  const seats = vanSeats(table);
  return seats === undefined ? undefined : seats - escapedOf(table).length;
}

function nightLeft({ content, round }: Table): string | undefined {
  const { dawn } = scenarioOf(content);
  if (dawn === undefined) return undefined;
  return round === dawn ? "the last round" : `${dawn - round + 1} rounds to dawn`;
}

function wayOut(table: Table): Goal {
  const seats = seatsLeft(table);
  if (seats !== undefined) return { text: "Beat the others to the van", done: seats === 0 };
  const [out, needed] = [escapedOf(table).length, escapesNeeded(table)];
  return {
    text: `Get ${needed} of ${table.survivors.length} out alive${out > 0 ? ` (${out} out)` : ""}`,
    done: out >= needed,
  };
}

function hordeGoal(table: Table): string {
  const night = nightLeft(table);
  if (night) return `Kill them all: ${night}`;
  const { length } = table.survivors;
  const dead = table.survivors.filter(({ fate }) => fate === "dead").length;
  const needed = length - escapesNeeded(table) + 1;
  const whom = needed === length ? "every survivor" : `${needed} of ${length} survivors`;
  return `Kill ${whom}${dead > 0 ? ` (${dead} dead)` : ""}`;
}
