import type { Furniture } from "../../../../shared/games/horror/state/plan.ts";
import { aside, box, disc, frame, line, polygon, ring, shadowed } from "../../../board/canvas/draw.ts";
import { NIGHT, SHADE, SHEEN } from "../../../board/canvas/palette.ts";
import type { Pen } from "../../../board/canvas/sprite.ts";
import type { Scatter } from "./floors.ts";
import { BLOOD, DARK_STEEL, DARK_WOOD, PAPER, STEEL, WOOD } from "./palette.ts";

/** Paints a piece with its back to the north. Only a car is ever more than one square long. */
type Painter = (pen: Pen, scatter: Scatter, length: number) => void;

const CARTONS = ["#a8865a", "#8c6d45", "#b9b2a0", "#56708c", "#8c4a42"];

function body(pen: Pen, colour: string, width: number, height: number, radius = 0.03): void {
  const outline = [-width / 2, -height / 2, width, height] as const;
  shadowed(pen, 0.1, 0.05, () => box(pen, colour, outline, radius));
  frame(pen, SHEEN, 0.018, outline, radius);
}

function at(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  aside(pen, () => {
    pen.translate(x, y);
    pen.rotate(angle);
    draw();
  });
}

export function sheet(pen: Pen, x: number, y: number, angle: number): void {
  at(pen, x, y, angle, () => {
    box(pen, PAPER, [-0.07, -0.095, 0.14, 0.19]);
    for (const row of [-0.05, -0.01, 0.03]) line(pen, SHADE, 0.01, [-0.045, row], [0.045, row]);
  });
}

function crate(pen: Pen, size: number): void {
  const half = size / 2 - 0.04;
  body(pen, "#8d6b42", size, size, 0.01);
  frame(pen, DARK_WOOD, 0.03, [-half, -half, 2 * half, 2 * half]);
  line(pen, DARK_WOOD, 0.03, [-half, -half], [half, half]);
  line(pen, DARK_WOOD, 0.03, [-half, half], [half, -half]);
}

export const FURNITURE: Record<Furniture, Painter> = {
  bench(pen) {
    body(pen, DARK_STEEL, 0.86, 0.66);
    for (const y of [-0.3, -0.09, 0.12]) box(pen, WOOD, [-0.45, y, 0.9, 0.18], 0.02);
    for (const x of [-0.32, 0.32]) line(pen, SHADE, 0.03, [x, -0.3], [x, 0.3]);
  },
  car(pen, _, length) {
    pen.scale(length > 1 ? 1 : 0.72, length * 0.96);
    body(pen, "#1b2230", 0.74, 1, 0.13);
    box(pen, "#c5cad2", [-0.37, -0.2, 0.74, 0.46]);
    polygon(pen, "#35566e", [-0.3, -0.24], [0.3, -0.24], [0.25, -0.1], [-0.25, -0.1]);
    polygon(pen, "#35566e", [-0.25, 0.2], [0.25, 0.2], [0.29, 0.31], [-0.29, 0.31]);
    box(pen, "#e0453a", [-0.24, -0.02, 0.23, 0.07]);
    box(pen, "#3d82f0", [0.01, -0.02, 0.23, 0.07]);
    for (const x of [-0.29, 0.14]) box(pen, "#f4e3a6", [x, -0.49, 0.15, 0.035]);
  },
  desk(pen, scatter) {
    at(pen, 0, 0.27, scatter() - 0.5, () => body(pen, "#262c38", 0.34, 0.32, 0.1));
    at(pen, 0, -0.12, 0, () => body(pen, WOOD, 0.94, 0.58));
    box(pen, NIGHT, [-0.33, -0.33, 0.4, 0.13], 0.02);
    box(pen, "#6fb6d8", [-0.31, -0.25, 0.36, 0.04]);
    box(pen, DARK_STEEL, [-0.3, -0.1, 0.34, 0.13], 0.02);
    sheet(pen, 0.28, -0.12, scatter() - 0.5);
  },
  machine(pen) {
    body(pen, DARK_STEEL, 0.88, 0.86, 0.05);
    for (const x of [-0.33, -0.25, -0.17, -0.09]) line(pen, NIGHT, 0.035, [x, 0.22], [x, 0.37]);
    disc(pen, "#6fe39a", 0.2, 0.3, 0.035);
    disc(pen, "#ff6a50", 0.32, 0.3, 0.035);
    pen.translate(0, -0.11);
    disc(pen, NIGHT, 0, 0, 0.26);
    ring(pen, STEEL, 0.03, 0.26);
    for (let blade = 0; blade < 5; blade++) {
      at(pen, 0, 0, blade * 1.257, () => polygon(pen, STEEL, [0, 0], [-0.03, -0.22], [0.11, -0.19]));
    }
  },
  lockers(pen) {
    body(pen, "#2b3c4d", 0.94, 0.8);
    for (const x of [-0.44, -0.14, 0.16]) {
      box(pen, "#4f708f", [x, -0.36, 0.28, 0.72], 0.015);
      for (const y of [-0.26, -0.19, -0.12]) line(pen, SHADE, 0.025, [x + 0.06, y], [x + 0.22, y]);
      box(pen, PAPER, [x + 0.2, 0.08, 0.03, 0.12]);
    }
  },
  slab(pen) {
    body(pen, STEEL, 0.7, 0.92, 0.07);
    frame(pen, SHADE, 0.02, [-0.29, -0.4, 0.58, 0.8], 0.05);
    shadowed(pen, 0.05, 0.02, () => {
      disc(pen, "#cfd5d8", 0, -0.27, 0.1);
      box(pen, "#cfd5d8", [-0.18, -0.18, 0.36, 0.55], 0.11);
    });
    disc(pen, BLOOD, 0.04, -0.03, 0.065);
    disc(pen, BLOOD, -0.03, 0.05, 0.04);
  },
  pillar(pen) {
    body(pen, "#4b535f", 0.84, 0.84);
    shadowed(pen, 0.08, 0.04, () => disc(pen, "#7d8796", 0, 0, 0.32));
    ring(pen, SHEEN, 0.025, 0.24);
  },
  shelves(pen, scatter) {
    body(pen, "#272d37", 0.92, 0.84);
    for (const y of [-0.37, 0.03]) {
      for (const x of [-0.41, -0.13, 0.15]) {
        const colour = CARTONS[Math.floor(scatter() * CARTONS.length)] ?? PAPER;
        box(pen, colour, [x, y, 0.25, 0.22 + scatter() * 0.11], 0.015);
        box(pen, "#ffffff70", [x + 0.07, y + 0.06, 0.11, 0.06]);
      }
    }
    line(pen, STEEL, 0.03, [-0.46, 0], [0.46, 0]);
  },
  table(pen, scatter) {
    for (const y of [-0.33, 0.33])
      at(pen, 0, y, scatter() * 0.4, () => body(pen, "#262c38", 0.32, 0.24, 0.08));
    body(pen, "#8b7355", 0.94, 0.6, 0.06);
    sheet(pen, -0.2, 0, scatter() * 2);
    disc(pen, PAPER, 0.24, -0.08, 0.06);
    disc(pen, DARK_WOOD, 0.24, -0.08, 0.04);
  },
  basin(pen) {
    body(pen, "#a7b2b8", 0.9, 0.76, 0.06);
    box(pen, "#647884", [-0.32, -0.17, 0.64, 0.45], 0.18);
    disc(pen, NIGHT, 0, 0.07, 0.04);
    box(pen, DARK_STEEL, [-0.03, -0.32, 0.06, 0.24], 0.03);
    for (const x of [-0.14, 0.14]) disc(pen, DARK_STEEL, x, -0.27, 0.04);
  },
  crates(pen, scatter) {
    at(pen, -0.14, -0.14, 0, () => crate(pen, 0.56));
    at(pen, -0.22, 0.28, 0.1, () => crate(pen, 0.3));
    at(pen, 0.18, 0.16, scatter() * 0.5, () => crate(pen, 0.46));
  },
};
