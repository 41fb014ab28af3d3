import { middleOf } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { apply } from "../../../../shared/games/horror/state/apply.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/ids.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { TableChange } from "../../../board/game-view.ts";

/** The squares of what a turning point could name in this action. With none, that of its first survivor. */
export function subjectsOf({ before, events, after }: TableChange<Horror>): Square[] {
  let table = before;
  const subjects = events.flatMap((event) => {
    const earlier = table;
    table = apply(table, event);
    if (event.type === "collapsed") return middleOf(earlier, event.room);
    if (event.type === "stalkerDestroyed") return event.lurker;
    // One that has left the board is shown where it last stood.
    return namedBy(event, table).flatMap(
      (id) => after.models[id] ?? table.models[id] ?? earlier.models[id] ?? [],
    );
  });
  if (subjects.length > 0) return subjects;
  return events
    .flatMap((event) =>
      "model" in event && !isMonsterId(event.model) ? (after.models[event.model] ?? []) : [],
    )
    .slice(0, 1);
}

function namedBy(event: GameEvent, table: Table): string[] {
  switch (event.type) {
    case "spawned":
      return monsterProfile(table, event.kind).isUnique ? [event.model] : [];
    case "died":
    case "stalkerFell":
      return event.killer ? [event.model, event.killer] : [event.model];
    case "wentDown":
    case "survivorJoined":
    case "escaped":
    case "abandoned":
      return [event.model];
    default:
      return [];
  }
}
