import { endsAtDawn } from "../../../../shared/games/horror/rules/ending.ts";
import { areRivals } from "../../../../shared/games/horror/rules/seats.ts";
import type { Survivor, Table } from "../../../../shared/games/horror/state/table.ts";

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
