import type { LogLine } from "../../../../shared/engine/game.ts";
import { describe } from "../../../../shared/games/hive/describe.ts";
import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { findUnit } from "../../../../shared/games/hive/state/units.ts";

/** The lines of the log that tell what has been done to a team. */
export function newsFor(seat: number, events: readonly GameEvent[], table: Table): LogLine[] {
  return events.flatMap((event) => (affects(seat, table, event) && describe(event, table)) || []);
}

function affects(seat: number, table: Table, event: GameEvent): boolean {
  const isOwn = (id: string | undefined) => findUnit(table, id ?? "")?.team === seat;
  switch (event.type) {
    case "hit":
    case "died":
      return isOwn(event.unit);
    case "restored":
      return isOwn(event.unit) && !isOwn(event.by);
    case "moved":
      return event.abandoned && isOwn(event.unit);
    case "relicMoved":
      return event.how !== "taken" && isOwn(event.from) !== isOwn(event.to.holder);
    case "deployed":
      return event.atRandom && event.team === seat;
    case "teamLeft":
      return event.team === seat;
    default:
      return false;
  }
}
