import { isTruce } from "../../../shared/hive/rules/hits.ts";
import type { Table } from "../../../shared/hive/table.ts";
import { districtName } from "../../../shared/hive/units.ts";

interface Notice {
  readonly text: string;
  readonly rule: number;
  readonly tone?: "good" | "bad";
  readonly term?: "quake" | "truce";
}

/** Every special rule that holds today or, on an ordinary day, the way to win. */
export function noticesOf(table: Table): Notice[] {
  const { quake, day, content, ending } = table;
  if (ending) return [];
  const notices: Notice[] = [];
  if (day > 0 && day === content.options.dayLimit)
    notices.push({ text: "Last day: most Hits dealt wins.", tone: "bad", rule: 9 });
  if (quake) {
    const text = `Quake! Get to the ${districtName(table, quake.safe)}.`;
    notices.push({ text, tone: "bad", rule: 9, term: "quake" });
  }
  if (isTruce(table))
    notices.push({ text: "Truce: no Attacks on Day 1.", tone: "good", rule: 4, term: "truce" });
  return notices.length > 0 ? notices : [{ text: "The last team left wins.", rule: 7 }];
}
