import { actionsLeft } from "../../../../shared/games/hive/rules/turns.ts";
import { beside, distance, locationsOf, WAYS } from "../../../../shared/games/hive/state/ring.ts";
import { formName, formsOf } from "../../../../shared/games/hive/state/stacks.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import {
  districtName,
  relicsAt,
  relicsOf,
  teamOf,
  unitsAt,
} from "../../../../shared/games/hive/state/units.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { roleName, spotName } from "../controls/labels.ts";
import { waitingUnits } from "../stage.ts";
import { UnitButton } from "./roster.tsx";

/** The districts in their order round the ring, and then whoever has yet to enter it. */
export function Districts({ controls }: ControlsProps) {
  const [table, unit] = [controls.session.table.value, controls.actor.value?.unit];
  const waiting = waitingUnits(table);
  return (
    <section>
      <h2>The ring</h2>
      <ol class="hive-text-grid" aria-label="Districts">
        {locationsOf(table.ring).map((at) => (
          <li key={at} class="hive-text-tile" aria-current={unit?.at === at}>
            <h3>
              {districtName(table, at)}{" "}
              {table.quake?.safe === at && <small data-tone="good">Safe from the quake</small>}
            </h3>
            <p class="soft">{bearingsOf(table, at, unit)}</p>
            <UnitList controls={controls} units={unitsAt(table, at)} />
            {relicsAt(table, at).map((relic) => (
              <p key={relic}>{spotName(table, { relic })}.</p>
            ))}
          </li>
        ))}
        {waiting.length > 0 && (
          <li class="hive-text-tile">
            <h3>{table.day === 0 ? "Yet to deploy" : "Reserve"}</h3>
            <UnitList controls={controls} units={waiting} />
          </li>
        )}
      </ol>
    </section>
  );
}

function UnitList({ controls, units }: ControlsProps & { readonly units: readonly Unit[] }) {
  if (units.length === 0) return null;
  return (
    <ul class="hive-text-crowd">
      {units.map((unit) => (
        <li key={unit.id}>
          <UnitButton controls={controls} unit={unit} note={noteOn(controls.session.table.value, unit)} />
        </li>
      ))}
    </ul>
  );
}

function bearingsOf(table: Table, at: number, from: Unit | undefined): string {
  const neighbours = `Next to ${formatList(WAYS.map((way) => districtName(table, beside(table.ring, at, way))))}.`;
  const moves = from?.at === undefined ? 0 : distance(table.ring, from.at, at);
  return moves > 0 ? `${pluralize(moves, "Move")} from ${from?.name}. ${neighbours}` : neighbours;
}

function noteOn(table: Table, unit: Unit): string {
  const actions = actionsLeft(table, unit);
  return [
    ...(unit.team === undefined ? [] : [roleName(table, unit), teamOf(table, unit.team).name]),
    ...formsOf(table.content, unit).map((form) => formName(table.content, form)),
    ...(actions > 0 ? [pluralize(actions, "action")] : []),
    ...relicsOf(table, unit.id).map((relic) => table.content.relics[relic]),
  ].join(" · ");
}
