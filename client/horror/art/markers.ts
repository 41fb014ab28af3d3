import crossedSwords from "~icons/game-icons/crossed-swords";
import eyeTarget from "~icons/game-icons/eye-target";
import magnifier from "~icons/game-icons/magnifying-glass";
import spanner from "~icons/game-icons/spanner";
import type { ItemKind } from "../../../shared/horror/content/types.ts";
import { aside, box, disc, frame, icon, lettering, line, polygon, ring, shadowed } from "../../board/pen.ts";
import type { Art } from "../../board/sprite.ts";
import { ITEM_ICONS } from "../looks.ts";
import { ACCENT, BAD, INK, NIGHT, PAPER } from "./palette.ts";
import { squareArt } from "./square-art.ts";

function badge(key: string, svg: string, colour: string): Art {
  return squareArt(key, (pen) => {
    disc(pen, NIGHT, 0, 0, 0.18);
    disc(pen, colour, 0, 0, 0.155);
    icon(pen, NIGHT, svg, 0.23);
  });
}

export const SNAP_FIRE = badge("snap-fire", eyeTarget, ACCENT);
export const JAM = badge("jam", spanner, BAD);
export const HAND_TO_HAND = badge("hand-to-hand", crossedSwords, INK);

export const SEARCH = squareArt("search", (pen) => {
  disc(pen, "#0b1c2cb0", 0, 0, 0.25);
  pen.setLineDash([0.09, 0.053]);
  ring(pen, "#8fcdff", 0.025, 0.25);
  icon(pen, "#bfe3ff", magnifier, 0.3);
});

export function itemArt(kind: ItemKind): Art {
  return squareArt(`item:${kind}`, (pen) => {
    const isKey = kind === "keyCard";
    if (isKey) ring(pen, `${ACCENT}70`, 0.05, 0.39);
    shadowed(pen, 0.06, 0.02, () => box(pen, isKey ? ACCENT : PAPER, [-0.22, -0.22, 0.44, 0.44], 0.06));
    icon(pen, NIGHT, ITEM_ICONS[kind], 0.36);
  });
}

/** A square within reach, with its cost in the corner. */
export function reachArt(ap: number): Art {
  return squareArt(`reach:${ap}`, (pen) => {
    frame(pen, "#ffffff38", 0.016, [-0.43, -0.43, 0.86, 0.86], 0.07);
    pen.translate(0.24, 0.24);
    disc(pen, `${NIGHT}b8`, 0, 0, 0.16);
    lettering(pen, INK, String(ap), 0.29);
  });
}

/** Hatched, so that it does not rest on its colour. */
export const THREAT = squareArt("threat", (pen) => {
  box(pen, "#e0202024", [-0.5, -0.5, 1, 1]);
  for (let x = -1.5; x <= 0.5; x += 0.25) line(pen, "#ff50406a", 0.035, [x - 0.1, 0.6], [x + 1.1, -0.6]);
});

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

export function dotArt(colour: string): Art {
  return squareArt(`dot:${colour}`, (pen) => disc(pen, colour, 0, 0, 0.07));
}

export function burstArt(colour: string): Art {
  return squareArt(`burst:${colour}`, (pen) => {
    for (let ray = 0; ray < 10; ray++) {
      aside(pen, () => {
        pen.rotate((ray * Math.PI) / 5);
        polygon(pen, colour, [-0.06, 0], [0, ray % 2 ? -0.3 : -0.48], [0.06, 0]);
      });
    }
  });
}

/** A word that rises from a model. */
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
