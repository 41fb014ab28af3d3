import anchor from "~icons/game-icons/anchor";
import bullseye from "~icons/game-icons/bullseye";
import tick from "~icons/game-icons/check-mark";
import crossedSwords from "~icons/game-icons/crossed-swords";
import swap from "~icons/game-icons/cycle";
import door from "~icons/game-icons/door";
import eyeTarget from "~icons/game-icons/eye-target";
import fangs from "~icons/game-icons/fangs";
import spanner from "~icons/game-icons/spanner";
import type { ItemCard } from "../../../../shared/games/horror/content/cards.ts";
import { box, disc, drawText, frame, icon, line, polygon } from "../../../board/canvas/draw.ts";
import { badge } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD, INK, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { iconOf, STEEL } from "./theme.ts";

export const SNAP_FIRE = badge("snap-fire", eyeTarget, ACCENT);
export const JAM = badge("jam", spanner, BAD);
export const HAND_TO_HAND = badge("hand-to-hand", crossedSwords, INK);
export const PREY = badge("prey", fangs, BAD);
export const DOORWAY = badge("doorway", door, ACCENT);

export const HOLDS_GROUND = badge("holds-ground", anchor, INK);
export const STEADIED = badge("steadied", bullseye, GOOD);
export const DONE = badge("done", tick, GOOD);
export const SWAP = badge("swap", swap, ACCENT);

/** The AP that a survivor has left: a bright square for the player's own, and a dark disc for a teammate's. */
export function apArt(ap: number, isMine: boolean): Art {
  return squareArt(`ap:${ap}:${isMine}`, (ctx) => {
    const corner = isMine ? 0.04 : 0.17;
    box(ctx, isMine ? NIGHT : STEEL, [-0.19, -0.19, 0.38, 0.38], corner + 0.02);
    box(ctx, isMine ? ACCENT : NIGHT, [-0.165, -0.165, 0.33, 0.33], corner);
    drawText(ctx, isMine ? NIGHT : INK, String(ap), 0.33);
  });
}

export const TAG_HEIGHT = 0.28;

export function tagArt(text: string, colour: string): Art {
  return {
    key: `tag:${text}:${colour}`,
    width: 2,
    height: 0.5,
    density: 256,
    paint(ctx) {
      const width = Math.min(1.96, 0.16 + 0.108 * text.length);
      box(ctx, `${NIGHT}e8`, [-width / 2, -TAG_HEIGHT / 2, width, TAG_HEIGHT], 0.06);
      drawText(ctx, colour, text.toUpperCase(), 0.25, width - 0.1);
    },
  };
}

/** The chance of a hit with a gun. */
export function oddsArt(gun: ItemCard, chance: number): Art {
  const text = `${Math.round(100 * chance)}%`;
  return squareArt(`odds:${gun.look.icon}:${text}`, (ctx) => {
    const tag = [-0.32, -0.12, 0.64, 0.24] as const;
    box(ctx, NIGHT, tag, 0.06);
    frame(ctx, ACCENT, 0.018, tag, 0.06);
    ctx.translate(-0.18, 0);
    icon(ctx, ACCENT, iconOf(gun), 0.19);
    ctx.translate(0.29, 0);
    drawText(ctx, INK, text, 0.23, 0.36);
  });
}

/** From an odds tag to its target. It points south. */
export const ODDS_POINTER = squareArt("pointer", (ctx) => {
  polygon(ctx, NIGHT, [-0.13, 0], [0, 0.16], [0.13, 0]);
  polygon(ctx, ACCENT, [-0.09, 0], [0, 0.115], [0.09, 0]);
});

/** A square that a talent can be used on. There may be dozens, so it is fainter than a `CHOICE`. */
export const TARGET = squareArt("target", (ctx) => {
  box(ctx, `${ACCENT}14`, [-0.44, -0.44, 0.88, 0.88], 0.07);
  // The dark edge keeps it apart from a floor in torchlight.
  frame(ctx, `${NIGHT}90`, 0.07, [-0.44, -0.44, 0.88, 0.88], 0.07);
  frame(ctx, `${ACCENT}d0`, 0.025, [-0.44, -0.44, 0.88, 0.88], 0.07);
});

/** A square that the Horde's player may pick. */
export const CHOICE = squareArt("choice", (ctx) => {
  box(ctx, `${ACCENT}38`, [-0.45, -0.45, 0.9, 0.9], 0.07);
  frame(ctx, ACCENT, 0.03, [-0.45, -0.45, 0.9, 0.9], 0.07);
});

/** Numbered like its button. */
export function spawnArt(number: number): Art {
  return squareArt(`spawn:${number}`, (ctx) => {
    disc(ctx, `${NIGHT}d0`, 0, 0, 0.27);
    drawText(ctx, ACCENT, String(number), 0.4);
  });
}

/** Hatched, so that it does not rest on its colour. */
export const THREAT = squareArt("threat", (ctx) => {
  box(ctx, "#e0202024", [-0.5, -0.5, 1, 1]);
  for (let x = -1.5; x <= 0.5; x += 0.25) line(ctx, "#ff50406a", 0.035, [x - 0.1, 0.6], [x + 1.1, -0.6]);
});

/** A square that touches a sleeper. It has no fill, which would pass for light. */
export const HUSH = squareArt("hush", (ctx) => {
  line(ctx, "#b9dcea90", 0.03, [0.22, -0.38], [0.38, -0.38], [0.22, -0.22], [0.38, -0.22]);
});

export function dotArt(colour: string): Art {
  return squareArt(`dot:${colour}`, (ctx) => disc(ctx, colour, 0, 0, 0.07));
}

/** Rimmed, so that any survivor's colour shows on any floor. */
export function beadArt(colour: string): Art {
  return squareArt(`bead:${colour}`, (ctx) => {
    disc(ctx, INK, 0, 0, 0.11);
    disc(ctx, colour, 0, 0, 0.08);
  });
}
