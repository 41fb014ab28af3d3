import type { Furniture } from "../../../../shared/games/horror/state/plan.ts";
import { box, disc, frame, line, polygon, ring, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { NIGHT, SHADE, SHEEN } from "../../../board/canvas/palette.ts";
import type { Context } from "../../../board/canvas/sprite.ts";
import type { Random } from "./floors.ts";
import { BLOOD, DARK_STEEL, DARK_WOOD, PAPER, STEEL, WOOD } from "./theme.ts";

/** Paints a piece with its back to the north. Only a car is ever more than one square long. */
type Painter = (ctx: Context, random: Random, length: number) => void;

const CARTONS = ["#a8865a", "#8c6d45", "#b9b2a0", "#56708c", "#8c4a42"];

function body(ctx: Context, colour: string, width: number, height: number, radius = 0.03): void {
  const outline = [-width / 2, -height / 2, width, height] as const;
  shadowed(ctx, 0.1, 0.05, () => box(ctx, colour, outline, radius));
  frame(ctx, SHEEN, 0.018, outline, radius);
}

function at(ctx: Context, x: number, y: number, angle: number, draw: () => void): void {
  withSave(ctx, () => {
    ctx.translate(x, y);
    ctx.rotate(angle);
    draw();
  });
}

export function sheet(ctx: Context, x: number, y: number, angle: number): void {
  at(ctx, x, y, angle, () => {
    box(ctx, PAPER, [-0.07, -0.095, 0.14, 0.19]);
    for (const row of [-0.05, -0.01, 0.03]) line(ctx, SHADE, 0.01, [-0.045, row], [0.045, row]);
  });
}

function crate(ctx: Context, size: number): void {
  const half = size / 2 - 0.04;
  body(ctx, "#8d6b42", size, size, 0.01);
  frame(ctx, DARK_WOOD, 0.03, [-half, -half, 2 * half, 2 * half]);
  line(ctx, DARK_WOOD, 0.03, [-half, -half], [half, half]);
  line(ctx, DARK_WOOD, 0.03, [-half, half], [half, -half]);
}

export const FURNITURE: Record<Furniture, Painter> = {
  bed(ctx, random) {
    body(ctx, STEEL, 0.7, 0.94, 0.05);
    box(ctx, "#c3cbd0", [-0.31, -0.42, 0.62, 0.84], 0.04);
    box(ctx, "#e6eaec", [-0.2, -0.38, 0.4, 0.17], 0.06);
    at(ctx, 0, 0.17, (random() - 0.5) * 0.4, () => body(ctx, "#4f7f86", 0.62, 0.48));
    if (random() < 0.4) disc(ctx, BLOOD, 0.1, -0.14, 0.06);
  },
  bench(ctx) {
    body(ctx, DARK_STEEL, 0.86, 0.66);
    for (const y of [-0.3, -0.09, 0.12]) box(ctx, WOOD, [-0.45, y, 0.9, 0.18], 0.02);
    for (const x of [-0.32, 0.32]) line(ctx, SHADE, 0.03, [x, -0.3], [x, 0.3]);
  },
  car(ctx, _, length) {
    ctx.scale(length > 1 ? 1 : 0.72, length * 0.96);
    body(ctx, "#1b2230", 0.74, 1, 0.13);
    box(ctx, "#c5cad2", [-0.37, -0.2, 0.74, 0.46]);
    polygon(ctx, "#35566e", [-0.3, -0.24], [0.3, -0.24], [0.25, -0.1], [-0.25, -0.1]);
    polygon(ctx, "#35566e", [-0.25, 0.2], [0.25, 0.2], [0.29, 0.31], [-0.29, 0.31]);
    box(ctx, "#e0453a", [-0.24, -0.02, 0.23, 0.07]);
    box(ctx, "#3d82f0", [0.01, -0.02, 0.23, 0.07]);
    for (const x of [-0.29, 0.14]) box(ctx, "#f4e3a6", [x, -0.49, 0.15, 0.035]);
  },
  desk(ctx, random) {
    at(ctx, 0, 0.27, random() - 0.5, () => body(ctx, "#262c38", 0.34, 0.32, 0.1));
    at(ctx, 0, -0.12, 0, () => body(ctx, WOOD, 0.94, 0.58));
    box(ctx, NIGHT, [-0.33, -0.33, 0.4, 0.13], 0.02);
    box(ctx, "#6fb6d8", [-0.31, -0.25, 0.36, 0.04]);
    box(ctx, DARK_STEEL, [-0.3, -0.1, 0.34, 0.13], 0.02);
    sheet(ctx, 0.28, -0.12, random() - 0.5);
  },
  machine(ctx) {
    body(ctx, DARK_STEEL, 0.88, 0.86, 0.05);
    for (const x of [-0.33, -0.25, -0.17, -0.09]) line(ctx, NIGHT, 0.035, [x, 0.22], [x, 0.37]);
    disc(ctx, "#6fe39a", 0.2, 0.3, 0.035);
    disc(ctx, "#ff6a50", 0.32, 0.3, 0.035);
    ctx.translate(0, -0.11);
    disc(ctx, NIGHT, 0, 0, 0.26);
    ring(ctx, STEEL, 0.03, 0.26);
    for (let blade = 0; blade < 5; blade++) {
      at(ctx, 0, 0, blade * 1.257, () => polygon(ctx, STEEL, [0, 0], [-0.03, -0.22], [0.11, -0.19]));
    }
  },
  lockers(ctx) {
    body(ctx, "#2b3c4d", 0.94, 0.8);
    for (const x of [-0.44, -0.14, 0.16]) {
      box(ctx, "#4f708f", [x, -0.36, 0.28, 0.72], 0.015);
      for (const y of [-0.26, -0.19, -0.12]) line(ctx, SHADE, 0.025, [x + 0.06, y], [x + 0.22, y]);
      box(ctx, PAPER, [x + 0.2, 0.08, 0.03, 0.12]);
    }
  },
  slab(ctx) {
    body(ctx, STEEL, 0.7, 0.92, 0.07);
    frame(ctx, SHADE, 0.02, [-0.29, -0.4, 0.58, 0.8], 0.05);
    shadowed(ctx, 0.05, 0.02, () => {
      disc(ctx, "#cfd5d8", 0, -0.27, 0.1);
      box(ctx, "#cfd5d8", [-0.18, -0.18, 0.36, 0.55], 0.11);
    });
    disc(ctx, BLOOD, 0.04, -0.03, 0.065);
    disc(ctx, BLOOD, -0.03, 0.05, 0.04);
  },
  pillar(ctx) {
    body(ctx, "#4b535f", 0.84, 0.84);
    shadowed(ctx, 0.08, 0.04, () => disc(ctx, "#7d8796", 0, 0, 0.32));
    ring(ctx, SHEEN, 0.025, 0.24);
  },
  rubble(ctx, random) {
    for (let lump = 0; lump < 9; lump++) {
      const [x, y, size] = [(random() - 0.5) * 0.8, (random() - 0.5) * 0.8, 0.5 - lump * 0.04];
      at(ctx, x, y, random() * 3, () => body(ctx, lump % 3 ? DARK_STEEL : "#59606b", size, size * 0.6));
    }
    at(ctx, 0, 0, random() * 3, () => body(ctx, DARK_WOOD, 0.95, 0.09));
  },
  shelves(ctx, random) {
    body(ctx, "#272d37", 0.92, 0.84);
    for (const y of [-0.37, 0.03]) {
      for (const x of [-0.41, -0.13, 0.15]) {
        const colour = CARTONS[Math.floor(random() * CARTONS.length)] ?? PAPER;
        box(ctx, colour, [x, y, 0.25, 0.22 + random() * 0.11], 0.015);
        box(ctx, "#ffffff70", [x + 0.07, y + 0.06, 0.11, 0.06]);
      }
    }
    line(ctx, STEEL, 0.03, [-0.46, 0], [0.46, 0]);
  },
  table(ctx, random) {
    for (const y of [-0.33, 0.33])
      at(ctx, 0, y, random() * 0.4, () => body(ctx, "#262c38", 0.32, 0.24, 0.08));
    body(ctx, "#8b7355", 0.94, 0.6, 0.06);
    sheet(ctx, -0.2, 0, random() * 2);
    disc(ctx, PAPER, 0.24, -0.08, 0.06);
    disc(ctx, DARK_WOOD, 0.24, -0.08, 0.04);
  },
  basin(ctx) {
    body(ctx, "#a7b2b8", 0.9, 0.76, 0.06);
    box(ctx, "#647884", [-0.32, -0.17, 0.64, 0.45], 0.18);
    disc(ctx, NIGHT, 0, 0.07, 0.04);
    box(ctx, DARK_STEEL, [-0.03, -0.32, 0.06, 0.24], 0.03);
    for (const x of [-0.14, 0.14]) disc(ctx, DARK_STEEL, x, -0.27, 0.04);
  },
  crates(ctx, random) {
    at(ctx, -0.14, -0.14, 0, () => crate(ctx, 0.56));
    at(ctx, -0.22, 0.28, 0.1, () => crate(ctx, 0.3));
    at(ctx, 0.18, 0.16, random() * 0.5, () => crate(ctx, 0.46));
  },
};
