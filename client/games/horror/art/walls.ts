import { box } from "../../../board/canvas/draw.ts";
import type { Art } from "../../../board/canvas/sprite.ts";
import { along } from "./props/pen.ts";
import type { Finish } from "./wear.ts";

/* Walls are drawn running from west to east. */

export const WALL_THICKNESS = 0.16;
const OUTLINE = 0.025;

/** `joints` is how many blocks make up a square's length of it. */
function course(colour: string, thickness: number, joints: number): Art {
  return {
    key: `wall:${colour}:${thickness}:${joints}`,
    width: 1 + thickness,
    height: thickness,
    density: 100,
    paint(ctx) {
      box(ctx, colour, [-1, -1, 2, 2]);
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
