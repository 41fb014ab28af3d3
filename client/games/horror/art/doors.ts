import padlock from "~icons/game-icons/plain-padlock";
import type { DoorState } from "../../../../shared/games/horror/state/table.ts";
import { box, disc, drawText, frame, icon, line, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, BAD, GOOD, INK, NIGHT, SHADE, SHEEN } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { DARK_STEEL, DARK_WOOD, STEEL } from "./theme.ts";

/* Walls and doors are drawn running from west to east. */

export const WALL_THICKNESS = 0.15;
const OUTLINE = 0.025;

function slab(key: string, colour: string, thickness: number): Art {
  const paint = (ctx: Context) => box(ctx, colour, [-1, -1, 2, 2]);
  return { key, width: 1 + thickness, height: thickness, density: 32, paint };
}

/** All footings are laid before any top, so that walls join without seams. */
export const WALL_FOOTING = slab("wall-footing", "#05070a", WALL_THICKNESS + 2 * OUTLINE);
export const WALL_TOP = slab("wall-top", "#8791a1", WALL_THICKNESS);
export const DARK_WALL_TOP = slab("dark-wall-top", "#363e4d", WALL_THICKNESS);

function leaf(ctx: Context, colour: string): void {
  shadowed(ctx, 0.06, 0, () => box(ctx, NIGHT, [-0.41, -0.105, 0.82, 0.21], 0.02));
  box(ctx, colour, [-0.39, -0.08, 0.78, 0.16], 0.015);
  for (const x of [-0.33, 0.04]) frame(ctx, SHADE, 0.018, [x, -0.035, 0.29, 0.07]);
}

function plank(ctx: Context, angle: number): void {
  withSave(ctx, () => {
    ctx.rotate(angle);
    shadowed(ctx, 0.04, 0, () => box(ctx, "#dcc497", [-0.4, -0.055, 0.8, 0.11], 0.01));
    line(ctx, SHADE, 0.008, [-0.28, 0.01], [0.25, -0.01]);
    for (const x of [-0.34, 0.34]) disc(ctx, DARK_WOOD, x, 0, 0.018);
  });
}

const DOOR_PAINTERS: Record<DoorState, (ctx: Context) => void> = {
  open(ctx) {
    box(ctx, `${GOOD}30`, [-0.4, -0.075, 0.8, 0.15]);
    for (const side of [-1, 1]) box(ctx, "#d98b3a", [side * 0.36 - 0.03, 0, 0.06, 0.3], 0.012);
  },
  closed: (ctx) => leaf(ctx, "#d98b3a"),
  blocked(ctx) {
    leaf(ctx, "#8a5524");
    plank(ctx, 0.42);
    plank(ctx, -0.42);
  },
  locked: (ctx) => leaf(ctx, "#d2453b"),
};

export function doorArt(state: DoorState): Art {
  return squareArt(`door:${state}`, (ctx) => {
    DOOR_PAINTERS[state](ctx);
    for (const x of [-0.5, 0.39]) {
      box(ctx, DARK_STEEL, [x, -0.13, 0.11, 0.26], 0.02);
      box(ctx, STEEL, [x + 0.02, -0.11, 0.07, 0.22], 0.01);
      box(ctx, SHEEN, [x + 0.02, -0.11, 0.07, 0.22], 0.01);
    }
  });
}

export const PADLOCK = squareArt("padlock", (ctx) => {
  disc(ctx, BAD, 0, 0, 0.21);
  disc(ctx, NIGHT, 0, 0, 0.185);
  icon(ctx, INK, padlock, 0.26);
});

export const EXIT_SIGN = squareArt("exit-sign", (ctx) => {
  const glow = ctx.createRadialGradient(0, 0, 0.1, 0, 0, 0.5);
  glow.addColorStop(0, `${GOOD}90`);
  glow.addColorStop(1, `${GOOD}00`);
  disc(ctx, glow, 0, 0, 0.5);
  box(ctx, "#11683c", [-0.34, -0.17, 0.68, 0.34], 0.04);
  frame(ctx, GOOD, 0.025, [-0.34, -0.17, 0.68, 0.34], 0.04);
  drawText(ctx, INK, "EXIT", 0.3);
});

/** Beyond a door that leads onto nothing yet. */
export const UNEXPLORED = squareArt("unexplored", (ctx) => {
  ctx.setLineDash([0.07, 0.06]);
  frame(ctx, `${ACCENT}60`, 0.02, [-0.27, -0.27, 0.54, 0.54], 0.08);
  drawText(ctx, `${ACCENT}b0`, "?", 0.38);
});
