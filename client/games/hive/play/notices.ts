import { dayName } from "../../../../shared/games/hive/describe.ts";
import { isTruce } from "../../../../shared/games/hive/rules/hits.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";

/** It cites its rule, or is a term whose definition does. */
type Notice = { readonly text: string; readonly tone?: "good" | "bad" } & (
  | { readonly rule: number }
  | { readonly term: "quake" | "truce" }
);

function isLastDay({ day, content, ending }: Table): boolean {
  return day > 0 && day === content.options.dayLimit && !ending;
}

/** The last day is named here as well as in the notice, which a quake or the truce may take. */
export function dateOf(table: Table) {
  const [{ day }, { dayLimit }] = [table, table.content.options];
  if (day === 0) return { text: dayName(day), term: "deploy" } as const;
  if (isLastDay(table)) return { text: "Last day", term: "lastDay" } as const;
  return { text: dayLimit > 0 ? `Day ${day} of ${dayLimit}` : dayName(day), term: "day" } as const;
}

/** What matters most today. */
export function noticeOf(table: Table): Notice | undefined {
  if (table.ending) return undefined;
  if (table.quake) {
    const text = `Quake! Get to the ${districtName(table, table.quake.safe)}.`;
    return { text, tone: "bad", term: "quake" };
  }
  if (isTruce(table)) return { text: "Truce: no Attacks on Day 1.", tone: "good", term: "truce" };
  if (isLastDay(table)) return { text: "Most Hits dealt wins when today ends.", tone: "bad", rule: 9 };
  return { text: "The last team left wins.", rule: 7 };
}
