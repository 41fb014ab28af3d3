import { pluralize } from "../../../../shared/util/text.ts";
import {
  box,
  disc,
  drawText,
  icon,
  line,
  polygon,
  ring,
  shadowed,
  withSave,
} from "../../../board/canvas/draw.ts";
import { ACCENT, BAD, GOOD, NIGHT } from "../../../board/canvas/palette.ts";
import { type Art, squareArt } from "../../../board/canvas/sprite.ts";
import type { Verb } from "../controls/commands.ts";
import { DANGER_ICONS, VERB_ICONS } from "./theme.ts";

/** Hangs over a unit that can be picked for a verb, where a target's ring would mean harm to an enemy. */
export function pinArt(verb: Verb): Art {
  const colour = verb === "attack" ? ACCENT : GOOD;
  return squareArt(`pin:${verb}`, (ctx) => {
    ctx.translate(0, -0.1);
    for (const [paint, radius] of [
      [NIGHT, 0.39],
      [colour, 0.33],
    ] as const) {
      disc(ctx, paint, 0, 0, radius);
      polygon(ctx, paint, [-0.7 * radius, 0.7 * radius], [0, 1.52 * radius], [0.7 * radius, 0.7 * radius]);
    }
    icon(ctx, NIGHT, VERB_ICONS[verb], 0.48);
  });
}

/** By an enemy that can be Attacked. It is solid, to show on any painting. */
export const TARGET = squareArt("target", (ctx) => {
  disc(ctx, NIGHT, 0, 0, 0.5);
  disc(ctx, BAD, 0, 0, 0.43);
  ring(ctx, NIGHT, 0.08, 0.23);
  for (let tick = 0; tick < 4; tick++) {
    ctx.rotate(Math.PI / 2);
    line(ctx, NIGHT, 0.08, [0, -0.38], [0, -0.1]);
  }
});

/** A warning sign with the Hits that a unit could lose, or a skull if that is all of them. */
export function dangerArt(hits: number, isLethal: boolean): Art {
  return squareArt(`danger:${hits}:${isLethal}`, (ctx) => {
    polygon(ctx, NIGHT, [0, -0.5], [0.5, 0.42], [-0.5, 0.42]);
    polygon(ctx, isLethal ? BAD : ACCENT, [0, -0.38], [0.4, 0.36], [-0.4, 0.36]);
    ctx.translate(0, 0.12);
    if (isLethal) icon(ctx, NIGHT, DANGER_ICONS.lethal, 0.42);
    else drawText(ctx, NIGHT, String(hits), 0.56, 0.36);
  });
}

/** The same in words, to hang over a district's sign. */
export function dangerSignArt(hits: number, isLethal: boolean): Art {
  const text = isLethal ? "Could die here" : `Could lose ${pluralize(hits, "Hit")}`;
  return {
    key: `danger-sign:${text}`,
    width: 4,
    height: 1,
    density: 128,
    paint(ctx) {
      box(ctx, isLethal ? BAD : ACCENT, [-1.94, -0.27, 3.88, 0.51], 0.1);
      drawText(ctx, NIGHT, text.toUpperCase(), 0.46, 3.6);
    },
  };
}

/** Over an enemy: the Hits that it could deal. */
export function threatArt(hits: number): Art {
  return squareArt(`threat:${hits}`, (ctx) => {
    shadowed(ctx, 0.04, 0, () => box(ctx, NIGHT, [-0.46, -0.27, 0.92, 0.54], 0.14));
    box(ctx, BAD, [-0.42, -0.23, 0.84, 0.46], 0.11);
    withSave(ctx, () => {
      ctx.translate(-0.18, 0);
      icon(ctx, NIGHT, VERB_ICONS.attack, 0.38);
    });
    ctx.translate(0.2, 0);
    drawText(ctx, NIGHT, String(hits), 0.5, 0.34);
  });
}

/** Leads from a threat to its victim. It points east. */
export const CHEVRON = squareArt("chevron", (ctx) =>
  shadowed(ctx, 0.1, 0, () => polygon(ctx, BAD, [-0.3, -0.34], [0.36, 0], [-0.3, 0.34], [-0.12, 0])),
);
