import type { ComponentChildren } from "preact";
import { roomName } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { isActing } from "../../../../shared/games/horror/state/ap.ts";
import { nearest, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isShape, monstersOf, profileOf, survivorsOf } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { Team } from "../../../board/game-view.ts";
import { fateOf, type Goal, goalsOf, limitsOf } from "../controls/goals.ts";
import { omensOf, placeOf } from "../controls/labels.ts";
import { planOfSurvivor } from "../controls/plans.ts";
import { ModelPortrait, Pips } from "../hud/portrait.tsx";
import { dreadFacts, type Fact, monsterFacts, roomFacts, survivorFacts } from "./facts.ts";

interface TableProps {
  readonly table: Table;
}

interface SeatProps extends TableProps {
  readonly seat: number | undefined;
}

function goalFact({ text, done, isOpen, note, hint }: Goal): Fact {
  const state = done ? "Met" : isOpen ? "Now" : "Later";
  return {
    text: `${state}: ${text}${note ? ` (${note})` : ""}. ${hint ?? ""}`,
    tone: isOpen ? undefined : "soft",
  };
}

export function Mission({ table, seat }: SeatProps) {
  if (table.winner) return null;
  const dread = dreadFacts(table);
  const limits = limitsOf(table).map((text): Fact => ({ text, tone: "soft" }));
  return (
    <Section title="Objectives">
      <Card title={table.content.mission.name} facts={[...goalsOf(table, seat).map(goalFact), ...limits]} />
      {dread.length > 0 && <Card title="Dread" facts={dread} />}
    </Section>
  );
}

interface SurvivorsProps extends SeatProps {
  readonly plans: Team<Horror>["plans"] | undefined;
}

/** The player's own come first. */
export function Survivors({ table, seat, plans }: SurvivorsProps) {
  const team = table.survivors.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  return (
    <Section title="Survivors">
      {team.map((survivor) => {
        const { id, seat: owner } = survivor;
        const [model, plan] = [table.models[id], planOfSurvivor(table, id, plans)];
        if (!model) return <li key={id}>{`${nameOf(table, id)}: ${fateOf(table, survivor).text}`}</li>;
        const facts = [...survivorFacts(table, model), ...(plan ? [{ text: `${plan}.` }] : [])];
        return (
          <Figure
            key={id}
            table={table}
            model={model}
            tag={owner === seat ? "yours" : undefined}
            facts={facts}
          />
        );
      })}
      {table.replacements.map(({ seat: owner, round }) => (
        <li key={owner}>
          {owner === seat
            ? `You get a new survivor in round ${round}.`
            : `A new survivor joins in round ${round}.`}
        </li>
      ))}
    </Section>
  );
}

/** The monsters nearest to a survivor come first, and what is only marked comes last. */
export function Threats({ table }: TableProps) {
  const team = survivorsOf(table);
  const monsters = monstersOf(table).toSorted((a, b) => nearest(a, team) - nearest(b, team));
  return (
    <Section title="Threats">
      {monsters.length === 0 && <li class="soft">No monster is on the board.</li>}
      {monsters.map((monster) => (
        <Figure key={monster.id} table={table} model={monster} facts={monsterFacts(table, monster)} />
      ))}
      {omensOf(table).map(({ at, name, outcome }, index) => (
        <Card
          key={`${index} ${squareKey(at)}`}
          title={name}
          facts={[{ text: `${placeOf(table, at)}: ${outcome}.` }]}
        />
      ))}
    </Section>
  );
}

export function Rooms({ table }: TableProps) {
  return (
    <Section title="Rooms" note="A room's squares run from A to E going east, and from 1 to 5 going south.">
      {table.tiles.map(({ cell }, room) => (
        <Card key={squareKey(cell)} title={roomName(table, room)} facts={roomFacts(table, room)} />
      ))}
    </Section>
  );
}

interface SectionProps {
  readonly title: string;
  readonly note?: string;
  readonly children: ComponentChildren;
}

function Section({ title, note, children }: SectionProps) {
  return (
    <div>
      <h2>{title}</h2>
      {note && <p class="soft">{note}</p>}
      <ul class="station-list" aria-label={title}>
        {children}
      </ul>
    </div>
  );
}

interface CardProps {
  readonly title: ComponentChildren;
  readonly facts: readonly Fact[];
  readonly isCurrent?: boolean;
}

function Card({ title, facts, isCurrent }: CardProps) {
  return (
    <li aria-current={isCurrent}>
      <h3>{title}</h3>
      {facts.map(({ text, tone }) => (
        <p key={text} class={tone}>
          {text}
        </p>
      ))}
    </li>
  );
}

interface FigureProps extends TableProps {
  readonly model: Model;
  readonly tag?: string;
  readonly facts: readonly Fact[];
}

function Figure({ table, model, tag, facts }: FigureProps) {
  const { wounds } = profileOf(table, model);
  const title = (
    <>
      <ModelPortrait table={table} id={model.id} />
      {nameOf(table, model.id)} {tag && <span class="eyebrow">{tag}</span>}
      {!isShape(table, model) && <Pips kind="wounds" left={wounds - model.wounds} most={wounds} />}
    </>
  );
  return <Card title={title} facts={facts} isCurrent={isActing(table, model.id)} />;
}
