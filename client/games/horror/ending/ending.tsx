import { isMet, isSettled, objectivesOf } from "../../../../shared/games/horror/rules/mission/objectives.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isBystander } from "../../../../shared/games/horror/state/models.ts";
import type { Survivor, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { EndingProps } from "../../../board/game-view.ts";
import { useAllEvents } from "../../../board/hud/full-log.ts";
import { type Appearance, appearanceOf, HORDE_APPEARANCE } from "../art/theme.ts";
import { type Fate, fateOf, hordeFateOf } from "../controls/goals.ts";
import { Portrait } from "../hud/portrait.tsx";
import { creditsOf, recapOf } from "./recap.ts";
import { monstersBrought, totalsOf } from "./totals.ts";
import "./ending.css";
import "../hud/roster.css";

/** `events` are all of the match's, since any of them may be a turning point. */
function Recap({ table, events }: { readonly table: Table; readonly events: readonly GameEvent[] }) {
  const highlights = recapOf(table, events);
  return (
    <ol class="recap" aria-label="The story of the night">
      {highlights.map(({ round, text, tone }, index) => (
        <li key={index} class={`recap-${tone}`}>
          <span class="eyebrow">{round !== highlights[index - 1]?.round && `Round ${round}`}</span>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** A lone objective is left out, since the result says how that went. So is one that another stood in for. */
function Objectives({ table }: { readonly table: Table }) {
  const objectives = objectivesOf(table).filter((each) => isMet(table, each) || !isSettled(table, each));
  if (objectives.length < 2) return null;
  return (
    <ul class="recap" aria-label="Objectives">
      {objectives.map((objective) => (
        <li key={objective.id} class={isMet(table, objective) ? "recap-good" : "recap-bad"}>
          <span class="eyebrow">{isMet(table, objective) ? "Met" : "Not met"}</span>
          <span>{objective.isOptional ? `${objective.text} (optional)` : objective.text}</span>
        </li>
      ))}
    </ul>
  );
}

export function Ending({ session }: EndingProps<Horror>) {
  const table = session.table.value;
  const events = useAllEvents(session.log);
  const nameAt = (seat: number) => session.seats.value[seat]?.name;
  const killsOf = ({ id, kills }: Survivor) =>
    events
      ? creditsOf(id, events).map(
          (credit) => `${pluralize(credit.kills, "kill")}, played by ${nameAt(credit.seat)}`,
        )
      : [pluralize(kills, "kill")];
  const noteOn = (survivor: Survivor) => {
    if (isBystander(table, survivor.id)) return "A bystander";
    const joining = survivor.joinedIn === undefined ? [] : [`Joined in round ${survivor.joinedIn}`];
    return [...joining, ...killsOf(survivor)].join("; ");
  };
  return (
    <div class="lineup">
      <ul class="roster">
        {table.survivors.map((survivor) => (
          <Outcome
            key={survivor.id}
            appearance={appearanceOf(table.content, survivor.id)}
            name={nameOf(table, survivor.id)}
            fate={fateOf(table, survivor)}
            note={noteOn(survivor)}
          />
        ))}
        {table.hordeSeat !== undefined && (
          <Outcome
            appearance={HORDE_APPEARANCE}
            name="The Horde"
            fate={hordeFateOf(table)}
            note={`${pluralize(monstersBrought(table, events), "monster")}, played by ${nameAt(table.hordeSeat)}`}
          />
        )}
      </ul>
      <Objectives table={table} />
      {events && <Recap table={table} events={events} />}
      <dl class="totals">
        {Object.entries(totalsOf(table, events)).map(([name, total]) => (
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
  readonly appearance: Appearance;
  readonly name: string;
  readonly fate: Fate;
  readonly note: string;
}

function Outcome({ appearance, name, fate, note }: OutcomeProps) {
  return (
    <li class="roster-card" data-fate={fate.tone} style={{ "--colour": appearance.colour }}>
      <Portrait appearance={appearance} />
      <b>{name}</b>
      <span class="eyebrow">{fate.text}</span>
      <span class="roster-note soft">{note}</span>
    </li>
  );
}
