import { describe, unitName } from "../../../../shared/games/hive/describe.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { districtName, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { formatList, pluralize } from "../../../../shared/util/text.ts";

/** A turning point of a match. */
export interface Highlight {
  readonly day: number;
  readonly kind: "blood" | "death" | "leader" | "quake" | "out";
  /** The team that it is about, for its colour. */
  readonly team?: number;
  readonly text: string;
}

export interface Recap {
  readonly highlights: readonly Highlight[];
  /** A sentence on the units that took the most Hits off other teams. */
  readonly deadliest: string;
}

/** `events` are all of a match's, from setting up onwards. */
export function recapOf({ content }: Table, events: readonly GameEvent[]): Recap {
  const highlights: Highlight[] = [];
  const dealt = new Map<string, number>();
  let table = hive.emptyTable(content);
  for (const event of events) {
    if (event.type === "hit" && event.by !== undefined) {
      const [by, victim] = [unitOf(table, event.by), unitOf(table, event.unit)];
      if (by.team !== undefined && victim.team !== undefined && by.team !== victim.team) {
        if (dealt.size === 0) {
          const text = `${unitName(table, by.id)} draws first blood from ${placed(table, victim)}.`;
          highlights.push({ day: table.day, kind: "blood", team: by.team, text });
        }
        dealt.set(by.id, (dealt.get(by.id) ?? 0) + event.hits);
      }
    }
    const highlight = highlightOf(table, event);
    if (highlight) highlights.push({ day: table.day, ...highlight });
    table = hive.apply(table, event);
  }
  return { highlights, deadliest: deadliestOf(table, dealt) };
}

function deadliestOf(table: Table, dealt: ReadonlyMap<string, number>): string {
  if (dealt.size === 0) return "No team drew blood.";
  const most = Math.max(...dealt.values());
  const names = [...dealt].flatMap(([id, hits]) => (hits === most ? unitName(table, id) : []));
  return names.length === 1
    ? `${formatList(names)} was the deadliest, with ${pluralize(most, "Hit")} dealt.`
    : `${formatList(names)} were the deadliest, with ${pluralize(most, "Hit")} dealt each.`;
}

/** `table` is as it was before the event. */
function highlightOf(table: Table, event: GameEvent): Omit<Highlight, "day"> | undefined {
  const logged = () => describe(event, table)?.text ?? "";
  switch (event.type) {
    case "hit": {
      const victim = unitOf(table, event.unit);
      if (event.hits < victim.hits) return undefined;
      const death = (text: string) => ({ kind: "death", team: victim.team, text }) as const;
      if (event.cause === "psyker") return death(`${unitName(table, victim.id)} burns out.`);
      if (event.by === undefined) return death(`The quake kills ${placed(table, victim)}.`);
      return death(`${unitName(table, event.by)} kills ${placed(table, victim)}.`);
    }
    case "promoted":
      return { kind: "leader", team: unitOf(table, event.unit).team, text: logged() };
    case "quakeAnnounced":
      return { kind: "quake", text: logged() };
    case "teamLeft":
      return { kind: "out", team: event.team, text: logged() };
    default:
      return undefined;
  }
}

function placed(table: Table, { id, at }: Unit): string {
  const name = unitName(table, id);
  return at === undefined ? name : `${name} in the ${districtName(table, at)}`;
}
