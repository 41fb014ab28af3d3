import { abilityOf, type Form } from "../../../../shared/games/hive/content/cards.ts";
import { dangerTo } from "../../../../shared/games/hive/rules/threats.ts";
import { actionsLeft } from "../../../../shared/games/hive/rules/turns.ts";
import { checkUse } from "../../../../shared/games/hive/rules/unit-actions.ts";
import { effectOf, formName, formsOf } from "../../../../shared/games/hive/state/stacks.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { districtName, isPlaced, relicsOf, teamOf } from "../../../../shared/games/hive/state/units.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { lookOf } from "../art/figures/figure.ts";
import { ABILITY_ICONS } from "../art/theme.ts";
import { roleName } from "../controls/labels.ts";
import { DangerNote } from "./danger.tsx";
import { Figure } from "./figure.tsx";
import { GlossaryTerm } from "./terms.ts";
import { HitPips, Token } from "./token.tsx";
import "./unit-card.css";

interface UnitProps {
  readonly table: Table;
  readonly unit: Unit;
}

export function UnitCard({ table, unit }: UnitProps) {
  const relics = relicsOf(table, unit.id);
  const team = unit.team === undefined ? [] : teamOf(table, unit.team).name;
  const place = isPlaced(unit) ? districtName(table, unit.at) : unit.hits > 0 ? "Not deployed" : "Gone";
  const { text, rule, term } = conditionOf(table, unit);
  return (
    <section class="unit-card" aria-label="Card">
      <header>
        <Figure {...lookOf(table, unit)} />
        <div>
          <h2>
            <Token table={table} team={unit.team} />
            {unit.name}
          </h2>
          <p class="soft">
            <GlossaryTerm term={unit.role === "npc" || unit.role === "monster" ? unit.role : "role"}>
              {roleName(table, unit)}
            </GlossaryTerm>{" "}
            · {[team, place].flat().join(" · ")}
          </p>
        </div>
      </header>
      <p class="unit-numbers">
        <HitPips table={table} unit={unit} />
        <b>
          <GlossaryTerm term="hits">{pluralize(unit.hits, "Hit")}</GlossaryTerm>
        </b>
        {isPlaced(unit) && (
          <span>
            <GlossaryTerm term="action">{pluralize(actionsLeft(table, unit), "action")} left</GlossaryTerm>
          </span>
        )}
      </p>
      <p class="soft">
        {term ? <GlossaryTerm term={term}>{text}</GlossaryTerm> : text} <RuleLink rule={rule} />
      </p>
      <DangerNote danger={dangerTo(table, unit.id)} />
      {formsOf(table.content, unit, relics).map((form) => (
        <FormRow key={form} table={table} unit={unit} form={form} />
      ))}
      {relics.length > 0 && (
        <p>
          Holds{" "}
          <GlossaryTerm term="relic">
            {formatList(relics.map((relic) => `the ${table.content.relics[relic]}`))}
          </GlossaryTerm>
          .
        </p>
      )}
    </section>
  );
}

function FormRow({ table, unit, form }: UnitProps & { readonly form: Form }) {
  const isBarred = checkUse(table, unit, [form]) !== undefined;
  return (
    <p class="unit-form" data-barred={isBarred}>
      <Icon svg={ABILITY_ICONS[abilityOf(form)]} />
      <span>
        <b>{formName(table.content, form)}</b>{" "}
        <span class="soft">{isBarred ? "Needs more Hits" : effectOf(table.content, form).text}</span>
      </span>
    </p>
  );
}

function conditionOf({ content: { hitsFor, monsterAttacksFrom } }: Table, { role, hits }: Unit) {
  if (hits === 0) return { text: "Out of the match.", rule: 14 };
  if (role === "npc") return { text: "Moves and Attacks while a teammate is with it.", rule: 27 };
  if (role === "monster") {
    const text =
      hits >= monsterAttacksFrom
        ? "Attacks the first to enter, or else the weakest here."
        : "Devours the weakest here.";
    return { text, rule: 29 };
  }
  if (hits >= hitsFor.any) return { text: "Enough Hits for any action.", rule: 14 };
  if (hits >= hitsFor.simple) return { text: "No doubles or stacks.", rule: 14, term: "stack" as const };
  return { text: "Only basic actions.", rule: 14, term: "basic" as const };
}
