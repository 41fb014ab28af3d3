import type { Alert } from "../../engine/game.ts";
import type { GameEvent } from "./events.ts";
import { nameOf } from "./models.ts";
import type { Table } from "./table.ts";

/** One alert for each survivor who came under attack, however many blows there were. */
export function alerts(events: readonly GameEvent[], table: Table): Alert[] {
  return table.survivors.flatMap(({ id, seat }) => {
    const harm = harmTo(id, events);
    return harm ? [{ seat, text: `${nameOf(table, id)} was ${harm}.` }] : [];
  });
}

function harmTo(id: string, events: readonly GameEvent[]): string | undefined {
  if (events.some((event) => event.type === "died" && event.model === id)) return "killed";
  if (events.some((event) => event.type === "wounded" && event.model === id)) return "wounded";
  const wasAttacked = events.some((event) => event.type === "fought" && event.target === id);
  return wasAttacked ? "attacked, and is unhurt" : undefined;
}
