import type { DoorState } from "../../../../../shared/games/horror/state/table.ts";
import { box, drawText, fadingDisc, frame } from "../../../../board/canvas/draw.ts";
import { ACCENT, GOOD, INK } from "../../../../board/canvas/palette.ts";
import { type Art, squareArt } from "../../../../board/canvas/sprite.ts";
import { seededRandom } from "../random.ts";
import { Pen, SQUARE, spread } from "./props/pen.ts";

/* Doors are drawn running from west to east. Each state has an outline of its own, so none is known by colour alone. */

/** A door has two leaves, which are hinged this far to either side of its middle. */
export const LEAF_LENGTH = 0.38;
const LEAF = LEAF_LENGTH * SQUARE;
const TIMBER = "#d08a3e";

function penArt(key: string, paint: (pen: Pen) => void): Art {
  return squareArt(key, (ctx) => {
    const pen = new Pen(ctx, seededRandom(key));
    pen.scale(1 / SQUARE);
    paint(pen);
  });
}

function leaf(pen: Pen, colour: string, thickness: number): void {
  pen.block(colour, LEAF / 2, 0, LEAF - 1, thickness, 2);
  pen.rect("#00000040", LEAF / 2 - 3, 0, LEAF - 18, thickness / 4, 1);
}

function shutLeaves(pen: Pen, colour: string): void {
  pen.around(2, () => pen.at(-LEAF, 0, 0, () => leaf(pen, colour, 17)));
}

function plank(pen: Pen): void {
  pen.solid("#d9c394", "M-42-6H40l3 4-3 3 2 5H-41l2-6z");
  pen.line("#00000038", 1.2, "M-26-1q20 3 50-1");
  for (const x of [-33, 33]) pen.dot("#2b2118", x, 0, 2);
}

function posts(pen: Pen): void {
  for (const x of spread(2, 87)) pen.block("#aab3c0", x, 0, 10, 27, 2);
}

const DOORS: Record<DoorState, (pen: Pen) => void> = {
  open(pen) {
    for (const x of spread(4, 18)) pen.rect("#ffffff38", x, 0, 10, 3, 1.5);
    for (const x of spread(2, 2 * LEAF)) pen.at(x, 0, 90, () => leaf(pen, TIMBER, 8));
  },
  closed(pen) {
    for (const x of spread(2, 14)) pen.block("#f1dfae", x, 0, 5, 28, 2.5);
    shutLeaves(pen, TIMBER);
  },
  blocked(pen) {
    shutLeaves(pen, "#7d4f24");
    for (const angle of [27, -27]) pen.at(0, 0, angle, () => plank(pen));
  },
  locked(pen) {
    shutLeaves(pen, "#c8463c");
    for (const x of spread(7, 11)) pen.frame("#e4e8ee", 2.6, x, 0, 13, 8, 4);
  },
};

export function doorArt(state: DoorState): Art {
  return penArt(`door:${state}`, (pen) => {
    DOORS[state](pen);
    posts(pen);
  });
}

export const DOOR_FRAME = penArt("door-frame", posts);

/** It points east from its hinge, at the art's centre. */
export const DOOR_LEAF = penArt("door-leaf", (pen) => leaf(pen, TIMBER, 13));

export const PLANK = penArt("plank", plank);

/** Rule 57: a doorway that is wall for good. */
export const SEALED_DOOR = penArt("sealed-door", (pen) => {
  for (const x of spread(3, 26)) pen.block("#767b84", x, -7, 24, 13, 1);
  for (const x of spread(4, 20)) pen.block("#676c75", x, 7, 18, 13, 1);
  posts(pen);
});

/** It stays upright on a locked door. */
export const PADLOCK = penArt("padlock", (pen) => {
  pen.rod("#e4e8ee", 5, "M-9 0v-10a9 9 0 0 1 18 0V0");
  pen.block("#f0c552", 0, 6, 32, 25, 4);
  pen.dot("#1a1408", 0, 3, 4);
  pen.rect("#1a1408", 0, 9, 3.5, 10);
});

export const EXIT_SIGN = squareArt("exit-sign", (ctx) => {
  fadingDisc(ctx, `${GOOD}90`, 0, 0, 0.5, 0.1);
  box(ctx, "#11683c", [-0.34, -0.17, 0.68, 0.34], 0.04);
  frame(ctx, GOOD, 0.025, [-0.34, -0.17, 0.68, 0.34], 0.04);
  drawText(ctx, INK, "EXIT", 0.3);
});

/** Beyond a door that leads onto nothing yet. */
export const UNEXPLORED = squareArt("unexplored", (ctx) => {
  ctx.setLineDash([0.07, 0.06]);
  frame(ctx, `${ACCENT}60`, 0.02, [-0.27, -0.27, 0.54, 0.54], 0.08);
  drawText(ctx, `${ACCENT}b0`, "?", 0.38);
});
