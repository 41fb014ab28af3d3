import { useState } from "preact/hooks";
import { seatsToAct } from "../../../shared/hive/rules/turns.ts";
import type { Table } from "../../../shared/hive/table.ts";
import { isOffBoard, teamOf, unitsOf } from "../../../shared/hive/units.ts";
import { count } from "../../../shared/words.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ROLE_ICONS } from "../looks.ts";
import type { Controls } from "../play/controls.ts";
import { Token } from "./marks.tsx";
import "./teams.css";

interface TeamsProps {
  readonly controls: Controls;
}

export const FATES = { wiped: "Wiped out", resigned: "Resigned" };

/** In the order of their turns. */
export function Teams({ controls }: TeamsProps) {
  const table = controls.session.table.value;
  const mySeat = controls.session.mySeat.value;
  const canResign = mySeat !== undefined && !table.ending && !teamOf(table, mySeat).out;
  return (
    <div class="gangs">
      <ul class="gang-rows" aria-label="Teams">
        {table.order.map((seat) => (
          <TeamRow key={seat} controls={controls} seat={seat} />
        ))}
      </ul>
      {canResign && <Resign controls={controls} />}
    </div>
  );
}

function TeamRow({ controls, seat }: TeamsProps & { readonly seat: number }) {
  const table = controls.session.table.value;
  const { name, out } = teamOf(table, seat);
  const player = controls.session.seats.value[seat];
  return (
    <li class="gang-row" aria-current={seatsToAct(table).includes(seat)} data-out={out}>
      <Token table={table} team={seat} />
      <div class="gang-names">
        <b>{name}</b>
        <span class="soft">
          {player?.name}
          {player?.online === false && " (away)"} · {stateOf(table, seat)}
        </span>
      </div>
      {unitsOf(table, seat).map((unit) => (
        <button
          key={unit.id}
          type="button"
          class="gang-unit"
          title={unit.name}
          aria-label={`${unit.name}, ${count(unit.hits, "Hit")}, ${count(unit.actions, "action")}`}
          aria-pressed={controls.selected.value?.id === unit.id}
          data-ready={unit.actions > 0}
          onClick={() => controls.select(unit.id)}
        >
          <Icon svg={ROLE_ICONS[unit.role]} />
          {unit.hits}
        </button>
      ))}
    </li>
  );
}

function stateOf(table: Table, seat: number): string {
  const { out, infiltrates, passed, dealt } = teamOf(table, seat);
  if (out) return FATES[out];
  if (isOffBoard(table, seat)) return infiltrates ? "In Reserve" : "To deploy";
  return `${passed ? "Done · " : ""}${dealt} dealt`;
}

function Resign({ controls }: TeamsProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="link resign" onClick={() => setAsking(true)}>
        Resign
      </button>
      {asking && (
        <Confirm
          question="Resign the match?"
          no="Keep playing"
          yes="Resign"
          onYes={() => controls.send({ type: "resign" })}
          onClose={() => setAsking(false)}
        >
          Your team leaves the board for good and drops its Relics. You can stay and watch.
        </Confirm>
      )}
    </>
  );
}
