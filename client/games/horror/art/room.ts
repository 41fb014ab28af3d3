import type { TileCard } from "../../../../shared/games/horror/content/cards.ts";
import type { Content } from "../../../../shared/games/horror/content/content.ts";
import {
  edgeKey,
  edgeOf,
  neighbour,
  SIDES,
  type Square,
  sameSquare,
} from "../../../../shared/games/horror/state/geometry.ts";
import { cardOf, type Plan, planOf, TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../../shared/games/horror/state/table.ts";
import { box, disc, frame, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Context, Sprite } from "../../../board/canvas/sprite.ts";
import { centreOf, lerpPoint } from "../../../board/geometry.ts";
import { cellBounds, edgeCentre } from "../layout.ts";
import { WALL_THICKNESS } from "./doors.ts";
import { FLOORS, type Random, seededRandom } from "./floors.ts";
import { FURNITURE, sheet } from "./furniture.ts";
import { BLOOD } from "./theme.ts";

const TEXTURE_PIXELS = 1024;
/** Over every floor, so that the torch has something to light. */
const DUSK = "#0409142e";

/** Under a tile that floats: its place, outlined, and its shadow. */
export const TILE_SHADOW: Art = {
  key: "tile-shadow",
  width: TILE_SIZE + 1,
  height: TILE_SIZE + 1,
  density: 64,
  paint(ctx) {
    const place = [-TILE_SIZE / 2, -TILE_SIZE / 2, TILE_SIZE, TILE_SIZE] as const;
    box(ctx, `${ACCENT}38`, place);
    shadowed(ctx, 0.25, 0.16, () => box(ctx, NIGHT, [-2.2, -2.2, 4.4, 4.4]));
    ctx.setLineDash([0.2, 0.14]);
    frame(ctx, ACCENT, 0.05, place);
  },
};

/** All of a tile that never changes, in one texture: floor, stains, furniture and the walls' shadows. */
export function roomSprite(content: Pick<Content, "tiles">, tile: Tile): Sprite {
  const middle = centreOf(cellBounds(tile.cell));
  const card = cardOf(content, tile.card);
  const paint = (ctx: Context) => {
    const plan = planOf(content, tile);
    const random = seededRandom(tile.card);
    ctx.translate(-middle.x, -middle.y);
    paintFloor(ctx, card, tile, plan, random);
    paintLitter(ctx, plan, random);
    paintWallShadows(ctx, plan);
    paintFurniture(ctx, plan, random);
  };
  const key = `room:${tile.card}:${tile.turns}:${tile.isCollapsed ?? false}`;
  const density = TEXTURE_PIXELS / TILE_SIZE;
  return { ...middle, art: { key, width: TILE_SIZE, height: TILE_SIZE, density, transient: true, paint } };
}

function on(ctx: Context, { x, y }: Square, draw: () => void): void {
  withSave(ctx, () => {
    ctx.translate(x, y);
    draw();
  });
}

function paintFloor(ctx: Context, { look }: TileCard, tile: Tile, plan: Plan, random: Random): void {
  const { floor, colour } = look;
  const { x, y, width, height } = cellBounds(tile.cell);
  box(ctx, colour, [x, y, width, height]);
  box(ctx, DUSK, [x, y, width, height]);
  for (const square of [...plan.floor, ...plan.solid]) {
    on(ctx, square, () => {
      FLOORS[floor](ctx, random);
      frame(ctx, "#00000070", 0.028, [-0.5, -0.5, 1, 1]);
    });
  }
  for (const square of plan.solid) on(ctx, square, () => box(ctx, "#00000060", [-0.5, -0.5, 1, 1]));
}

/** Blood marks the spawn squares. */
function paintLitter(ctx: Context, plan: Plan, random: Random): void {
  const near = (spread: number) => (random() - 0.5) * spread;
  for (const square of plan.spawns) {
    on(ctx, square, () => {
      for (let drop = 0; drop < 22; drop++) {
        const spread = 0.2 + drop * 0.028;
        disc(ctx, `${BLOOD}70`, near(spread), near(spread), 0.012 + 0.13 * 0.82 ** drop);
      }
    });
  }
  for (const square of plan.floor.filter(() => random() < 0.14)) {
    on(ctx, square, () => {
      ctx.globalAlpha = 0.3;
      sheet(ctx, near(0.5), near(0.5), near(3));
    });
  }
}

function paintWallShadows(ctx: Context, plan: Plan): void {
  for (const wall of plan.walls) {
    const { x, y } = edgeCentre(wall);
    const [across, down] = wall.side === "S" ? [0.5, WALL_THICKNESS / 2] : [WALL_THICKNESS / 2, 0.5];
    shadowed(ctx, 0.3, 0.09, () => box(ctx, NIGHT, [x - across, y - down, 2 * across, 2 * down]));
  }
}

function paintFurniture(ctx: Context, plan: Plan, random: Random): void {
  const walls = new Set(plan.walls.map(edgeKey));
  const cars = plan.solid.filter(({ furniture }) => furniture === "car");
  const isCar = (square: Square) => cars.some((car) => sameSquare(car, square));
  for (const piece of plan.solid) {
    // Two squares of car side by side are one car, drawn from its north or west end.
    const joined = isCar(piece) ? SIDES.find((side) => isCar(neighbour(piece, side))) : undefined;
    if (joined === "N" || joined === "W") continue;
    const back = joined ?? SIDES.find((side) => walls.has(edgeKey(edgeOf(piece, side)))) ?? "N";
    on(ctx, joined ? lerpPoint(piece, neighbour(piece, joined), 0.5) : piece, () => {
      ctx.rotate((SIDES.indexOf(back) * Math.PI) / 2);
      ctx.scale(0.92, 0.92);
      FURNITURE[piece.furniture](ctx, random, joined ? 2 : 1);
    });
  }
}
