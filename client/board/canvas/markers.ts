import { easeOut, type Point } from "../geometry.ts";
import { box, disc, drawText, fadingDisc, icon, line, polygon, ring, shadowed, withSave } from "./draw.ts";
import { ACCENT, BAD, NIGHT } from "./palette.ts";
import type { Art, Sprite } from "./sprite.ts";
import { squareArt } from "./sprite.ts";

export function badge(key: string, svg: string, colour: string): Art {
  return squareArt(key, (ctx) => {
    disc(ctx, NIGHT, 0, 0, 0.18);
    disc(ctx, colour, 0, 0, 0.155);
    icon(ctx, NIGHT, svg, 0.23);
  });
}

/** Points north. */
export const ARROW = squareArt("arrow", (ctx) => {
  shadowed(ctx, 0.06, 0, () => polygon(ctx, ACCENT, [0, -0.22], [0.22, 0.16], [0, 0.06], [-0.22, 0.16]));
});

export const HALO = squareArt("halo", (ctx) => fadingDisc(ctx, ACCENT, 0, 0, 0.5, 0.28));

export function bracketsArt(colour: string): Art {
  return squareArt(`brackets:${colour}`, (ctx) => {
    for (let corner = 0; corner < 4; corner++) {
      ctx.rotate(Math.PI / 2);
      line(ctx, colour, 0.045, [-0.46, -0.24], [-0.46, -0.46], [-0.24, -0.46]);
    }
  });
}

export const CROSSHAIR = squareArt("crosshair", (ctx) => {
  ring(ctx, NIGHT, 0.07, 0.4);
  ring(ctx, BAD, 0.04, 0.4);
  for (let tick = 0; tick < 4; tick++) {
    ctx.rotate(Math.PI / 2);
    line(ctx, BAD, 0.05, [0, -0.5], [0, -0.27]);
  }
});

/** To be stretched between two points. */
export function lineArt(colour: string): Art {
  return {
    key: `line:${colour}`,
    width: 0.125,
    height: 0.125,
    density: 256,
    paint(ctx) {
      box(ctx, `${NIGHT}90`, [-1, -0.045, 2, 0.09]);
      box(ctx, colour, [-1, -0.026, 2, 0.052]);
    },
  };
}

function burstArt(colour: string): Art {
  return squareArt(`burst:${colour}`, (ctx) => {
    for (let ray = 0; ray < 10; ray++) {
      withSave(ctx, () => {
        ctx.rotate((ray * Math.PI) / 5);
        polygon(ctx, colour, [-0.06, 0], [0, ray % 2 ? -0.3 : -0.48], [0.06, 0]);
      });
    }
  });
}

export function calloutArt(text: string, colour: string): Art {
  return {
    key: `callout:${text}:${colour}`,
    width: 2,
    height: 0.5,
    density: 256,
    paint(ctx) {
      const width = 0.3 + 0.135 * text.length;
      box(ctx, `${NIGHT}e0`, [-width / 2, -0.2, width, 0.4], 0.2);
      drawText(ctx, colour, text.toUpperCase(), 0.3, width - 0.2);
    },
  };
}

/** A flash that spreads and fades as `t` goes from 0 to 1. */
export function burst({ x, y }: Point, colour: string, t: number): Sprite {
  return {
    art: burstArt(colour),
    x,
    y,
    scale: 0.5 + 0.7 * easeOut(t),
    alpha: t > 0 ? (1 - t) ** 2 : 0,
  };
}

/** Text that rises and fades as `t` goes from 0 to 1. */
export function floatingText({ x, y }: Point, text: string, colour: string, t: number): Sprite {
  return {
    art: calloutArt(text, colour),
    x,
    y: y - 0.45 - 0.3 * easeOut(t),
    alpha: Math.min(1, t * 8, (1 - t) * 8),
  };
}
