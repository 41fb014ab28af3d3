import { cached, memo } from "../../../util/cache.ts";
import { getOwn, must, times } from "../../../util/collections.ts";
import type { TileCard } from "../content/cards.ts";
import type { Content } from "../content/content.ts";
import { FURNITURE } from "../content/props.ts";
import type { Edge, Square } from "./geometry.ts";
import type { Door, DoorState, Tile } from "./table.ts";

export const TILE_SIZE = 5;

type Furniture = (typeof FURNITURE)[keyof typeof FURNITURE];

/** All that a square can be drawn as. */
export const SQUARE_MARKS = `.z?*123456${Object.keys(FURNITURE).join("")}`;

const DOORS: Record<string, DoorState> = { d: "closed", o: "open", b: "blocked", k: "locked" };

/** What a tile puts on the board, in the board's own squares. */
export interface Plan {
  readonly floor: readonly Square[];
  readonly solid: readonly (Square & { readonly furniture: Furniture })[];
  /** The tile's outline too, but not its doors. */
  readonly walls: readonly Edge[];
  /** As printed. On the board, a door that is not among the table's doors is wall. */
  readonly doors: readonly Door[];
  readonly spawns: readonly Square[];
  readonly searches: readonly Square[];
  /** Where the survivors start, in turn order. */
  readonly starts: readonly Square[];
  /** Where its item lies, and where an effect puts something first. */
  readonly spot: Square | undefined;
}

export function cardOf(content: Pick<Content, "tiles">, card: string): TileCard {
  return must(content.tiles[card], `tile ${card}`);
}

/** A collapsed room: solid squares, with a wall along every edge. */
const RUBBLE = { plan: times(2 * TILE_SIZE + 1, (row) => `${(row % 2 ? "|R" : "+-").repeat(TILE_SIZE)}|`) };

const plansOf = memo((_: object) => new Map<string, Plan>());

export function planOf(content: Pick<Content, "tiles">, { card, cell, turns, isCollapsed }: Tile): Plan {
  const printed = isCollapsed ? RUBBLE : cardOf(content, card);
  return cached(plansOf(printed), `${cell.x},${cell.y},${turns}`, () =>
    parsePlan(turned(printed.plan, turns), { x: cell.x * TILE_SIZE, y: cell.y * TILE_SIZE }),
  );
}

function turned(rows: readonly string[], turns: number): readonly string[] {
  if (turns === 0) return rows;
  const clockwise = [...(rows[0] ?? "")].map((_, column) =>
    rows.reduce((row, from) => from[column] + row, ""),
  );
  return turned(clockwise, turns - 1);
}

/**
 * Parses an ASCII drawing of any size. Squares are at odd rows and columns, and edges lie between them.
 *
 * Squares: `.` floor, `z` spawn, `?` search, `*` spot, `1` to `6` start, a capital for furniture.
 * Edges: `|` or `-` wall, `d` door, `o` open, `b` blocked, `k` locked. Corners are ignored.
 */
export function parsePlan(rows: readonly string[], origin: Square): Plan {
  const squares: { at: Square; mark: string }[] = [];
  const edges: { at: Edge; mark: string }[] = [];
  rows.forEach((row, down) => {
    [...row].forEach((mark, across) => {
      const at = { x: origin.x + Math.floor((across - 1) / 2), y: origin.y + Math.floor((down - 1) / 2) };
      if (across % 2 === 1 && down % 2 === 1) squares.push({ at, mark });
      else if (down % 2 === 1) edges.push({ at: { x: at.x, y: at.y, side: "E" }, mark });
      else if (across % 2 === 1) edges.push({ at: { x: at.x, y: at.y, side: "S" }, mark });
    });
  });
  const marked = (wanted: string) => squares.filter(({ mark }) => mark === wanted).map(({ at }) => at);
  return {
    floor: squares.filter(({ mark }) => !(mark in FURNITURE)).map(({ at }) => at),
    solid: squares.flatMap(({ at, mark }) => {
      const furniture = getOwn<Furniture>(FURNITURE, mark);
      return furniture ? { ...at, furniture } : [];
    }),
    walls: edges.filter(({ mark }) => mark === "|" || mark === "-").map(({ at }) => at),
    doors: edges.flatMap(({ at, mark }) =>
      DOORS[mark] ? { x: at.x, y: at.y, side: at.side, state: DOORS[mark] } : [],
    ),
    spawns: marked("z"),
    searches: marked("?"),
    starts: [..."123456"].flatMap(marked),
    spot: marked("*")[0],
  };
}
