import { dayName, describe, unitName } from "../../../../shared/games/hive/describe.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import type { EventOf, GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { districtName, findUnit, isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";
import type { Logged, Outcome, TurningPoint } from "../../../board/story/story.ts";

/** An event, with the table as it was before it. */
export interface Step {
  readonly event: Logged<GameEvent>;
  readonly before: Table;
}

/** `events` are all of a match's, from setting up onwards. */
export function stepsOf({ content }: Table, events: readonly Logged<GameEvent>[]): Step[] {
  let table = hive.emptyTable(content);
  return events.map((event) => {
    const before = table;
    table = hive.apply(table, event);
    return { event, before };
  });
}

/** Whether a unit of one team took these Hits off another team. */
export function isEnemyHit(table: Table, { by, unit }: EventOf<"hit">): boolean {
  const [attacker, victim] = [findUnit(table, by ?? "")?.team, unitOf(table, unit).team];
  return attacker !== undefined && victim !== undefined && attacker !== victim;
}

export function recapOf(steps: readonly Step[]): TurningPoint[] {
  const firstBlood = steps.find(
    ({ event, before }) => event.type === "hit" && isEnemyHit(before, event),
  )?.event;
  return steps.flatMap(({ event, before }) => {
    const outcomes = [
      ...(event === firstBlood && event.type === "hit" ? [firstBloodOf(before, event)] : []),
      ...outcomesOf(before, event),
    ];
    return outcomes.map((outcome) => ({ ...outcome, when: dayName(before.day), version: event.version }));
  });
}

function firstBloodOf(table: Table, { by, unit }: EventOf<"hit">): Outcome {
  return {
    text: `${unitName(table, by)} draws first blood from ${placed(table, unitOf(table, unit))}.`,
    tone: "plain",
  };
}

function outcomesOf(table: Table, event: GameEvent): Outcome[] {
  const logged = (tone: Outcome["tone"]) => [{ text: describe(event, table)?.text ?? "", tone }];
  switch (event.type) {
    case "hit": {
      const victim = unitOf(table, event.unit);
      if (event.hits < victim.hits) return [];
      const death = (text: string): Outcome[] => [{ text, tone: isCharacter(victim) ? "bad" : "good" }];
      if (event.cause === "psyker") return death(`${unitName(table, victim.id)} burns out.`);
      if (event.by === undefined) return death(`The quake kills ${placed(table, victim)}.`);
      return death(`${unitName(table, event.by)} kills ${placed(table, victim)}.`);
    }
    case "promoted":
      return logged("good");
    case "quakeAnnounced":
      return logged("plain");
    case "teamLeft":
      return logged("bad");
    default:
      return [];
  }
}

function placed(table: Table, { id, at }: Unit): string {
  const name = unitName(table, id);
  return at === undefined ? name : `${name} in the ${districtName(table, at)}`;
}
