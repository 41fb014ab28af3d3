import { roomName } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { apply, emptyTable } from "../../../../shared/games/horror/state/apply.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { type Square, sameSquare, squareOf } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { roomAt } from "../../../../shared/games/horror/state/layout.ts";
import type { Survivor, Table } from "../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../shared/util/collections.ts";
import { formatList } from "../../../../shared/util/text.ts";

export interface Route {
  readonly survivor: Survivor;
  /** Every square that it stood on, in order. */
  readonly squares: readonly Square[];
  /** The round in which it left the board, or else the match's last. */
  readonly lastRound: number;
}

/** Read from the tables that the events lead through, so that it holds whatever moved a survivor. */
export function routesOf({ content, survivors }: Table, events: readonly GameEvent[]): Route[] {
  const routes = survivors.map((survivor) => ({ survivor, squares: [] as Square[], lastRound: 1 }));
  let table = emptyTable(content);
  for (const event of events) {
    table = apply(table, event);
    for (const route of routes) {
      const [model, last] = [table.models[route.survivor.id], route.squares.at(-1)];
      if (!model) continue;
      if (!last || !sameSquare(last, model)) route.squares.push(squareOf(model));
      route.lastRound = table.round;
    }
  }
  return routes;
}

export function endOf({ squares }: Route): Square {
  return must(squares.at(-1), "square of a route");
}

/** In the order in which it first entered them. */
export function roomsOn(table: Table, { squares }: Route): number[] {
  return [...new Set(squares.map((square) => roomAt(table, square)))].filter((room) => room >= 0);
}

export function describeRoute(table: Table, route: Route): string {
  const { survivor, squares, lastRound } = route;
  const name = nameOf(table, survivor.id);
  const rooms = formatList([...new Set(roomsOn(table, route).map((room) => roomName(table, room)))]);
  const last = roomName(
    table,
    squares.map((square) => roomAt(table, square)).findLast((room) => room >= 0) ?? 0,
  );
  const end = {
    dead: `${name} ${survivor.gaveUp ? "gave up" : "fell"} in the ${last} in round ${lastRound}.`,
    escaped: `${name} got out from the ${last} in round ${lastRound}.`,
    inside: `${name} was in the ${last} at the end.`,
  };
  return `${end[survivor.fate]} Route: ${rooms}.`;
}
