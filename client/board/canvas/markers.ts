import { easeOut, type Point } from "../geometry.ts";
import { aside, box, disc, icon, lettering, line, polygon, ring, shadowed } from "./draw.ts";
import { ACCENT, BAD, NIGHT } from "./palette.ts";
import type { Art, Sprite } from "./sprite.ts";
import { squareArt } from "./sprite.ts";

export function badge(key: string, svg: string, colour: string): Art {
  return squareArt(key, (pen) => {
    disc(pen, NIGHT, 0, 0, 0.18);
    disc(pen, colour, 0, 0, 0.155);
    icon(pen, NIGHT, svg, 0.23);
  });
}

/** Points north. */
export const ARROW = squareArt("arrow", (pen) => {
  shadowed(pen, 0.06, 0, () => polygon(pen, ACCENT, [0, -0.22], [0.22, 0.16], [0, 0.06], [-0.22, 0.16]));
});

export const HALO = squareArt("halo", (pen) => {
  const glow = pen.createRadialGradient(0, 0, 0.28, 0, 0, 0.5);
  glow.addColorStop(0, ACCENT);
  glow.addColorStop(1, `${ACCENT}00`);
  disc(pen, glow, 0, 0, 0.5);
});

export function bracketsArt(colour: string): Art {
  return squareArt(`brackets:${colour}`, (pen) => {
    for (let corner = 0; corner < 4; corner++) {
      pen.rotate(Math.PI / 2);
      line(pen, colour, 0.045, [-0.46, -0.24], [-0.46, -0.46], [-0.24, -0.46]);
    }
  });
}

export const CROSSHAIR = squareArt("crosshair", (pen) => {
  ring(pen, NIGHT, 0.07, 0.4);
  ring(pen, BAD, 0.04, 0.4);
  for (let tick = 0; tick < 4; tick++) {
    pen.rotate(Math.PI / 2);
    line(pen, BAD, 0.05, [0, -0.5], [0, -0.27]);
  }
});

/** To be stretched between two points. */
export function lineArt(colour: string): Art {
  return {
    key: `line:${colour}`,
    width: 0.125,
    height: 0.125,
    density: 256,
    paint(pen) {
      box(pen, `${NIGHT}90`, [-1, -0.045, 2, 0.09]);
      box(pen, colour, [-1, -0.026, 2, 0.052]);
    },
  };
}

function burstArt(colour: string): Art {
  return squareArt(`burst:${colour}`, (pen) => {
    for (let ray = 0; ray < 10; ray++) {
      aside(pen, () => {
        pen.rotate((ray * Math.PI) / 5);
        polygon(pen, colour, [-0.06, 0], [0, ray % 2 ? -0.3 : -0.48], [0.06, 0]);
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
    paint(pen) {
      const width = 0.3 + 0.135 * text.length;
      box(pen, `${NIGHT}e0`, [-width / 2, -0.2, width, 0.4], 0.2);
      lettering(pen, colour, text.toUpperCase(), 0.3, width - 0.2);
    },
  };
}

/** A flash that spreads and fades as `share` goes from 0 to 1. */
export function burst({ x, y }: Point, colour: string, share: number): Sprite {
  return {
    art: burstArt(colour),
    x,
    y,
    scale: 0.5 + 0.7 * easeOut(share),
    alpha: share > 0 ? (1 - share) ** 2 : 0,
  };
}

/** A word that rises and fades as `share` goes from 0 to 1. */
export function rising({ x, y }: Point, text: string, colour: string, share: number): Sprite {
  return {
    art: calloutArt(text, colour),
    x,
    y: y - 0.45 - 0.3 * easeOut(share),
    alpha: Math.min(1, share * 8, (1 - share) * 8),
  };
}
