import { dayName } from "../../../shared/hive/describe.ts";
import type { Table } from "../../../shared/hive/table.ts";
import { teamsLeft } from "../../../shared/hive/units.ts";
import { count } from "../../../shared/words.ts";
import { RuleLink } from "../../ui/rule-link.tsx";
import { noticesOf } from "../play/notices.ts";
import { Word } from "./terms.ts";

/** The day, and what matters most on it. */
export function Day({ table }: { readonly table: Table }) {
  const { dayLimit } = table.content.options;
  const day = table.day > 0 && dayLimit > 0 ? `Day ${table.day} of ${dayLimit}` : dayName(table.day);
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
      {noticesOf(table).map(({ text, tone, rule, term }) => (
        <p key={text}>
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
      ))}
    </section>
  );
}
