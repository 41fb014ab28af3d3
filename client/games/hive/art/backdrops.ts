import { box, disc, line, polygon } from "../../../board/canvas/draw.ts";
import type { Pen } from "../../../board/canvas/sprite.ts";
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

export interface Scene {
  /** The colour of the air near the ground. */
  readonly haze: string;
  paint(pen: Pen): void;
}

const BONE = "#cfc5a8";
const MOLTEN = "#ff7a26";

function scene(haze: string, paint: Scene["paint"]): Scene {
  return { haze, paint };
}

/** By the district's name. */
export const SCENES: Readonly<Record<string, Scene>> = {
  "Slag Pits": scene("#a8401a", (pen) => {
    heap(pen, FAR, 0.2, -0.75, 1.5);
    heap(pen, IRON, -1.3, -0.6, 1.1);
    line(pen, MOLTEN, 0.05, [-1.32, -0.55], [-1.15, -0.2], [-1.25, 0.1], [-0.9, GROUND]);
    line(pen, IRON, 0.08, [2, -1.25], [0.9, -1.25], [1.3, -1.25], [1.3, -0.9]);
    fall(pen, MOLTEN, 0.9, -0.72, 0.14);
    polygon(pen, IRON, [0.85, -0.7], [1.35, -1.1], [1.7, -0.6], [1.4, -0.35]);
  }),
  "Lantern Market": scene("#94502c", (pen) => {
    for (const x of [-1.3, 0, 1.3]) stall(pen, x, -0.3, "#a3302a");
    const strings = [...cable(pen, [-2, -1.3], [2, -1.05], 0.4), ...cable(pen, [-2, -0.9], [2, -1.5], 0.15)];
    for (const [x, y] of strings.filter((_, index) => index % 2)) {
      glow(pen, "#ff6a3c", x, y + 0.1, 0.28);
      box(pen, "#ffc46b", [x - 0.06, y + 0.02, 0.12, 0.16], 0.05);
    }
  }),
  "Pump House": scene("#3f7078", (pen) => {
    pipe(pen, [-2.2, -1.05], [-1.3, -1.05], [-1.3, 0.1], [-0.6, 0.1]);
    pipe(pen, [2.2, -0.2], [1.4, -0.2], [1.4, -0.8], [0.6, -0.8], [0.6, 0]);
    polygon(pen, IRON, [-0.95, -0.55], [-0.1, -1.15], [0.75, -0.55]);
    tenement(pen, -0.8, -0.58, 1.4);
    wheel(pen, -1.3, -0.5, 0.24, 4, "#b8432c");
    lamp(pen, -0.1, -0.78);
  }),
  "Chapel of Rust": scene("#8f4a34", (pen) => {
    glow(pen, SODIUM, 0, -0.7, 1.5);
    for (const [x, top] of [
      [-1.5, -0.8],
      [-0.9, -1.3],
      [0.9, -1.3],
      [1.5, -0.8],
    ] as const) {
      polygon(
        pen,
        IRON,
        [x - 0.2, GROUND],
        [x - 0.2, top + 0.6],
        [x, top],
        [x + 0.2, top + 0.6],
        [x + 0.2, GROUND],
      );
      box(pen, SODIUM, [x - 0.04, top + 0.65, 0.08, 0.3], 0.04);
    }
    polygon(pen, IRON, [-0.8, GROUND], [-0.8, -0.6], [0, -1.35], [0.8, -0.6], [0.8, GROUND]);
    wheel(pen, 0, -0.7, 0.3, 8, SODIUM);
    dome(pen, RUST, 0, GROUND, 0.28, 0.7);
  }),
  "Fungus Farm": scene("#5d4a86", (pen) => {
    for (const [x, y, size] of [
      [-1.3, -0.75, 0.62],
      [0.1, -0.55, 0.45],
      [1.3, -0.9, 0.55],
      [-0.5, 0.1, 0.26],
      [0.8, 0.05, 0.3],
    ] as const) {
      glow(pen, "#6ff0c8", x, y + 0.1, size * 1.5);
      block(pen, "#a9b5a0", x - size * 0.13, y, size * 0.26);
      dome(pen, "#2c9c86", x, y, size, size * 0.7);
      for (const spot of [-0.55, 0, 0.5])
        disc(pen, "#c8ffe8", x + spot * size, y - size * (0.45 - Math.abs(spot) / 2), size * 0.09);
    }
  }),
  "Rail Yard": scene("#7d6238", (pen) => {
    line(pen, IRON, 0.08, [-1.8, GROUND], [-1.8, -1.15], [1.8, -1.15], [1.8, GROUND]);
    lamp(pen, -0.2, -1, "#ff4a3c");
    lamp(pen, 0.5, -1, "#5cff9a");
    chimney(pen, -1.15, -0.75);
    box(pen, IRON, [-1.5, -0.35, 1.5, 0.7], 0.2);
    tenement(pen, -0.3, -0.7, 0.65);
    box(pen, RUST, [0.5, -0.4, 1.2, 0.75], 0.04);
    for (const x of [-1.1, -0.55, 0, 0.8, 1.4]) wheel(pen, x, 0.4, 0.19, 5, RUST);
    lamp(pen, -1.52, -0.05);
  }),
  "Sump Docks": scene("#35695e", (pen) => {
    block(pen, "#0f3a38", -2, 0.2, 4);
    pylon(pen, -1.35, -1.25, 0.3);
    line(pen, IRON, 0.06, [-1.85, -0.95], [-1.35, -1.25], [0.1, -1.05], [-1.85, -0.95]);
    line(pen, IRON, 0.025, [-0.1, -1.05], [-0.1, -0.7]);
    box(pen, RUST, [-0.4, -0.7, 0.6, 0.32]);
    tenement(pen, 1, -0.7, 0.65);
    polygon(pen, IRON, [-0.3, -0.1], [2, 0], [1.8, 0.45], [0.1, 0.45]);
    lamp(pen, 1.3, -0.85);
  }),
  Foundry: scene("#a3521c", (pen) => {
    for (const x of [0.5, 1.05, 1.6]) chimney(pen, x, -1.2 + (x - 0.5) / 4);
    for (const x of [-1.9, -1.2, -0.5])
      polygon(pen, IRON, [x, GROUND], [x, -0.95], [x + 0.72, -0.5], [x + 0.72, GROUND]);
    block(pen, IRON, 0, -0.3, 1.9);
    for (const x of [-1.55, -0.85, -0.15]) {
      glow(pen, MOLTEN, x, 0.3, 0.7);
      dome(pen, "#ffc15c", x, GROUND, 0.2, 0.7);
    }
  }),
  "Hab Stacks": scene("#56608a", (pen) => {
    for (const x of [-1.5, -0.2, 1]) block(pen, FAR, x, -1.4, 0.7);
    cable(pen, [-1.4, -0.9], [1.5, -1], 0.25);
    for (const [x, top] of [
      [-1.95, -1.05],
      [-1.1, -0.6],
      [-0.35, -1.25],
      [0.5, -0.75],
      [1.28, -1.15],
    ] as const)
      tenement(pen, x, top, 0.68);
  }),
  "Cable Forest": scene("#46668a", (pen) => {
    for (const x of [-0.7, 0.75]) pylon(pen, x, -1, 0.2, FAR);
    for (const x of [-1.45, 0, 1.45]) {
      pylon(pen, x, -1.35, 0.26);
      for (const y of [-1.1, -0.8]) {
        line(pen, IRON, 0.05, [x - 0.3, y], [x + 0.3, y]);
        cable(pen, [x - 1.15, y], [x - 0.3, y], 0.3);
        cable(pen, [x + 0.3, y], [x + 1.15, y], 0.6);
      }
      lamp(pen, x + 0.3, -1.1, "#7fd0ff");
    }
  }),
  "Bone Orchard": scene("#66664e", (pen) => {
    glow(pen, BONE, 0, -0.6, 1.4);
    for (const [x, top] of [
      [-1.7, -0.7],
      [-1.15, -1.1],
      [-0.6, -1.3],
      [0.6, -1.3],
      [1.15, -1.1],
      [1.7, -0.7],
    ] as const) {
      const inward = -Math.sign(x);
      pen.fillStyle = BONE;
      pen.beginPath();
      pen.moveTo(x, GROUND);
      pen.quadraticCurveTo(x - inward * 0.3, top + 0.4, x + inward * 0.45, top);
      pen.quadraticCurveTo(x - inward * 0.1, top + 0.5, x + inward * 0.17, GROUND);
      pen.fill();
    }
    for (const x of [-1.4, 0, 1.4]) heap(pen, IRON, x, 0.25, 0.8);
  }),
  "Turbine Hall": scene("#7a6a3c", (pen) => {
    pipe(pen, [-2.2, -1.25], [0, -1.25], [2.2, -1.25]);
    for (const x of [-1.28, 0, 1.28]) {
      block(pen, IRON, x - 0.35, -0.3, 0.7);
      glow(pen, SODIUM, x, -0.45, 0.95);
      wheel(pen, x, -0.45, 0.52, 9, "#d99a3c");
    }
  }),
  "Acid Falls": scene("#55782a", (pen) => {
    polygon(pen, IRON, [-2, -1.3], [-1.3, -1.1], [-1.45, -0.3], [-1.1, GROUND], [-2, GROUND]);
    polygon(pen, IRON, [2, -1.4], [1.5, -0.9], [1.6, -0.2], [1.3, GROUND], [2, GROUND]);
    for (const [x, y, width] of [
      [-0.75, -0.85, 0.24],
      [0.1, -1.1, 0.36],
      [0.95, -0.7, 0.2],
    ] as const) {
      pipe(pen, [x, -1.7], [x, y]);
      fall(pen, "#b4f03c", x, y + 0.1, width);
    }
  }),
  "Scrap Bazaar": scene("#8a6034", (pen) => {
    heap(pen, FAR, 0.3, -1.1, 1.6);
    wheel(pen, -1.2, -0.75, 0.36, 6, FAR);
    line(pen, RUST, 0.09, [-0.9, -0.2], [-0.45, -1.15], [-0.15, -1]);
    heap(pen, IRON, -1.25, -0.6, 1.2);
    stall(pen, 0.2, -0.45, "#2c6e78");
    stall(pen, 1.35, -0.75, "#b0762a");
  }),
  "Signal Mast": scene("#70405e", (pen) => {
    for (const radius of [0.35, 0.65, 1, 1.4]) disc(pen, "#ff8a7a14", 0.5, -1.2, radius);
    for (const x of [-0.9, 1.9]) line(pen, IRON, 0.02, [0.5, -0.95], [x, GROUND]);
    pylon(pen, 0.5, -1.2, 0.42);
    lamp(pen, 0.5, -1.22, "#ff4a3c");
    tenement(pen, -1.8, -0.25, 1);
    dome(pen, "#a8a398", -1.3, -0.25, 0.42, 0.5);
    line(pen, IRON, 0.03, [-1.3, -0.75], [-1.3, -1.1]);
  }),
  "Vent Shafts": scene("#566e74", (pen) => {
    for (const [x, top] of [
      [-1.35, -0.95],
      [-0.1, -0.6],
      [1.25, -1.05],
    ] as const) {
      glow(pen, "#d8f0f4", x, top - 0.15, 0.8);
      box(pen, "#2a3436", [x - 0.48, top, 0.96, 2], 0.14);
      wheel(pen, x, top + 0.45, 0.32, 4, "#9cc4c8");
      for (let y = top + 0.95; y < GROUND; y += 0.14) box(pen, IRON, [x - 0.35, y, 0.7, 0.06]);
    }
  }),
  "Old Vault": scene("#7c6a44", (pen) => {
    polygon(pen, IRON, [-1.9, -0.95], [0, -1.45], [1.9, -0.95]);
    for (const x of [-1.7, -1.25, 1.03, 1.48]) block(pen, IRON, x, -0.96, 0.22);
    glow(pen, "#ffd76b", 0, -0.2, 1.4);
    wheel(pen, 0, -0.18, 0.7, 12, "#8c7a52");
    wheel(pen, 0, -0.18, 0.36, 3, "#d9b45c");
  }),
};
