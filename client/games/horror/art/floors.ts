import type { Floor } from "../../../../shared/games/horror/content/looks.ts";
import { box, disc, frame, line } from "../../../board/canvas/draw.ts";
import type { Context } from "../../../board/canvas/sprite.ts";

/** Returns a number from 0 to 1. */
export type Random = () => number;

/** Wear and stains must fall the same way for every player and after every reload. */
export function seededRandom(name: string): Random {
  let state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}

function tint(random: Random, strength: number): string {
  return `rgb(255 255 255 / ${random() * strength})`;
}

function cells(count: number, draw: (x: number, y: number, size: number, odd: boolean) => void): void {
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      draw(column / count - 0.5, row / count - 0.5, 1 / count, (row + column) % 2 === 1);
    }
  }
}

function speckle(ctx: Context, random: Random, count: number, radius: number): void {
  for (let speck = 0; speck < count; speck++) {
    disc(
      ctx,
      speck % 2 ? "#ffffff12" : "#00000024",
      random() - 0.5,
      random() - 0.5,
      radius * (0.4 + random()),
    );
  }
}

/** Each paints one square's pattern over the room's colour. */
export const FLOORS: Record<Floor, (ctx: Context, random: Random) => void> = {
  chequer(ctx, random) {
    cells(4, (x, y, size, odd) => box(ctx, odd ? "#00000026" : tint(random, 0.05), [x, y, size, size]));
    speckle(ctx, random, 14, 0.008);
  },
  ceramic(ctx, random) {
    cells(4, (x, y, size) => {
      box(ctx, tint(random, 0.07), [x, y, size, size]);
      frame(ctx, "#00000028", 0.012, [x, y, size, size]);
    });
  },
  boards(ctx, random) {
    for (let y = -0.5; y < 0.49; y += 0.2) {
      box(ctx, tint(random, 0.07), [-0.5, y, 1, 0.2]);
      line(ctx, "#00000038", 0.012, [-0.5, y], [0.5, y]);
      const joint = random() - 0.5;
      line(ctx, "#00000038", 0.012, [joint, y], [joint, y + 0.2]);
    }
  },
  carpet(ctx, random) {
    speckle(ctx, random, 70, 0.007);
    cells(3, (x, y, size) => disc(ctx, "#ffffff10", x + size / 2, y + size / 2, 0.03));
  },
  concrete(ctx, random) {
    box(ctx, tint(random, 0.04), [-0.5, -0.5, 1, 1]);
    speckle(ctx, random, 40, 0.011);
    if (random() > 0.25) return;
    const crack = [-0.4, -0.15, 0.05, 0.3].map((x) => [x, (random() - 0.5) * 0.3 + x / 2] as const);
    line(ctx, "#00000048", 0.012, ...crack);
  },
  wetBrick(ctx, random) {
    for (let row = 0; row < 6; row++) {
      const y = row / 6 - 0.5;
      line(ctx, "#00000038", 0.014, [-0.5, y], [0.5, y]);
      for (let x = row % 2 ? -0.25 : -0.42; x < 0.5; x += 1 / 3)
        line(ctx, "#00000038", 0.014, [x, y], [x, y + 1 / 6]);
    }
    if (random() > 0.4) return;
    for (const radius of [0.2, 0.15, 0.12])
      disc(ctx, "#7fc4b412", (random() - 0.5) * 0.4, (random() - 0.5) * 0.4, radius);
  },
  ballast(ctx, random) {
    speckle(ctx, random, 90, 0.016);
    for (const x of [-0.33, 0.17]) box(ctx, "#1c120a40", [x, -0.5, 0.16, 1]);
  },
  treadPlate(ctx) {
    cells(6, (x, y, size, odd) => {
      const [near, far] = odd ? [0.04, size - 0.04] : [size - 0.04, 0.04];
      line(ctx, "#ffffff16", 0.022, [x + 0.04, y + near], [x + size - 0.04, y + far]);
    });
  },
};
