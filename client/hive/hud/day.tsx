import { isTruce } from "../../../shared/hive/rules/hits.ts";
import type { Table } from "../../../shared/hive/table.ts";
import { districtName, teamsLeft } from "../../../shared/hive/units.ts";
import { count } from "../../../shared/words.ts";
import { RuleLink } from "../../ui/rule-link.tsx";
import { Word } from "./terms.ts";

/** The day, and what matters most on it. */
export function Day({ table }: { readonly table: Table }) {
  const { dayLimit } = table.content.options;
  const day = table.day === 0 ? "Deployment" : `Day ${table.day}${dayLimit > 0 ? ` of ${dayLimit}` : ""}`;
  const { text, tone, rule, term } = newsOf(table);
  return (
    <section aria-label="Day">
      <p class="eyebrow">
        <Word table={table} term={table.day === 0 ? "deploy" : "day"}>
          {day}
        </Word>{" "}
        ·{" "}
        <Word table={table} term="left">
          {count(teamsLeft(table).length, "team")} left
        </Word>
      </p>
      <p>
        <b data-tone={tone}>
          {term ? (
            <Word table={table} term={term}>
              {text}
            </Word>
          ) : (
            text
          )}
        </b>{" "}
        <RuleLink rule={rule} />
      </p>
    </section>
  );
}

function newsOf(table: Table) {
  const { quake, day, content } = table;
  if (quake)
    return {
      text: `Quake! Get to the ${districtName(table, quake.safe)}.`,
      tone: "bad",
      rule: 9,
      term: "quake" as const,
    };
  if (isTruce(table))
    return { text: "Truce: no Attacks on Day 1.", tone: "good", rule: 4, term: "truce" as const };
  if (day > 0 && day === content.options.dayLimit)
    return { text: "Last day: most Hits dealt wins.", tone: "bad", rule: 9 };
  return { text: "The last team left wins.", rule: 7 };
}
