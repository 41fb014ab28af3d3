import { arcOf, FACINGS } from "../../../../shared/games/horror/state/geometry.ts";
import { box, disc, icon, polygon, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { BAD, INK, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { seededRandom } from "./floors.ts";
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
  return squareArt(`base:${colour}:${face}`, (ctx) => {
    shadowed(ctx, 0.07, 0, () => octagon(ctx, NIGHT, OUTER + 0.022));
    const paints = { front: bright, side: `${colour}80`, rear: "#232830" };
    FACINGS.forEach((way, index) => {
      withSave(ctx, () => {
        ctx.rotate(index * EIGHTH);
        const [outer, inner] = [OUTER * HALF_EDGE - 0.006, INNER * HALF_EDGE - 0.006];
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
    polygon(ctx, bright, [-0.1, 0.01 - OUTER], [0, -0.495], [0.1, 0.01 - OUTER]);
    octagon(ctx, face, INNER - 0.015);
  });
}

/** What stands on the base. It stays upright. */
export function figureArt({ ink, emblem, look }: Appearance): Art {
  return squareArt(`figure:${look.pose}:${ink}`, (ctx) => icon(ctx, ink, emblem, 0.48));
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

/** Rule 49: a Shape has no base and no outline, only streaks and two eyes. */
export function smearArt({ colour }: Appearance): Art {
  return squareArt(`smear:${colour}`, (ctx) => {
    const random = seededRandom("smear");
    const near = (spread: number) => (random() - random()) * spread;
    const streak = (paint: string, x: number, y: number, length: number, width: number) =>
      withSave(ctx, () => {
        ctx.translate(x, y);
        ctx.rotate(near(0.35) - 1.15);
        ctx.scale(length, width);
        const fade = ctx.createRadialGradient(0, 0, 0, 0, 0, 1);
        fade.addColorStop(0, paint);
        fade.addColorStop(1, `${paint.slice(0, 7)}00`);
        disc(ctx, fade, 0, 0, 1);
      });
    for (let wisp = 0; wisp < 46; wisp++) {
      streak(`${colour}70`, near(0.27), near(0.2), 0.2 + near(0.1), 0.015 + 0.06 * random());
    }
    for (let wisp = 0; wisp < 12; wisp++) streak("#000000ff", near(0.11), near(0.14), 0.25, 0.11);
    for (const side of [-1, 1]) {
      polygon(ctx, "#fff4e0", [side * 0.025, -0.06], [side * 0.105, -0.11], [side * 0.08, -0.05]);
    }
  });
}
