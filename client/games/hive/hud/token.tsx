import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { crestOf, pipColour, pipsOf } from "../art/crests.ts";
import "./token.css";

/** A team's token, as it stands on the board. */
export function Token({ table, team }: { readonly table: Table; readonly team: number | undefined }) {
  const { face, ink, emblem } = crestOf(table, team);
  return (
    <span class="token" style={{ background: face, color: ink }}>
      <Icon svg={emblem} />
    </span>
  );
}

export function HitPips({ table, unit }: { readonly table: Table; readonly unit: Unit }) {
  return (
    <span class="hit-pips" role="img" aria-label={pluralize(unit.hits, "Hit")}>
      {pipsOf(table, unit).map((pip, index) => (
        <i key={index} data-tier={pip.tier} data-full={pip.full} style={{ color: pipColour(pip) }} />
      ))}
    </span>
  );
}

export function roleName({ content }: Table, { role }: Unit): string {
  return role === "npc" ? "NPC" : role === "monster" ? "Monster" : content.roles[role].name;
}
