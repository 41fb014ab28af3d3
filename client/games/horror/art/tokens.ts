import claws from "~icons/game-icons/claw-slashes";
import crate from "~icons/game-icons/wooden-crate";
import type { SiteCard } from "../../../../shared/games/horror/content/cards.ts";
import { box, disc, frame, icon, line, ring, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, GOOD, INK, NIGHT } from "../../../board/canvas/palette.ts";
import { type Art, type Context, squareArt } from "../../../board/canvas/sprite.ts";
import { iconOf } from "./theme.ts";

/* What lies on a square, apart from items. */

const OMEN = "#ff4d42";

/** Rule 50: a Shape comes in here as the round ends. */
export const MARK = squareArt("mark", (ctx) => {
  glow(ctx, OMEN, 0.5);
  icon(ctx, OMEN, claws, 0.52);
  ctx.setLineDash([0.13, 0.1]);
  ring(ctx, OMEN, 0.025, 0.4);
});

/** A search mark with a deck of its own. */
export const CACHE = squareArt("cache", (ctx) => {
  disc(ctx, "#241a08d0", 0, 0, 0.27);
  icon(ctx, ACCENT, crate, 0.34);
  ctx.setLineDash([0.09, 0.064]);
  ring(ctx, ACCENT, 0.025, 0.27);
});

export const FLARE = squareArt("flare", (ctx) => {
  ctx.rotate(0.6);
  line(ctx, NIGHT, 0.13, [0, 0], [0, 0.38]);
  line(ctx, "#d8232f", 0.09, [0, 0], [0, 0.36]);
  for (let spark = 0; spark < 9; spark++) {
    ctx.rotate(0.7);
    line(ctx, "#ffe3d0", 0.018, [0, 0.12], [0, 0.19 + 0.06 * (spark % 3)]);
  }
  disc(ctx, "#ffffff", 0, 0, 0.085);
});

export const NOISE = squareArt("noise", (ctx) => {
  disc(ctx, INK, 0, 0, 0.07);
  ripples(ctx, INK, [0.17, 0.28, 0.39]);
});

/** Rule 54: around a stalker that has been heard. */
export function rumbleArt(colour: string): Art {
  return squareArt(`rumble:${colour}`, (ctx) => {
    glow(ctx, colour, 0.5);
    ripples(ctx, colour, [0.3, 0.38, 0.46]);
  });
}

/** Rule 57. Its frame shows around a model that stands on it. */
export function siteArt(card: SiteCard): Art {
  return squareArt(`site:${card.look.icon}`, (ctx) => {
    const plate = [-0.45, -0.45, 0.9, 0.9] as const;
    shadowed(ctx, 0.04, 0, () => box(ctx, "#0c241ad8", plate, 0.08));
    frame(ctx, GOOD, 0.035, plate, 0.08);
    icon(ctx, GOOD, iconOf(card), 0.56);
  });
}

function glow(ctx: Context, colour: string, radius: number): void {
  const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, `${colour}58`);
  gradient.addColorStop(1, `${colour}00`);
  disc(ctx, gradient, 0, 0, radius);
}

/** Arcs to the left and right, like a sound's. */
function ripples(ctx: Context, colour: string, radii: readonly number[]): void {
  for (const [index, radius] of radii.entries()) {
    withSave(ctx, () => {
      ctx.rotate(-Math.PI / 4);
      ctx.globalAlpha = 1 - 0.28 * index;
      ctx.setLineDash([(radius * Math.PI) / 2]);
      ring(ctx, colour, 0.03, radius);
    });
  }
}
