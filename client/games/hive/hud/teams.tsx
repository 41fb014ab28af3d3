import { unitName } from "../../../../shared/games/hive/describe.ts";
import { actionsLeft, seatsToAct } from "../../../../shared/games/hive/rules/turns.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isOffBoard, teamOf, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { PlayerName } from "../../../ui/display/player-name.tsx";
import { lookOf } from "../art/figures/figure.ts";
import { gaugeOf } from "../art/gauge.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { Figure } from "./figure.tsx";
import { GlossaryTerm } from "./terms.ts";
import { Token } from "./token.tsx";
import "./teams.css";

export const FATES = { wiped: "Wiped out", resigned: "Resigned" };

/** In the order of their turns. */
export function Teams({ controls }: ControlsProps) {
  const table = controls.session.table.value;
  return (
    <div class="gangs">
      <ul class="gang-rows" aria-label="Teams">
        {table.order.map((seat) => (
          <TeamRow key={seat} controls={controls} seat={seat} />
        ))}
      </ul>
    </div>
  );
}

function TeamRow({ controls, seat }: ControlsProps & { readonly seat: number }) {
  const table = controls.session.table.value;
  const { name, out } = teamOf(table, seat);
  const player = controls.session.seats.value[seat];
  return (
    <li class="gang-row" aria-current={seatsToAct(table).includes(seat)} data-out={out}>
      <Token table={table} team={seat} />
      <div class="gang-names">
        <b>{name}</b>
        <span class="soft">
          {player && <PlayerName name={player.name} />}
          {player?.online === false && " (away)"} · {stateOf(table, seat)}
        </span>
      </div>
      {unitsOf(table, seat).map((unit) => (
        <button
          key={unit.id}
          type="button"
          class="gang-unit"
          aria-label={`${unitName(table, unit.id)}, ${pluralize(unit.hits, "Hit")}, ${pluralize(actionsLeft(table, unit), "action")}`}
          aria-pressed={controls.selected.value?.id === unit.id}
          data-ready={actionsLeft(table, unit) > 0}
          onClick={() => controls.select(unit.id)}
        >
          <Figure {...lookOf(table, unit)} />
          <b style={{ color: gaugeOf(table, unit).colour }}>{unit.hits}</b>
        </button>
      ))}
    </li>
  );
}

function stateOf(table: Table, seat: number) {
  const { out, infiltrates, passed, dealt } = teamOf(table, seat);
  if (out) return FATES[out];
  if (isOffBoard(table, seat))
    return infiltrates ? <GlossaryTerm term="reserve">In Reserve</GlossaryTerm> : "To deploy";
  return (
    <>
      {passed && "Done · "}
      <GlossaryTerm term="dealt">{dealt} dealt</GlossaryTerm>
    </>
  );
}
