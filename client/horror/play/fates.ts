import { areRivals } from "../../../shared/horror/rules/seats.ts";
import type { Survivor, Table } from "../../../shared/horror/table.ts";

export interface Fate {
  readonly text: string;
  readonly tone: "good" | "plain" | "bad";
}

/** What a survivor's fate means in this match's scenario. */
export function fateOf(table: Table, fate: Survivor["fate"]): Fate {
  if (fate === "dead") return { text: "Dead", tone: "bad" };
  if (fate === "escaped") return { text: areRivals(table) ? "Won a seat" : "Escaped", tone: "good" };
  if (table.winner !== "survivors") return { text: "Still inside", tone: "plain" };
  return areRivals(table) ? { text: "Left behind", tone: "bad" } : { text: "Saw the dawn", tone: "good" };
}
