import type { Alert } from "../../engine/game.ts";
import { formatList, pluralize } from "../../util/words.ts";
import type { GameEvent } from "./events.ts";
import type { Table } from "./table.ts";
import { teamOf, teamsLeft, unitOf } from "./units.ts";

export function alerts(events: readonly GameEvent[], table: Table): Alert[] {
  return [...table.order.flatMap((seat) => attacksOn(seat, events, table)), ...newDay(events, table)];
}

/** One alert for all the blows of an action, so that a long midnight still fits a notification. */
function attacksOn(seat: number, events: readonly GameEvent[], table: Table): Alert[] {
  const attackers = new Set<string>();
  const lost = new Map<string, number>();
  for (const event of events) {
    if (event.type !== "hit" || event.by === undefined || unitOf(table, event.unit).team !== seat) continue;
    const { name, team } = unitOf(table, event.by);
    if (team === seat) continue;
    attackers.add(team === undefined ? name : teamOf(table, team).name);
    lost.set(event.unit, (lost.get(event.unit) ?? 0) + event.hits);
  }
  if (lost.size === 0) return [];

  const harm = [...lost].map(([id, hits]) => {
    const unit = unitOf(table, id);
    return unit.hits === 0 ? `${unit.name} is dead` : `${unit.name} lost ${pluralize(hits, "Hit")}`;
  });
  return [{ seat, text: `Attacked by ${formatList([...attackers])}: ${formatList(harm)}.` }];
}

/** At the live pace a day is only a round of turns, and no news. */
function newDay(events: readonly GameEvent[], table: Table): Alert[] {
  const isNews = table.content.options.pace === "daily" && !table.ending;
  if (!isNews || !events.some(({ type }) => type === "dayStarted")) return [];
  return teamsLeft(table).map((seat) => ({ seat, text: `Day ${table.day} has begun.` }));
}
