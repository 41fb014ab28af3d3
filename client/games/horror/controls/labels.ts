import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { hordeReach } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import {
  type Edge,
  edgeKey,
  edgeOf,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { itemName, itemsAt } from "../../../../shared/games/horror/state/inventory.ts";
import {
  cellOf,
  doorAt,
  emptyCellBehind,
  isExitDoor,
  tileAt,
} from "../../../../shared/games/horror/state/layout.ts";
import { modelAt, nameOf } from "../../../../shared/games/horror/state/models.ts";
import { cardOf, planOf, TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import type { Door, Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { capitalised } from "../../../../shared/util/text.ts";
import { type Offer, percent } from "./offer.ts";

const COLUMNS = "ABCDE";

const reachOf = memo((table: Table) => new Set(hordeReach(table).map(squareKey)));

export function isThreatened(table: Table, square: Square): boolean {
  return reachOf(table).has(squareKey(square));
}

export function roomName(table: Table, { card }: Tile): string {
  return cardOf(table.content, card).name;
}

/** "Front Hall B2": a room's columns run from west to east, and its rows from north to south. */
export function placeOf(table: Table, square: Square): string {
  const cell = cellOf(square);
  const tile = tileAt(table, cell);
  if (!tile) return "outside";
  return `${roomName(table, tile)} ${COLUMNS[square.x - cell.x * TILE_SIZE]}${square.y - cell.y * TILE_SIZE + 1}`;
}

/** "2 north, 1 east". */
export function bearingOf(from: Square, to: Square): string {
  if (sameSquare(from, to)) return "here";
  const leg = (steps: number, more: string, less: string) =>
    steps === 0 ? [] : `${Math.abs(steps)} ${steps > 0 ? more : less}`;
  return [leg(to.y - from.y, "south", "north"), leg(to.x - from.x, "east", "west")].flat().join(", ");
}

/** "east of Front Hall E3". */
export function doorName(table: Table, from: Square, door: Edge): string {
  const side = SIDES.find((each) => edgeKey(edgeOf(from, each)) === edgeKey(door)) ?? door.side;
  return `${COMPASS[side]} of ${placeOf(table, from)}`;
}

export function doorState(table: Table, door: Door): string {
  if (isExitDoor(table, door)) return `${door.state}, the way out`;
  return emptyCellBehind(table, door) ? `${door.state}, unexplored` : door.state;
}

/** What can be taken or searched for on a square. */
export function findsOn(table: Table, square: Square): string[] {
  return [
    ...itemsAt(table, square).map(({ id }) => itemName(table, id)),
    ...(table.unsearched[squareKey(square)] ? ["search mark"] : []),
  ];
}

/** A square's items, doors and danger. */
export function featuresOf(table: Table, square: Square): string[] {
  return [
    ...findsOn(table, square),
    ...SIDES.flatMap((side) => {
      const door = doorAt(table, square, side);
      return door ? `${COMPASS[side]} door (${doorState(table, door)})` : [];
    }),
    ...(isThreatened(table, square) ? ["in the Horde's reach"] : []),
  ];
}

/** What the keyboard's cursor is on. */
export function describeSquare(table: Table, square: Square): string {
  const [tile, model] = [tileAt(table, cellOf(square)), modelAt(table, square)];
  if (!tile)
    return table.drawn && sameSquare(table.drawn.cell, cellOf(square)) ? "The drawn tile" : "Outside";
  const solid = planOf(table.content, tile).solid.find((each) => sameSquare(each, square));
  return [
    placeOf(table, square),
    ...(model ? [`${nameOf(table, model.id)} facing ${COMPASS[model.facing]}`] : []),
    ...(gridOf(table).isFloor(square) ? featuresOf(table, square) : [`${solid?.furniture} in the way`]),
  ].join(", ");
}

/** What the board's tip would say about an offer, besides its name and its cost. */
export function notesOn({ refusal, detail, odds, warning }: Offer): string {
  const chances = odds?.map(({ outcome, chance }) => `${outcome} ${percent(chance)}`).join(", ");
  return [refusal?.message, detail, chances, warning]
    .flatMap((note) => (note ? capitalised(note).replace(/\.?$/, ".") : []))
    .join(" ");
}
