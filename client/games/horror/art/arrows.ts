import { disc, fillPath, strokePath } from "../../../board/canvas/draw.ts";
import { NIGHT } from "../../../board/canvas/palette.ts";
import { type Art, type Context, squareArt } from "../../../board/canvas/sprite.ts";

/* The parts of the arrows from monsters to their victims. All point east. */

const STRIKE = "#ff4a3a";
const APPROACH = "#f0b9a4";

/** How far north of the straight line an arrow's middle lies. */
export const BOW = 0.3;

/** It swells towards the head, and is stretched to its length. */
export const STRIKE_SHAFT: Art = {
  key: "strike-shaft",
  width: 2,
  height: 1,
  density: 256,
  paint(ctx) {
    const shaft = new Path2D(`M-1 0Q0 ${-2 * BOW - 0.05} 1 -.06V.06Q0 ${-2 * BOW + 0.05} -1 0`);
    const paint = ctx.createLinearGradient(-1, 0, 0, 0);
    paint.addColorStop(0, "#b3201a");
    paint.addColorStop(1, STRIKE);
    rim(ctx, shaft, 0.035);
    fillPath(ctx, paint, shaft);
  },
};

/** Solid, for an attack in this round. */
export const STRIKE_HEAD = squareArt("strike-head", (ctx) => {
  const head = new Path2D("M.2 0Q.02 -.06 -.14 -.19Q-.05 0 -.14 .19Q.02 .06 .2 0Z");
  rim(ctx, head, 0.06);
  fillPath(ctx, STRIKE, head);
  fillPath(ctx, "#ffffff48", new Path2D("M.2 0Q.02 -.06 -.14 -.19Q-.1 -.1 -.095 0Z"));
});

export const APPROACH_DOT = squareArt("approach-dot", (ctx) => {
  disc(ctx, `${NIGHT}b0`, 0, 0, 0.048);
  disc(ctx, APPROACH, 0, 0, 0.028);
});

/** Open, for a monster that is only on its way. */
export const APPROACH_HEAD = squareArt("approach-head", (ctx) => {
  const head = new Path2D("M-.06 -.11L.07 0L-.06 .11");
  ctx.lineCap = "round";
  rim(ctx, head, 0.085);
  strokePath(ctx, APPROACH, 0.04, head);
});

/** The dark edge keeps an arrow apart from a floor in torchlight. */
function rim(ctx: Context, path: Path2D, weight: number): void {
  ctx.lineJoin = "round";
  strokePath(ctx, `${NIGHT}d0`, weight, path);
}
