import { arcOf, FACINGS } from "../../../../shared/games/horror/state/geometry.ts";
import { box, disc, drawText, polygon, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { BAD, INK, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { tagArt } from "./markers.ts";
import type { Appearance } from "./theme.ts";

const EIGHTH = Math.PI / 4;
const OUTER = 0.41;
const INNER = 0.315;
/** More would not fit across a square. */
const MOST_PIPS = 7;
/** Half the length of an octagon's edge, for each unit from its middle to that edge. */
const HALF_EDGE = Math.tan(EIGHTH / 2);

function octagon(ctx: Context, paint: Context["fillStyle"], reach: number): void {
  const radius = reach / Math.cos(EIGHTH / 2);
  const corners = FACINGS.map((_, index) => (index + 0.5) * EIGHTH);
  polygon(
    ctx,
    paint,
    ...corners.map((angle) => [radius * Math.sin(angle), radius * Math.cos(angle)] as const),
  );
}

/** Rule 5. It is drawn facing north, and turned by its sprite. */
export function baseArt({ colour, bright, face }: Appearance): Art {
  return squareArt(`base:${colour}:${bright}:${face}`, (ctx) => {
    shadowed(ctx, 0.07, 0, () => octagon(ctx, NIGHT, OUTER + 0.022));
    const paints = { front: bright, side: `${colour}90`, rear: "#2c323c" };
    const [outer, inner] = [OUTER * HALF_EDGE - 0.003, INNER * HALF_EDGE - 0.003];
    FACINGS.forEach((way, index) => {
      withSave(ctx, () => {
        ctx.rotate(index * EIGHTH);
        polygon(
          ctx,
          paints[arcOf("N", way)],
          [-outer, -OUTER],
          [outer, -OUTER],
          [inner, -INNER],
          [-inner, -INNER],
        );
      });
    });
    polygon(ctx, bright, [-0.12, 0.01 - OUTER], [0, -0.5], [0.12, 0.01 - OUTER]);
    octagon(ctx, face, INNER - 0.01);
    // Darkened, so that a figure dressed in the same colour stands out from it.
    octagon(ctx, `${NIGHT}90`, INNER - 0.01);
  });
}

/** A pip for each wound that a model can take: full while it has it left, hollow once it is lost. */
export function woundsArt(taken: number, most: number): Art {
  if (most > MOST_PIPS) return tagArt(`${most - taken} of ${most}`, INK);
  const pitch = 0.125;
  return squareArt(`wounds:${taken}/${most}`, (ctx) => {
    box(ctx, NIGHT, [(-most * pitch) / 2 - 0.02, -0.08, most * pitch + 0.04, 0.16], 0.08);
    for (let pip = 0; pip < most; pip++) {
      const x = (pip - (most - 1) / 2) * pitch;
      const lost = pip >= most - taken;
      disc(ctx, lost ? BAD : INK, x, 0, 0.047);
      if (lost) disc(ctx, NIGHT, x, 0, 0.03);
    }
  });
}

/** Rule 57: over a monster that sleeps. */
export const ASLEEP = squareArt("asleep", (ctx) => {
  for (const size of [0.2, 0.27, 0.34]) {
    withSave(ctx, () => {
      ctx.translate(1.5 * (size - 0.27), 1.9 * (0.27 - size));
      shadowed(ctx, 0.04, 0, () => drawText(ctx, INK, "z", size));
    });
  }
});
