import { isTruce } from "../../../shared/hive/rules/hits.ts";
import type { Table } from "../../../shared/hive/table.ts";
import { districtName, teamsLeft } from "../../../shared/hive/units.ts";
import { count } from "../../../shared/words.ts";
import { RuleLink } from "../../ui/rule-link.tsx";

/** The day, and what matters most on it. */
export function Day({ table }: { readonly table: Table }) {
  const { dayLimit } = table.content.options;
  const day = table.day === 0 ? "Deployment" : `Day ${table.day}${dayLimit > 0 ? ` of ${dayLimit}` : ""}`;
  const { text, tone, rule } = newsOf(table);
  return (
    <section aria-label="Day">
      <p class="eyebrow">
        {day} · {count(teamsLeft(table).length, "team")} left
      </p>
      <p>
        <b data-tone={tone}>{text}</b> <RuleLink rule={rule} />
      </p>
    </section>
  );
}

function newsOf(table: Table) {
  const { quake, day, content } = table;
  if (quake) return { text: `Quake! Get to the ${districtName(table, quake.safe)}.`, tone: "bad", rule: 9 };
  if (isTruce(table)) return { text: "Truce: no Attacks on Day 1.", tone: "good", rule: 4 };
  if (day > 0 && day === content.options.dayLimit)
    return { text: "Last day: most Hits dealt wins.", tone: "bad", rule: 9 };
  return { text: "The last team left wins.", rule: 7 };
}
