import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { dangerAfter } from "../controls/danger.ts";
import { stackName } from "../controls/labels.ts";
import type { Offer } from "../controls/offer.ts";
import { DangerNote } from "./danger.tsx";
import { GlossaryTerm } from "./terms.ts";
import { HitPips, Token } from "./token.tsx";
import "./outcome.css";

/** What an offer is, and exactly what would come of it. */
export function Outcome({ table, offer }: { readonly table: Table; readonly offer: Offer }) {
  const stack = stackName(table, offer.command);
  const isBasic = "use" in offer.command && offer.command.use.length === 0;
  return (
    <div class="outcome">
      <p class="tip-title">{offer.label}</p>
      {/* First, because a card with little room scrolls. */}
      {offer.warnings.length > 0 && <p class="outcome-warning warning">{offer.warnings.join(" ")}</p>}
      {stack && (
        <p class="soft">
          <GlossaryTerm term={isBasic ? "basic" : "stack"}>{stack}</GlossaryTerm>
          {"unit" in offer.command && <> · {unitOf(table, offer.command.unit).name}</>}
        </p>
      )}
      {offer.changes.map(({ unit, hits }) => (
        <p key={unit.id} class="outcome-change">
          <Token table={table} team={unit.team} />
          <span class="outcome-name">{unit.name}</span>
          <HitPips table={table} unit={{ ...unit, hits }} />
          <b data-tone={hits < unit.hits ? "bad" : "good"}>{hits > 0 ? `${unit.hits} to ${hits}` : "dies"}</b>
        </p>
      ))}
      <DangerNote danger={dangerAfter(offer)} isBrief={!offer.events.some(({ type }) => type === "moved")} />
      {offer.notes.map((note) => (
        <p key={note} class="soft">
          {note}
        </p>
      ))}
    </div>
  );
}
