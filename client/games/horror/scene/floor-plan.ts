import { roomName } from "../../../../shared/games/horror/rules/board/rooms.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy, times } from "../../../../shared/util/collections.ts";
import { box, drawText } from "../../../board/canvas/draw.ts";
import type { Drawing } from "../../../board/canvas/drawing.ts";
import { INK, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { boundsOf, centreOf, inflate, type Point } from "../../../board/geometry.ts";
import { loadProps } from "../art/rooms/props/load.ts";
import { cellBounds } from "../layout.ts";
import { stationOf } from "./station.ts";

/** Room for a mark that lies beyond an outer door. */
const MARGIN = 1.2;
const NAME = { size: 0.52, letter: 0.225, widest: TILE_SIZE - 0.6 };

const widthOf = (name: string) => Math.min(NAME.widest, name.length * NAME.letter);

function nameArt(name: string): Art {
  return {
    key: `plan-name:${name}`,
    width: TILE_SIZE,
    height: 1,
    density: 64,
    paint(ctx) {
      const width = widthOf(name) + 0.3;
      box(ctx, `${NIGHT}b8`, [-width / 2, -0.29, width, 0.58], 0.12);
      drawText(ctx, INK, name.toUpperCase(), NAME.size, widthOf(name));
    },
  };
}

const VEIL: Art = {
  key: "plan-veil",
  width: TILE_SIZE,
  height: TILE_SIZE,
  density: 8,
  paint: (ctx) => box(ctx, NIGHT, [-TILE_SIZE, -TILE_SIZE, 2 * TILE_SIZE, 2 * TILE_SIZE]),
};

const HATCHING: Art = {
  ...VEIL,
  key: "plan-hatching",
  paint(ctx) {
    ctx.rotate(Math.PI / 4);
    for (let x = -TILE_SIZE; x < TILE_SIZE; x += 0.7)
      box(ctx, `${NIGHT}90`, [x, -TILE_SIZE, 0.35, 2 * TILE_SIZE]);
  },
};

interface FloorPlan extends Drawing {
  /** The rooms' names, to go over whatever the caller adds. */
  readonly names: readonly Sprite[];
}

interface PlanOptions {
  /** How much of a room is hidden, from 0 to 1, so that what is drawn over it stands out. */
  shade(room: number): number;
  /** They lie on the floor, under the walls. */
  readonly marks: readonly Sprite[];
  /** Squares that the caller will draw over, and that names keep clear of. */
  readonly busy: readonly Square[];
}

/**
 * A table's rooms, walls and doors, with no models and no lighting, for `paintDrawing`. A room that has
 * collapsed is drawn as it stood, and hatched, so that what happened in it still makes sense.
 */
export async function floorPlanOf(table: Table, { shade, marks, busy }: PlanOptions): Promise<FloorPlan> {
  await loadProps(table.content);
  const { floors, walls } = stationOf({
    ...table,
    tiles: table.tiles.map((tile) => ({ ...tile, isCollapsed: false })),
  });
  const rooms = table.tiles.map(({ cell }) => cellBounds(cell));
  return {
    bounds: inflate(boundsOf(rooms), MARGIN),
    sprites: [
      ...floors,
      ...rooms.map((bounds, room) => ({ art: VEIL, ...centreOf(bounds), alpha: shade(room) })),
      ...table.tiles.flatMap(({ cell, isCollapsed }) =>
        isCollapsed ? { art: HATCHING, ...centreOf(cellBounds(cell)) } : [],
      ),
      ...marks,
      ...walls,
    ],
    names: rooms.map((bounds, room) => nameSprite(roomName(table, room), centreOf(bounds), busy)),
  };
}

/** On the highest row where the fewest busy squares cross it, and centred unless a side is clearer. */
function nameSprite(name: string, middle: Point, busy: readonly Square[]): Sprite {
  const width = widthOf(name);
  const slack = (NAME.widest - width) / 2;
  const places = [0, -slack, slack].flatMap((dx) =>
    times(TILE_SIZE, (row) => ({ x: middle.x + dx, y: middle.y + row - (TILE_SIZE - 1) / 2 })),
  );
  const crossings = ({ x, y }: Point) =>
    busy.filter((square) => square.y === y && Math.abs(square.x - x) < width / 2 + 0.4).length;
  return { art: nameArt(name), ...(minBy(places, crossings) ?? middle) };
}
