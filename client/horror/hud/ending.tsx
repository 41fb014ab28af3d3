import { sum } from "../../../shared/collections.ts";
import { scenarioOf } from "../../../shared/horror/content/scenarios.ts";
import { nameOf } from "../../../shared/horror/models.ts";
import { escapedOf, vanSeats } from "../../../shared/horror/rules/escape.ts";
import type { Table } from "../../../shared/horror/table.ts";
import type { Horror } from "../../../shared/horror/types.ts";
import { count } from "../../../shared/words.ts";
import type { BoardSession } from "../../game-view.ts";
import { HORDE_LOOK, type Look, survivorLook } from "../looks.ts";
import { type Fate, fateOf } from "../play/fates.ts";
import { Portrait } from "./portrait.tsx";
import { Story } from "./story.tsx";
import "./roster.css";

export function Ending({ session }: { readonly session: BoardSession<Horror> }) {
  const table = session.table.value;
  const playedBy = (seat: number) => `played by ${session.seats.value[seat]?.name}`;
  return (
    <div class="lineup">
      <ul class="roster">
        {table.survivors.map(({ id, seat, fate, kills }) => (
          <Outcome
            key={id}
            look={survivorLook(id)}
            name={nameOf(table, id)}
            fate={fateOf(table, fate)}
            note={`${count(kills, "kill")}, ${playedBy(seat)}`}
          />
        ))}
        {table.hordeSeat !== undefined && (
          <Outcome
            look={HORDE_LOOK}
            name="The Horde"
            fate={table.winner === "horde" ? { text: "Wins", tone: "good" } : { text: "Beaten", tone: "bad" }}
            note={`${count(table.monstersMade, "monster")}, ${playedBy(table.hordeSeat)}`}
          />
        )}
      </ul>
      <Story session={session} />
      <dl class="totals">
        {Object.entries(totalsOf(table)).map(([name, total]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            <dd>{total}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface OutcomeProps {
  readonly look: Look;
  readonly name: string;
  readonly fate: Fate;
  readonly note: string;
}

function Outcome({ look, name, fate, note }: OutcomeProps) {
  return (
    <li class="roster-card" data-fate={fate.tone} style={{ "--colour": look.colour }}>
      <Portrait look={look} />
      <b>{name}</b>
      <span class="eyebrow">{fate.text}</span>
      <span class="roster-note soft">{note}</span>
    </li>
  );
}

function totalsOf(table: Table): Record<string, number | string> {
  const [{ dawn }, seats] = [scenarioOf(table.content), vanSeats(table)];
  const Kills = sum(table.survivors.map(({ kills }) => kills));
  if (dawn !== undefined) return { Rounds: `${table.round} of ${dawn}`, Kills };
  const totals = { Rounds: table.round, Rooms: table.tiles.length, Kills };
  return seats === undefined
    ? totals
    : { ...totals, "Seats taken": `${escapedOf(table).length} of ${seats}` };
}
