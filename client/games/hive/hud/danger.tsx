import type { Danger } from "../../../../shared/games/hive/rules/threats.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { DANGER_ICONS } from "../art/theme.ts";
import { dangerCaveats, dangerHeadline, threatName } from "../controls/danger.ts";
import { GlossaryTerm } from "./terms.ts";
import { Token } from "./token.tsx";
import "./danger.css";

interface DangerNoteProps {
  readonly danger: Danger | undefined;
  /** Leaves out the list of threats. */
  readonly isBrief?: boolean;
}

/** Who could reach a unit, and for how many Hits at most. */
export function DangerNote({ danger, isBrief }: DangerNoteProps) {
  if (!danger) return null;
  const { table, threats, hits, isLethal } = danger;
  const level = isLethal ? "lethal" : hits > 0 ? "hurt" : "clear";
  const caveats = dangerCaveats(danger);
  return (
    <div class="hive-danger" data-level={level}>
      <p class="hive-danger-headline">
        <Icon svg={DANGER_ICONS[level]} />
        <GlossaryTerm term="danger">{dangerHeadline(danger)}</GlossaryTerm>
      </p>
      {!isBrief && threats.length > 0 && (
        <ul aria-label="Threats">
          {threats.map((threat) => (
            <li key={threat.by}>
              {threat.by !== undefined && <Token table={table} team={unitOf(table, threat.by).team} />}
              {threatName(table, threat)} <b>{threat.hits}</b>
            </li>
          ))}
        </ul>
      )}
      {caveats.length > 0 && <p class="soft">{caveats.join(" ")}</p>}
    </div>
  );
}
