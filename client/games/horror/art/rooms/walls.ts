import { box } from "../../../../board/canvas/draw.ts";
import type { Art } from "../../../../board/canvas/sprite.ts";
import { along } from "./props/pen.ts";
import type { Finish } from "./wear.ts";

/* Walls are drawn running from west to east. */

export const WALL_THICKNESS = 0.16;
const OUTLINE = 0.025;
const BEVEL = ["#00000050", "#00000008", "#ffffff1c", "#00000008", "#00000050"];

/** `joints` is how many blocks make up a square's length of it. */
function course(colour: string, thickness: number, joints: number): Art {
  return {
    key: `wall:${colour}:${thickness}:${joints}`,
    width: 1 + thickness,
    height: thickness,
    density: 100,
    paint(ctx) {
      box(ctx, colour, [-1, -1, 2, 2]);
      const bevel = ctx.createLinearGradient(0, -thickness / 2, 0, thickness / 2);
      for (const [stop, shade] of BEVEL.entries()) bevel.addColorStop(stop / (BEVEL.length - 1), shade);
      // The ends stay plain: they overlap the next wall, and read as a post.
      box(ctx, bevel, [-0.5 + thickness / 2, -1, 1 - thickness, 2]);
      if (joints === 0) return;
      for (const x of along(1, 1 / joints)) box(ctx, "#00000038", [x - 0.012, -1, 0.024, 2]);
    },
  };
}

/** All footings are laid before any top, so that walls join without seams. */
export const WALL_FOOTING = course("#05070a", WALL_THICKNESS + 2 * OUTLINE, 0);

export function wallTop({ wall, darkWall, joints }: Finish, isDark: boolean): Art {
  return course(isDark ? darkWall : wall, WALL_THICKNESS, joints);
}
