import { dangerTo } from "../../../../shared/games/hive/rules/threats.ts";
import { actionsLeft } from "../../../../shared/games/hive/rules/turns.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { districtName, isPlaced, teamOf, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { roleName } from "../controls/labels.ts";
import { DangerNote } from "../hud/danger.tsx";
import { HitPips, Token } from "../hud/token.tsx";
import { reachSummary } from "./reach.ts";

/** A team's living units, each with what it can reach and what can reach it. */
export function Roster({ controls, seat }: ControlsProps & { readonly seat: number }) {
  const [table, actor] = [controls.session.table.value, controls.actor.value];
  const title = actor?.seat === seat ? "Your units" : teamOf(table, seat).name;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="hive-text-grid" aria-label={title}>
        {unitsOf(table, seat).map((unit) => (
          <li key={unit.id} class="hive-text-tile" aria-current={actor?.unit?.id === unit.id}>
            <h3>
              <UnitButton controls={controls} unit={unit} />
            </h3>
            <p>{statusOf(table, unit)}</p>
            {isPlaced(unit) && (
              <dl>
                {reachSummary(table, unit).map(({ title, text }) => (
                  <div key={title}>
                    <dt class="soft">{title}</dt>
                    <dd>{text}</dd>
                  </div>
                ))}
              </dl>
            )}
            <DangerNote danger={dangerTo(table, unit.id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

interface UnitButtonProps extends ControlsProps {
  readonly unit: Unit;
  readonly note?: string;
}

/** Shows a unit's card, and makes it the active unit if it is the player's own. */
export function UnitButton({ controls, unit, note }: UnitButtonProps) {
  const table = controls.session.table.value;
  return (
    <button type="button" class="hive-text-unit" onClick={() => controls.select(unit.id)}>
      <Token table={table} team={unit.team} />
      <span class="hive-text-name">
        {unit.name} {note && <small class="soft">{note}</small>}
      </span>{" "}
      <HitPips table={table} unit={unit} />
    </button>
  );
}

function statusOf(table: Table, unit: Unit): string {
  const role = roleName(table, unit);
  if (!isPlaced(unit)) return `${role}, not deployed`;
  return `${role} in the ${districtName(table, unit.at)}, with ${pluralize(actionsLeft(table, unit), "action")} left`;
}
