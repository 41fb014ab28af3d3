import type { Cell } from "../../../../shared/games/horror/content/mission.ts";
import {
  type Facing,
  OFFSETS,
  type Square,
  squareKey,
} from "../../../../shared/games/horror/state/geometry.ts";
import { TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import { box, withSave } from "../../../board/canvas/draw.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import { centreOf } from "../../../board/geometry.ts";
import { cellBounds, squaresOf } from "../layout.ts";

/** One source of light, and the squares of one room that it falls on. */
export interface Light extends Square {
  readonly kind: keyof typeof KINDS;
  readonly facing?: Facing;
  readonly squares: readonly Square[];
}

/**
 * From its source to `reach` squares away and beyond, a light lifts that share of the darkness (`lifts`) and adds
 * those colours. None fades out altogether, so a lit square is always told from a dark one.
 */
const KINDS = {
  /** What a survivor makes out beside it. */
  spill: { reach: 1.8, lifts: [0.8, 0.5], colours: ["#261c10", "#0e0a06"] },
  torch: { reach: 7, lifts: [0.95, 0.5], colours: ["#5c4420", "#2a1e0d", "#181107"] },
  lamp: { reach: 3.4, lifts: [1, 0.52], colours: ["#1a3028", "#0a1814", "#030908"] },
  flare: { reach: 3.5, lifts: [0.7, 0.35], colours: ["#c83418", "#580400", "#300200"] },
} as const;

const DARKNESS = "#020409";
/** Light has no fine detail, and a walk paints these again at every step. */
const DENSITY = 24;
/** How far, in squares, darkness creeps over the edge of a lit square. */
const FEATHER = 0.3;
/** The bright middle of a torch's beam: its colour, its length, and its width as a share of that. */
const CORE = { colours: ["#a08850", "#584420", "#000000"], reach: 6.5, width: 0.24 };

/** A room's darkness, with holes where these lights fall. */
export function shadeArt(cell: Cell, lights: readonly Light[]): Art {
  return roomArt("shade", cell, lights, (ctx) => {
    const { x, y, width, height } = cellBounds(cell);
    box(ctx, DARKNESS, [x, y, width, height]);
    ctx.globalCompositeOperation = "destination-out";
    for (const light of lights) {
      const { reach, lifts } = KINDS[light.kind];
      shine(
        ctx,
        light,
        reach,
        lifts.map((share) => `rgb(0 0 0 / ${share})`),
      );
    }
    ctx.globalCompositeOperation = "source-over";
    coverDarkSquares(ctx, cell, lights);
  });
}

/** The colour that these lights add to a room. */
export function glowArt(cell: Cell, lights: readonly Light[]): Art {
  return roomArt("glow", cell, lights, (ctx) => {
    // Where lights cross the brightest wins, since their sum would bleach the room.
    ctx.globalCompositeOperation = "lighten";
    for (const light of lights) {
      const { reach, colours } = KINDS[light.kind];
      shine(ctx, light, reach, colours);
      if (light.facing) shine(ctx, light, CORE.reach, CORE.colours, CORE.width);
    }
    ctx.globalCompositeOperation = "destination-out";
    coverDarkSquares(ctx, cell, lights);
  });
}

function roomArt(name: string, cell: Cell, lights: readonly Light[], draw: Art["paint"]): Art {
  const keys = lights.map((light) => [light.kind, light.facing, ...[light, ...light.squares].map(squareKey)]);
  const middle = centreOf(cellBounds(cell));
  return {
    key: `${name}:${keys.join(";")}`,
    width: TILE_SIZE,
    height: TILE_SIZE,
    density: DENSITY,
    transient: true,
    paint(ctx) {
      ctx.translate(-middle.x, -middle.y);
      draw(ctx);
    },
  };
}

function trace(ctx: Context, squares: readonly Square[]): void {
  ctx.beginPath();
  for (const { x, y } of squares) ctx.rect(x - 0.5, y - 0.5, 1, 1);
}

/** Fills a light's squares with a gradient from its source, narrowed to `width` across its facing. */
function shine(ctx: Context, light: Light, reach: number, stops: readonly string[], width = 1): void {
  const ahead = OFFSETS[light.facing ?? "E"];
  trace(ctx, light.squares);
  withSave(ctx, () => {
    ctx.translate(light.x, light.y);
    ctx.rotate(Math.atan2(ahead.y, ahead.x));
    ctx.scale(1, width);
    const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, reach);
    for (const [index, colour] of stops.entries()) gradient.addColorStop(index / (stops.length - 1), colour);
    ctx.fillStyle = gradient;
    ctx.fill();
  });
}

/** Their blurred shadow softens the light's edge from inside, so none leaks onto a dark square. */
function coverDarkSquares(ctx: Context, cell: Cell, lights: readonly Light[]): void {
  const lit = new Set(lights.flatMap(({ squares }) => squares.map(squareKey)));
  trace(
    ctx,
    squaresOf(cell).filter((square) => !lit.has(squareKey(square))),
  );
  ctx.shadowColor = DARKNESS;
  ctx.shadowBlur = FEATHER * DENSITY;
  ctx.fillStyle = DARKNESS;
  ctx.fill();
}
