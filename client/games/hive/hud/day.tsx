import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { teamsLeft } from "../../../../shared/games/hive/state/units.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { dateOf, noticeOf } from "../controls/guidance.ts";
import { GlossaryTerm } from "./terms.ts";

/** The day, and what matters most on it. */
export function Day({ table }: { readonly table: Table }) {
  const [date, notice] = [dateOf(table), noticeOf(table)];
  return (
    <section aria-label="Day">
      <p class="eyebrow">
        <span data-tone={date.term === "lastDay" ? "bad" : undefined}>
          <GlossaryTerm term={date.term}>{date.text}</GlossaryTerm>
        </span>{" "}
        · <GlossaryTerm term="left">{pluralize(teamsLeft(table).length, "team")} left</GlossaryTerm>
      </p>
      {notice && (
        <p>
          {"term" in notice ? (
            <b data-tone={notice.tone}>
              <GlossaryTerm term={notice.term}>{notice.text}</GlossaryTerm>
            </b>
          ) : (
            <>
              <b data-tone={notice.tone}>{notice.text}</b> <RuleLink rule={notice.rule} />
            </>
          )}
        </p>
      )}
    </section>
  );
}
