import { minBy } from "../../../shared/collections.ts";
import { describe } from "../../../shared/hive/describe.ts";
import type { GameEvent } from "../../../shared/hive/events.ts";
import { hive } from "../../../shared/hive/game.ts";
import type { Table, Unit } from "../../../shared/hive/table.ts";
import { districtName, unitOf } from "../../../shared/hive/units.ts";

/** A turning point of a match. */
export interface Chapter {
  readonly day: number;
  readonly kind: "blood" | "death" | "leader" | "quake" | "out";
  /** The team that it is about, for its colour. */
  readonly team?: number;
  readonly text: string;
}

export interface Story {
  readonly chapters: readonly Chapter[];
  /** The unit that took the most Hits off other teams. */
  readonly deadliest?: { readonly unit: Unit; readonly hits: number };
}

/** `events` are all of a match's, from setting up onwards. */
export function storyOf({ content }: Table, events: readonly GameEvent[]): Story {
  const chapters: Chapter[] = [];
  const dealt = new Map<string, number>();
  let table = hive.emptyTable(content);
  for (const event of events) {
    if (event.type === "hit" && event.by !== undefined) {
      const [by, victim] = [unitOf(table, event.by), unitOf(table, event.unit)];
      if (by.team !== undefined && victim.team !== undefined && by.team !== victim.team) {
        if (dealt.size === 0) {
          const text = `${by.name} draws first blood from ${placed(table, victim)}.`;
          chapters.push({ day: table.day, kind: "blood", team: by.team, text });
        }
        dealt.set(by.id, (dealt.get(by.id) ?? 0) + event.hits);
      }
    }
    const chapter = chapterOf(table, event);
    if (chapter) chapters.push({ day: table.day, ...chapter });
    table = hive.apply(table, event);
  }
  const best = minBy(dealt, ([, hits]) => -hits);
  return { chapters, deadliest: best && { unit: unitOf(table, best[0]), hits: best[1] } };
}

/** `table` is as it was before the event. */
function chapterOf(table: Table, event: GameEvent): Omit<Chapter, "day"> | undefined {
  const logged = () => describe(event, table)?.text ?? "";
  switch (event.type) {
    case "hit": {
      const victim = unitOf(table, event.unit);
      if (event.hits < victim.hits) return undefined;
      const killer = event.by === undefined ? "The quake" : unitOf(table, event.by).name;
      const text =
        event.cause === "psyker" ? `${victim.name} burns out.` : `${killer} kills ${placed(table, victim)}.`;
      return { kind: "death", team: victim.team, text };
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

function placed(table: Table, { name, at }: Unit): string {
  return at === undefined ? name : `${name} in the ${districtName(table, at)}`;
}
