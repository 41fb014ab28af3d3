import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { crestOf } from "../art/crests.ts";
import { gaugeOf } from "../art/gauge.ts";
import "./token.css";

/** A team's crest, as its units bear it on the board. */
export function Token({ table, team }: { readonly table: Table; readonly team: number | undefined }) {
  const { face, ink, emblem, outline } = crestOf(table, team);
  const corners = outline.map((corner) => corner.map((axis) => `${(50 + 50 * axis).toFixed(1)}%`).join(" "));
  return (
    <span class="token" style={{ background: face, color: ink, clipPath: `polygon(${corners})` }}>
      <Icon svg={emblem} />
    </span>
  );
}

export function HitPips({ table, unit }: { readonly table: Table; readonly unit: Unit }) {
  const { hits, most, notches, colour } = gaugeOf(table, unit);
  return (
    <span class="hit-pips" role="img" aria-label={pluralize(hits, "Hit")} style={{ color: colour }}>
      {times(most, (index) => (
        <i key={index} data-full={index < hits} data-notch={notches.includes(index + 1)} />
      ))}
    </span>
  );
}
