import { joining, type PropPainter } from "../painter.ts";
import {
  BLACK,
  BRASS,
  bed,
  cross,
  dial,
  IRON,
  lamps,
  OLIVE,
  RED,
  SHADE,
  STEEL,
  screen,
  valve,
  WHITE,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

/** Props that more than one place has. */
export const FITTINGS = {
  ammoBoxes(pen) {
    pen.block(OLIVE, 0, -26, 90, 38);
    pen.rect(YELLOW, 0, -26, 44, 7);
    pen.block("#39411f", 0, 22, 90, 48);
    for (const x of spread(5, 16)) {
      pen.solid(BRASS, `M${x - 5} 40V16l5-13 5 13v24z`);
      pen.fill("#c9703e", `M${x - 5} 16l5-13 5 13z`);
    }
  },
  barrels(pen) {
    for (const [x, y] of [
      [-23, -22],
      [24, -16],
      [-4, 23],
    ] as const) {
      pen.drum("#a5473a", x, y, 24);
      pen.ring(SHADE, 2.5, x, y, 17);
      pen.dot(BLACK, x + 8, y - 6, 4);
    }
  },
  boiler: joining(3, (pen, length) => {
    pen.block("#b5683c", 0, -4, length - 6, 80, 38);
    pen.rect("#ffffff28", 0, -24, length - 56, 10, 5);
    for (const x of spread(2, length - 66)) pen.block(IRON, x, -4, 8, 84);
    pen.block(BLACK, 0, 30, 50, 30, 6);
    pen.glow("#ff8a2a", 0, 32, 36, "ff");
    for (const x of spread(4, 11)) pen.rect(BLACK, x, 30, 4, 28);
    dial(pen, 0, -14, 15);
    if (length > 100) for (const x of spread(2, length - 116)) valve(pen, x, -6, 13);
  }),
  bunk(pen) {
    bed(pen, "#77806a", IRON);
    for (const x of spread(4, 14)) pen.rect(SHADE, x, 19, 5, 46);
    pen.rod(STEEL, 3, "M30 2h15M30 16h15M30 30h15M45-6v46");
  },
  chairs: joining(5, (pen, length) => {
    pen.rod(STEEL, 7, `M${8 - length / 2} -14H${length / 2 - 8}`);
    for (const x of along(length - 2, 49)) {
      pen.block("#cf7f3e", x, 9, 41, 50, 12);
      pen.block("#b2642b", x, -24, 43, 17, 7);
    }
  }),
  gunRack(pen) {
    pen.block("#b5ae98", 0, 0, 98, 96);
    for (const y of spread(2, 44)) {
      pen.at(0, y - 4, 0, () => {
        pen.fill(BLACK, "M-47-5h5v-6h4v6h22v-4h42V6h-4l4 14h-9L13 6H8q0 14-10 19l-6-7q5-4 5-12h-13V0h-31z");
        pen.fill("#8a4a22", "M25-7 47-4v17L25 4zM-32-6h20V4h-20z");
      });
    }
  },
  medicineCabinet(pen) {
    pen.block(WHITE, 0, -8, 92, 74, 5);
    cross(pen, RED, 0, -8, 50);
    for (const x of spread(4, 22)) pen.drum(pen.pick(["#c98a3c", "#86c5dc"]), x, 39, 7);
  },
  monitors: joining(5, (pen, length) => {
    pen.block(IRON, 0, 0, length - 4, 92);
    for (const x of along(length - 8, 46)) {
      for (const y of [-28, 6]) {
        screen(pen, "#8fb8b4", x, y, 42, 32);
        pen.line(
          "#3e5c5e",
          1.5,
          `M${x - 16} ${y + 11}l10-8h12l10 8M${x - 6} ${y + 3}v-14M${x + 6} ${y + 3}v-14`,
        );
        if (pen.random() < 0.5) pen.dot(BLACK, x + pen.jitter(8), y + 3, 3, 7);
        pen.dot(RED, x + 13, y - 8, 2.5);
      }
      lamps(pen, x, 34, 3);
    }
  }),
  sofa: joining(3, (pen, length) => {
    pen.block("#6f3b30", 0, -2, length - 4, 84, 14);
    for (const x of along(length - 40, 56)) pen.block("#9a5441", x, 11, 52, 56, 9);
    for (const x of spread(2, length - 22)) pen.block("#84463a", x, 6, 17, 70, 8);
  }),
} satisfies Record<string, PropPainter>;
