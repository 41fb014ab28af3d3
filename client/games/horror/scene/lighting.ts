import { isFloodlit, litSquares } from "../../../../shared/games/horror/rules/board/light.ts";
import { visibleSquares } from "../../../../shared/games/horror/rules/board/sight.ts";
import {
  edgeKey,
  edgeOf,
  neighbour,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
  squareOf,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { cellOf } from "../../../../shared/games/horror/state/layout.ts";
import { standingOf, touch } from "../../../../shared/games/horror/state/models.ts";
import { type Plan, planOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { centreOf, easeOut } from "../../../board/geometry.ts";
import type { Frame } from "../../../board/timeline.ts";
import { glowArt, type Light, shadeArt } from "../art/light.ts";
import { cellBounds } from "../layout.ts";
import type { Clip } from "./clips.ts";
import { muzzleFlash } from "./effects.ts";
import { stagesOf } from "./poses.ts";

/** Rule 48, as it is drawn. */
export interface Lighting {
  /** Goes over the floors. */
  readonly shade: readonly Sprite[];
  /** Goes over the walls, which catch it. */
  readonly glow: readonly Sprite[];
  isLit(square: Square): boolean;
}

const DAYLIGHT: Lighting = { shade: [], glow: [], isLit: () => true };

/** The squares that one room's lights or one flare cover. */
export function floodedBy(table: Table, source: Partial<Pick<Table, "litRooms" | "thrown">>): Square[] {
  const alone = { ...table, litRooms: [], thrown: [], ...source };
  return gridOf(table).floor.filter((square) => isFloodlit(alone, square));
}

/** Between them they cover exactly the table's `litSquares`. */
export function lightsOf(table: Table): Light[] {
  const { floor } = gridOf(table);
  const lamps = table.tiles.flatMap(({ cell }, room): Light[] =>
    table.litRooms.includes(room)
      ? [{ kind: "lamp", ...centreOf(cellBounds(cell)), squares: floodedBy(table, { litRooms: [room] }) }]
      : [],
  );
  const flares = table.thrown.map(
    (thrown): Light => ({
      kind: "flare",
      ...squareOf(thrown),
      squares: floodedBy(table, { thrown: [thrown] }),
    }),
  );
  const torches = standingOf(table).flatMap((model): Light[] => [
    {
      kind: "spill",
      ...squareOf(model),
      squares: floor.filter((square) => sameSquare(model, square) || touch(table, model, square)),
    },
    { kind: "torch", ...squareOf(model), facing: model.facing, squares: visibleSquares(table, model) },
  ]);
  return [...lamps, ...torches, ...flares];
}

/** The rules light only floor, but a desk beside a lit square should not be a hole in the light. */
function withFurniture({ solid, walls }: Plan, squares: readonly Square[]): Square[] {
  const [lit, barriers] = [new Set(squares.map(squareKey)), new Set(walls.map(edgeKey))];
  const catchesLight = (piece: Square) =>
    SIDES.some(
      (side) => lit.has(squareKey(neighbour(piece, side))) && !barriers.has(edgeKey(edgeOf(piece, side))),
    );
  return [...squares, ...solid.filter(catchesLight)];
}

/** Each room has its own textures, so that a step repaints only the rooms whose light it changes. */
const roomsOf = memo((table: Table) => {
  const all = lightsOf(table);
  return table.tiles.map((tile) => {
    const plan = planOf(table.content, tile);
    const lights = all.flatMap((light) => {
      const squares = light.squares.filter((square) => sameSquare(cellOf(square), tile.cell));
      if (squares.length === 0) return [];
      return {
        ...light,
        squares: light.kind === "lamp" ? [...squares, ...plan.solid] : withFurniture(plan, squares),
      };
    });
    const middle = centreOf(cellBounds(tile.cell));
    return {
      shade: { art: shadeArt(tile.cell, lights), ...middle },
      glow: lights.length > 0 ? [{ art: glowArt(tile.cell, lights), ...middle, additive: true }] : [],
    };
  });
});

/** `darkness` is how much of an unlit floor is hidden, from 0 to 1. */
export function restingLighting(table: Table, darkness: number): Lighting {
  return blend(table, table, 1, () => darkness);
}

/** The light fades from each step of a walk to the next. A shot lifts the darkness of its rooms for an instant. */
export function movingLighting(frame: Frame<Clip>, darkness: number): Lighting {
  const { clip, progress } = frame;
  if (!clip.after.content.rules.darkness) return DAYLIGHT;
  const stages = stagesOf(clip);
  const travelled = stages.length > 2 ? progress * (stages.length - 1) : easeOut(progress);
  const [from = clip.after, to = clip.after] = stages.slice(Math.floor(travelled));
  const flash = muzzleFlash(frame);
  return blend(from, to, travelled % 1, (room) =>
    flash?.rooms.includes(room) ? darkness * (1 - flash.strength) : darkness,
  );
}

function blend(from: Table, to: Table, t: number, darknessOf: (room: number) => number): Lighting {
  if (!to.content.rules.darkness) return DAYLIGHT;
  const shade: Sprite[] = [];
  const glow: Sprite[] = [];
  roomsOf(to).forEach((next, room) => {
    const last = roomsOf(from)[room] ?? next;
    const darkness = darknessOf(room);
    if (last.shade.art.key === next.shade.art.key) {
      shade.push({ ...next.shade, alpha: darkness });
      glow.push(...next.glow);
      return;
    }
    // One over the other, they must hide as much of a square that stays dark as one does alone.
    const coming = darkness * t;
    shade.push({ ...last.shade, alpha: 1 - (1 - darkness) / (1 - coming) }, { ...next.shade, alpha: coming });
    glow.push(
      ...last.glow.map((sprite) => ({ ...sprite, alpha: 1 - t })),
      ...next.glow.map((sprite) => ({ ...sprite, alpha: t })),
    );
  });
  return { shade, glow, isLit: (square) => litSquares(t < 0.5 ? from : to).has(squareKey(square)) };
}
