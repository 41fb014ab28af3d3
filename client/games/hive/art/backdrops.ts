import { box, disc, line, polygon } from "../../../board/canvas/draw.ts";
import type { Context } from "../../../board/canvas/sprite.ts";
import {
  block,
  cable,
  chimney,
  dome,
  FAR,
  fall,
  GROUND,
  glow,
  heap,
  IRON,
  lamp,
  pipe,
  pylon,
  RUST,
  SODIUM,
  stall,
  tenement,
  wheel,
} from "./props.ts";

export interface Backdrop {
  /** The colour of the air near the ground. */
  readonly haze: string;
  paint(ctx: Context): void;
}

const BONE = "#cfc5a8";
const MOLTEN = "#ff7a26";

function backdrop(haze: string, paint: Backdrop["paint"]): Backdrop {
  return { haze, paint };
}

/** By the district's name. */
export const BACKDROPS: Readonly<Record<string, Backdrop>> = {
  "Slag Pits": backdrop("#a8401a", (ctx) => {
    heap(ctx, FAR, 0.2, -0.75, 1.5);
    heap(ctx, IRON, -1.3, -0.6, 1.1);
    line(ctx, MOLTEN, 0.05, [-1.32, -0.55], [-1.15, -0.2], [-1.25, 0.1], [-0.9, GROUND]);
    line(ctx, IRON, 0.08, [2, -1.25], [0.9, -1.25], [1.3, -1.25], [1.3, -0.9]);
    fall(ctx, MOLTEN, 0.9, -0.72, 0.14);
    polygon(ctx, IRON, [0.85, -0.7], [1.35, -1.1], [1.7, -0.6], [1.4, -0.35]);
  }),
  "Lantern Market": backdrop("#94502c", (ctx) => {
    for (const x of [-1.3, 0, 1.3]) stall(ctx, x, -0.3, "#a3302a");
    const strings = [...cable(ctx, [-2, -1.3], [2, -1.05], 0.4), ...cable(ctx, [-2, -0.9], [2, -1.5], 0.15)];
    for (const [x, y] of strings.filter((_, index) => index % 2)) {
      glow(ctx, "#ff6a3c", x, y + 0.1, 0.28);
      box(ctx, "#ffc46b", [x - 0.06, y + 0.02, 0.12, 0.16], 0.05);
    }
  }),
  "Pump House": backdrop("#3f7078", (ctx) => {
    pipe(ctx, [-2.2, -1.05], [-1.3, -1.05], [-1.3, 0.1], [-0.6, 0.1]);
    pipe(ctx, [2.2, -0.2], [1.4, -0.2], [1.4, -0.8], [0.6, -0.8], [0.6, 0]);
    polygon(ctx, IRON, [-0.95, -0.55], [-0.1, -1.15], [0.75, -0.55]);
    tenement(ctx, -0.8, -0.58, 1.4);
    wheel(ctx, -1.3, -0.5, 0.24, 4, "#b8432c");
    lamp(ctx, -0.1, -0.78);
  }),
  "Chapel of Rust": backdrop("#8f4a34", (ctx) => {
    glow(ctx, SODIUM, 0, -0.7, 1.5);
    for (const [x, top] of [
      [-1.5, -0.8],
      [-0.9, -1.3],
      [0.9, -1.3],
      [1.5, -0.8],
    ] as const) {
      polygon(
        ctx,
        IRON,
        [x - 0.2, GROUND],
        [x - 0.2, top + 0.6],
        [x, top],
        [x + 0.2, top + 0.6],
        [x + 0.2, GROUND],
      );
      box(ctx, SODIUM, [x - 0.04, top + 0.65, 0.08, 0.3], 0.04);
    }
    polygon(ctx, IRON, [-0.8, GROUND], [-0.8, -0.6], [0, -1.35], [0.8, -0.6], [0.8, GROUND]);
    wheel(ctx, 0, -0.7, 0.3, 8, SODIUM);
    dome(ctx, RUST, 0, GROUND, 0.28, 0.7);
  }),
  "Fungus Farm": backdrop("#5d4a86", (ctx) => {
    for (const [x, y, size] of [
      [-1.3, -0.75, 0.62],
      [0.1, -0.55, 0.45],
      [1.3, -0.9, 0.55],
      [-0.5, 0.1, 0.26],
      [0.8, 0.05, 0.3],
    ] as const) {
      glow(ctx, "#6ff0c8", x, y + 0.1, size * 1.5);
      block(ctx, "#a9b5a0", x - size * 0.13, y, size * 0.26);
      dome(ctx, "#2c9c86", x, y, size, size * 0.7);
      for (const spot of [-0.55, 0, 0.5])
        disc(ctx, "#c8ffe8", x + spot * size, y - size * (0.45 - Math.abs(spot) / 2), size * 0.09);
    }
  }),
  "Rail Yard": backdrop("#7d6238", (ctx) => {
    line(ctx, IRON, 0.08, [-1.8, GROUND], [-1.8, -1.15], [1.8, -1.15], [1.8, GROUND]);
    lamp(ctx, -0.2, -1, "#ff4a3c");
    lamp(ctx, 0.5, -1, "#5cff9a");
    chimney(ctx, -1.15, -0.75);
    box(ctx, IRON, [-1.5, -0.35, 1.5, 0.7], 0.2);
    tenement(ctx, -0.3, -0.7, 0.65);
    box(ctx, RUST, [0.5, -0.4, 1.2, 0.75], 0.04);
    for (const x of [-1.1, -0.55, 0, 0.8, 1.4]) wheel(ctx, x, 0.4, 0.19, 5, RUST);
    lamp(ctx, -1.52, -0.05);
  }),
  "Sump Docks": backdrop("#35695e", (ctx) => {
    block(ctx, "#0f3a38", -2, 0.2, 4);
    pylon(ctx, -1.35, -1.25, 0.3);
    line(ctx, IRON, 0.06, [-1.85, -0.95], [-1.35, -1.25], [0.1, -1.05], [-1.85, -0.95]);
    line(ctx, IRON, 0.025, [-0.1, -1.05], [-0.1, -0.7]);
    box(ctx, RUST, [-0.4, -0.7, 0.6, 0.32]);
    tenement(ctx, 1, -0.7, 0.65);
    polygon(ctx, IRON, [-0.3, -0.1], [2, 0], [1.8, 0.45], [0.1, 0.45]);
    lamp(ctx, 1.3, -0.85);
  }),
  Foundry: backdrop("#a3521c", (ctx) => {
    for (const x of [0.5, 1.05, 1.6]) chimney(ctx, x, -1.2 + (x - 0.5) / 4);
    for (const x of [-1.9, -1.2, -0.5])
      polygon(ctx, IRON, [x, GROUND], [x, -0.95], [x + 0.72, -0.5], [x + 0.72, GROUND]);
    block(ctx, IRON, 0, -0.3, 1.9);
    for (const x of [-1.55, -0.85, -0.15]) {
      glow(ctx, MOLTEN, x, 0.3, 0.7);
      dome(ctx, "#ffc15c", x, GROUND, 0.2, 0.7);
    }
  }),
  "Hab Stacks": backdrop("#56608a", (ctx) => {
    for (const x of [-1.5, -0.2, 1]) block(ctx, FAR, x, -1.4, 0.7);
    cable(ctx, [-1.4, -0.9], [1.5, -1], 0.25);
    for (const [x, top] of [
      [-1.95, -1.05],
      [-1.1, -0.6],
      [-0.35, -1.25],
      [0.5, -0.75],
      [1.28, -1.15],
    ] as const)
      tenement(ctx, x, top, 0.68);
  }),
  "Cable Forest": backdrop("#46668a", (ctx) => {
    for (const x of [-0.7, 0.75]) pylon(ctx, x, -1, 0.2, FAR);
    for (const x of [-1.45, 0, 1.45]) {
      pylon(ctx, x, -1.35, 0.26);
      for (const y of [-1.1, -0.8]) {
        line(ctx, IRON, 0.05, [x - 0.3, y], [x + 0.3, y]);
        cable(ctx, [x - 1.15, y], [x - 0.3, y], 0.3);
        cable(ctx, [x + 0.3, y], [x + 1.15, y], 0.6);
      }
      lamp(ctx, x + 0.3, -1.1, "#7fd0ff");
    }
  }),
  "Bone Orchard": backdrop("#66664e", (ctx) => {
    glow(ctx, BONE, 0, -0.6, 1.4);
    for (const [x, top] of [
      [-1.7, -0.7],
      [-1.15, -1.1],
      [-0.6, -1.3],
      [0.6, -1.3],
      [1.15, -1.1],
      [1.7, -0.7],
    ] as const) {
      const inward = -Math.sign(x);
      ctx.fillStyle = BONE;
      ctx.beginPath();
      ctx.moveTo(x, GROUND);
      ctx.quadraticCurveTo(x - inward * 0.3, top + 0.4, x + inward * 0.45, top);
      ctx.quadraticCurveTo(x - inward * 0.1, top + 0.5, x + inward * 0.17, GROUND);
      ctx.fill();
    }
    for (const x of [-1.4, 0, 1.4]) heap(ctx, IRON, x, 0.25, 0.8);
  }),
  "Turbine Hall": backdrop("#7a6a3c", (ctx) => {
    pipe(ctx, [-2.2, -1.25], [0, -1.25], [2.2, -1.25]);
    for (const x of [-1.28, 0, 1.28]) {
      block(ctx, IRON, x - 0.35, -0.3, 0.7);
      glow(ctx, SODIUM, x, -0.45, 0.95);
      wheel(ctx, x, -0.45, 0.52, 9, "#d99a3c");
    }
  }),
  "Acid Falls": backdrop("#55782a", (ctx) => {
    polygon(ctx, IRON, [-2, -1.3], [-1.3, -1.1], [-1.45, -0.3], [-1.1, GROUND], [-2, GROUND]);
    polygon(ctx, IRON, [2, -1.4], [1.5, -0.9], [1.6, -0.2], [1.3, GROUND], [2, GROUND]);
    for (const [x, y, width] of [
      [-0.75, -0.85, 0.24],
      [0.1, -1.1, 0.36],
      [0.95, -0.7, 0.2],
    ] as const) {
      pipe(ctx, [x, -1.7], [x, y]);
      fall(ctx, "#b4f03c", x, y + 0.1, width);
    }
  }),
  "Scrap Bazaar": backdrop("#8a6034", (ctx) => {
    heap(ctx, FAR, 0.3, -1.1, 1.6);
    wheel(ctx, -1.2, -0.75, 0.36, 6, FAR);
    line(ctx, RUST, 0.09, [-0.9, -0.2], [-0.45, -1.15], [-0.15, -1]);
    heap(ctx, IRON, -1.25, -0.6, 1.2);
    stall(ctx, 0.2, -0.45, "#2c6e78");
    stall(ctx, 1.35, -0.75, "#b0762a");
  }),
  "Signal Mast": backdrop("#70405e", (ctx) => {
    for (const radius of [0.35, 0.65, 1, 1.4]) disc(ctx, "#ff8a7a14", 0.5, -1.2, radius);
    for (const x of [-0.9, 1.9]) line(ctx, IRON, 0.02, [0.5, -0.95], [x, GROUND]);
    pylon(ctx, 0.5, -1.2, 0.42);
    lamp(ctx, 0.5, -1.22, "#ff4a3c");
    tenement(ctx, -1.8, -0.25, 1);
    dome(ctx, "#a8a398", -1.3, -0.25, 0.42, 0.5);
    line(ctx, IRON, 0.03, [-1.3, -0.75], [-1.3, -1.1]);
  }),
  "Vent Shafts": backdrop("#566e74", (ctx) => {
    for (const [x, top] of [
      [-1.35, -0.95],
      [-0.1, -0.6],
      [1.25, -1.05],
    ] as const) {
      glow(ctx, "#d8f0f4", x, top - 0.15, 0.8);
      box(ctx, "#2a3436", [x - 0.48, top, 0.96, 2], 0.14);
      wheel(ctx, x, top + 0.45, 0.32, 4, "#9cc4c8");
      for (let y = top + 0.95; y < GROUND; y += 0.14) box(ctx, IRON, [x - 0.35, y, 0.7, 0.06]);
    }
  }),
  "Old Vault": backdrop("#7c6a44", (ctx) => {
    polygon(ctx, IRON, [-1.9, -0.95], [0, -1.45], [1.9, -0.95]);
    for (const x of [-1.7, -1.25, 1.03, 1.48]) block(ctx, IRON, x, -0.96, 0.22);
    glow(ctx, "#ffd76b", 0, -0.2, 1.4);
    wheel(ctx, 0, -0.18, 0.7, 12, "#8c7a52");
    wheel(ctx, 0, -0.18, 0.36, 3, "#d9b45c");
  }),
};
