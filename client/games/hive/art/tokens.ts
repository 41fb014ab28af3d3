import type { Relic } from "../../../../shared/games/hive/content/cards.ts";
import type { Unit } from "../../../../shared/games/hive/state/table.ts";
import { box, disc, drawText, icon, polygon, ring, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, INK, NIGHT, SHADE } from "../../../board/canvas/palette.ts";
import type { Art } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { type Crest, type Pip, pipColour } from "./crests.ts";
import { ABILITY_ICONS, ROLE_ICONS } from "./theme.ts";

const RELIC_COLOUR = "#c9a2ff";
const LONGEST_NAME = 11;
const PIPS_IN_ROW = 5;

export function tokenArt({ key, face, ink, emblem }: Crest): Art {
  return squareArt(`token:${key}`, (ctx) => {
    shadowed(ctx, 0.04, 0.02, () => disc(ctx, NIGHT, 0, 0, 0.45));
    disc(ctx, face, 0, 0, 0.42);
    ring(ctx, SHADE, 0.025, 0.37);
    icon(ctx, ink, emblem, 0.56);
  });
}

export function roleArt(role: Unit["role"]): Art {
  return squareArt(`role:${role}`, (ctx) => {
    disc(ctx, NIGHT, 0, 0, 0.48);
    ring(ctx, `${INK}90`, 0.04, 0.46);
    icon(ctx, INK, ROLE_ICONS[role], 0.7);
  });
}

/** Five to a row. The first two stand apart, being the thresholds of rule 14. */
export function hitsArt(pips: readonly Pip[]): Art {
  const rows = Math.ceil(pips.length / PIPS_IN_ROW);
  return squareArt(`hits:${pips.map(({ tier, full }) => `${tier}${full}`).join()}`, (ctx) => {
    box(ctx, NIGHT, [-0.49, 0.11 - rows * 0.17 - 0.05, 0.98, rows * 0.17 + 0.05], 0.08);
    pips.forEach((pip, index) => {
      const column = index % PIPS_IN_ROW;
      const x = -0.38 + column * 0.165 + Math.min(column, 2) * 0.05;
      const y = -Math.floor(index / PIPS_IN_ROW) * 0.17;
      const size = pip.full ? 0.068 : 0.03;
      const colour = pip.full ? pipColour(pip) : "#667080";
      if (pip.tier === "any") disc(ctx, colour, x, y, size);
      else box(ctx, colour, [x - size, y - size, 2 * size, 2 * size]);
    });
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
  return {
    key: `name:${text}`,
    width: 1,
    height: 0.5,
    density: 256,
    paint: (ctx) => shadowed(ctx, 0.05, 0, () => drawText(ctx, INK, text, 0.28, 0.98)),
  };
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
    diamond(RELIC_COLOUR, 0.44);
    icon(ctx, NIGHT, ABILITY_ICONS[relic], 0.46);
  });
}

/** Drawn under the active unit's token. */
export const ACTIVE_RING = squareArt("in-hand", (ctx) => {
  disc(ctx, `${INK}48`, 0, 0, 0.5);
  disc(ctx, "#ffffff", 0, 0, 0.43);
});

/** Marks a unit as one that can be picked as a target. */
export function targetArt(colour: string): Art {
  return squareArt(`target:${colour}`, (ctx) => {
    ring(ctx, NIGHT, 0.13, 0.43);
    withSave(ctx, () => {
      ctx.setLineDash([0.25, 0.088]);
      ring(ctx, colour, 0.085, 0.43);
    });
  });
}
