import { withoutUndone } from "../../../../shared/engine/history.ts";
import { scenarioOf } from "../../../../shared/games/horror/content/scenarios.ts";
import { escapedOf, vanSeats } from "../../../../shared/games/horror/rules/escape.ts";
import { nameOf } from "../../../../shared/games/horror/state/models.ts";
import type { Survivor, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { useLogBack } from "../../../board/hud/log-back.ts";
import type { BoardSession } from "../../../game-view.ts";
import { HORDE_LOOK, type Look, survivorLook } from "../looks.ts";
import { creditsOf } from "../play/credits.ts";
import { type Fate, fateOf, hordeFateOf } from "../play/fates.ts";
import { Portrait } from "./portrait.tsx";
import { Story } from "./story.tsx";
import "./roster.css";

export function Ending({ session }: { readonly session: BoardSession<Horror> }) {
  const table = session.table.value;
  const isLogWhole = useLogBack(session.log);
  const events = isLogWhole
    ? withoutUndone(session.log.actions.value).flatMap((action) => action.events)
    : [];
  const nameAt = (seat: number) => session.seats.value[seat]?.name;
  const killsOf = ({ id, kills }: Survivor) =>
    isLogWhole
      ? creditsOf(id, events).map(
          (credit) => `${pluralize(credit.kills, "kill")}, played by ${nameAt(credit.seat)}`,
        )
      : [pluralize(kills, "kill")];
  return (
    <div class="lineup">
      <ul class="roster">
        {table.survivors.map((survivor) => (
          <Outcome
            key={survivor.id}
            look={survivorLook(survivor.id)}
            name={nameOf(table, survivor.id)}
            fate={fateOf(table, survivor)}
            note={killsOf(survivor).join("; ")}
          />
        ))}
        {table.hordeSeat !== undefined && (
          <Outcome
            look={HORDE_LOOK}
            name="The Horde"
            fate={hordeFateOf(table)}
            note={`${pluralize(table.monstersMade, "monster")}, played by ${nameAt(table.hordeSeat)}`}
          />
        )}
      </ul>
      {isLogWhole && <Story table={table} events={events} />}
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
