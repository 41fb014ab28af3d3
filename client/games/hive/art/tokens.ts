import { abilityOf, type Form, isDoubled, type Relic } from "../../../../shared/games/hive/content/cards.ts";
import {
  box,
  disc,
  drawText,
  fillPath,
  icon,
  line,
  polygon,
  ring,
  shadowed,
  withSave,
} from "../../../board/canvas/draw.ts";
import { ACCENT, BAD, INK, NIGHT, SHADE } from "../../../board/canvas/palette.ts";
import { type Art, type Context, squareArt } from "../../../board/canvas/sprite.ts";
import type { Crest } from "./crests.ts";
import { WARP } from "./effects.ts";
import type { Gauge } from "./gauge.ts";
import { ABILITY_ICONS } from "./theme.ts";

const LONGEST_NAME = 11;
const SPENT = "#7b8494";

/** As wide as a token, and half as high. */
function stripArt(key: string, paint: Art["paint"]): Art {
  return { key, width: 1.28, height: 0.64, density: 200, paint };
}

function paintCrest(ctx: Context, { face, ink, emblem, outline }: Crest, radius: number): void {
  const corners = (reach: number) => outline.map(([x, y]) => [x * reach, y * reach] as const);
  polygon(ctx, NIGHT, ...corners(1.16 * radius));
  polygon(ctx, face, ...corners(radius));
  icon(ctx, ink, emblem, 1.25 * radius);
}

export function crestArt(crest: Crest): Art {
  return squareArt(`crest:${crest.key}`, (ctx) => paintCrest(ctx, crest, 0.43));
}

/** The drum that a figure stands on, in its team's colour, with its role on the rim. */
export function baseArt({ key, face, ink }: Crest, role: string): Art {
  return stripArt(`base:${key}:${role}`, (ctx) => {
    const top = new Path2D("M-0.53 -0.16a0.53 0.1 0 1 0 1.06 0a0.53 0.1 0 1 0 -1.06 0Z");
    const drum = new Path2D("M-0.53 -0.16a0.53 0.1 0 0 1 1.06 0L0.56 0.11a0.56 0.07 0 0 1 -1.12 0Z");
    ctx.strokeStyle = NIGHT;
    ctx.lineWidth = 0.05;
    shadowed(ctx, 0.07, 0.03, () => ctx.stroke(drum));
    const light = ctx.createLinearGradient(-0.56, 0, 0.56, 0);
    light.addColorStop(0.2, "#ffffff30");
    light.addColorStop(0.75, "#00000000");
    light.addColorStop(1, SHADE);
    for (const paint of [face, light]) {
      fillPath(ctx, paint, drum);
    }
    fillPath(ctx, "#1b1a20d8", top);
    ctx.translate(0.15, 0.05);
    drawText(ctx, ink, role.toUpperCase(), 0.235, 0.68);
  });
}

export function gaugeArt({ hits, most, notches, colour }: Gauge): Art {
  return stripArt(`gauge:${hits}:${most}:${notches}:${colour}`, (ctx) => {
    const [left, cell] = [-0.33, 0.86 / most];
    box(ctx, NIGHT, [-0.57, -0.115, 1.14, 0.23], 0.06);
    for (let index = 0; index < most; index++) {
      const paint = index < hits ? colour : "#2c323d";
      box(ctx, paint, [left + index * cell + 0.011, -0.065, cell - 0.022, 0.13], 0.02);
    }
    for (const x of notches.map((notch) => left + notch * cell)) {
      polygon(ctx, NIGHT, [x - 0.062, 0.11], [x, 0], [x + 0.062, 0.11]);
      polygon(ctx, INK, [x - 0.032, 0.105], [x, 0.045], [x + 0.032, 0.105]);
    }
    ctx.translate(-0.44, 0);
    drawText(ctx, colour, String(hits), 0.25, 0.19);
  });
}

/** Stands in for the gauge where that would be too small to read. */
export function hitsArt({ hits, colour }: Gauge): Art {
  return squareArt(`hits:${hits}:${colour}`, (ctx) => {
    box(ctx, NIGHT, [-0.44, -0.46, 0.88, 0.92], 0.2);
    drawText(ctx, colour, String(hits), 1, 0.74);
  });
}

export function nameArt(name: string): Art {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const text =
    letters.length > LONGEST_NAME
      ? `${letters
          .slice(0, LONGEST_NAME - 1)
          .join("")
          .trim()}…`
      : name;
  return stripArt(`name:${text}`, (ctx) =>
    shadowed(ctx, 0.05, 0, () => drawText(ctx, INK, text, 0.26, 1.14)),
  );
}

/** An ability. It is struck out while the unit has too few Hits, and a double has a gold ring and a "!". */
export function formArt(form: Form, isBarred: boolean): Art {
  const colour = isBarred ? SPENT : isDoubled(form) ? ACCENT : INK;
  return squareArt(`form:${form}:${isBarred}`, (ctx) => {
    disc(ctx, NIGHT, 0, 0, 0.48);
    ring(ctx, isDoubled(form) ? colour : `${colour}70`, 0.05, 0.44);
    icon(ctx, colour, ABILITY_ICONS[abilityOf(form)], 0.68);
    if (isBarred) line(ctx, BAD, 0.09, [-0.32, 0.32], [0.32, -0.32]);
    if (!isDoubled(form)) return;
    withSave(ctx, () => {
      ctx.translate(0.3, -0.26);
      disc(ctx, colour, 0, 0, 0.2);
      drawText(ctx, NIGHT, "!", 0.42);
    });
  });
}

export function actionsArt(actions: number): Art {
  return squareArt(`actions:${actions}`, (ctx) => {
    disc(ctx, NIGHT, 0, 0, 0.48);
    disc(ctx, ACCENT, 0, 0, 0.39);
    drawText(ctx, NIGHT, String(actions), 0.78);
  });
}

export function relicArt(relic: Relic): Art {
  return squareArt(`relic:${relic}`, (ctx) => {
    const diamond = (paint: string, reach: number) =>
      polygon(ctx, paint, [0, -reach], [reach, 0], [0, reach], [-reach, 0]);
    diamond(NIGHT, 0.5);
    diamond(WARP, 0.44);
    icon(ctx, NIGHT, ABILITY_ICONS[relic], 0.46);
  });
}
