import { sum } from "../../../shared/collections.ts";
import { nameOf } from "../../../shared/horror/models.ts";
import type { Horror } from "../../../shared/horror/types.ts";
import type { BoardSession } from "../../game-view.ts";
import { survivorLook } from "../looks.ts";
import { Portrait } from "./portrait.tsx";
import { FATES } from "./team.tsx";
import "./roster.css";

export function Ending({ session }: { readonly session: BoardSession<Horror> }) {
  const table = session.table.value;
  const totals = {
    Rounds: table.round,
    Rooms: table.tiles.length,
    Kills: sum(table.survivors.map(({ kills }) => kills)),
  };
  return (
    <div class="lineup">
      <ul class="roster">
        {table.survivors.map(({ id, seat, fate, kills }) => (
          <li key={id} class="roster-card" data-fate={fate} style={{ "--colour": survivorLook(id).colour }}>
            <Portrait look={survivorLook(id)} />
            <b>{nameOf(table, id)}</b>
            <span class="eyebrow">{FATES[fate]}</span>
            <span class="roster-note soft">
              {kills} {kills === 1 ? "kill" : "kills"}, played by {session.seats.value[seat]?.name}
            </span>
          </li>
        ))}
      </ul>
      <dl class="totals">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            <dd>{total}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
