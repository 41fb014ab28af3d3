import type { Alert } from "../../../engine/game.ts";
import type { GameEvent } from "../state/events.ts";
import { nameOf } from "../state/ids.ts";
import type { Table } from "../state/table.ts";

/** One alert for each survivor who came under attack, however many attacks there were. */
export function alerts(events: readonly GameEvent[], table: Table): Alert[] {
  return table.survivors.flatMap(({ id, seat }) => {
    const text = describeHarm(id, events, table);
    return text ? [{ seat, text }] : [];
  });
}

function describeHarm(id: string, events: readonly GameEvent[], table: Table): string | undefined {
  const name = nameOf(table, id);
  if (events.some((event) => event.type === "died" && event.model === id)) return `${name} was killed.`;
  if (events.some((event) => event.type === "wentDown" && event.model === id)) return `${name} is down.`;
  if (events.some((event) => event.type === "wounded" && event.model === id)) return `${name} was wounded.`;
  const wasAttacked = events.some((event) => event.type === "fought" && event.target === id);
  return wasAttacked ? `${name} was attacked, and is unhurt.` : undefined;
}
