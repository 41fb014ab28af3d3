import type { PropPainter } from "../painter.ts";
import { BLACK, BODY, bed, GLASS, GORE, IRON, RED, SKIN, STEEL, WHITE, WOOD, YELLOW } from "../parts.ts";
import { spread } from "../pen.ts";

/** All that a patient lies or sits on. The beds are empty, so that none is taken for a Sleeper. */
export const BEDS = {
  stretcher(pen) {
    for (const y of spread(2, 60)) pen.block(BLACK, 0, y, 76, 13);
    pen.rod(STEEL, 5, "M-28-48v96M28-48v96");
    pen.block("#e8772e", 0, 0, 50, 84, 8);
    pen.block(WHITE, 0, -30, 34, 15, 6);
    for (const y of [-6, 22]) pen.rect(BLACK, 0, y, 52, 6);
    pen.dot(GORE, 6, 8, 11, 8);
  },
  quiltedBed(pen) {
    bed(pen, "#a8506a", WOOD);
    for (const x of spread(3, 19)) {
      for (const y of [4, 19, 34]) pen.fill("#ecd2a0", `M${x} ${y - 7}l8 7-8 7-8-7z`);
    }
  },
  wheelchair(pen) {
    pen.block(IRON, 0, 0, 90, 92, 10);
    pen.rod(WHITE, 6, "M-10-6a22 22 0 1 0 .1 0");
    pen.at(-10, 16, 0, () => pen.around(4, () => pen.line(STEEL, 1.5, "M-14-14 14 14M0 0v20")));
    pen.rod("#5a9be6", 9, "M-32-36h12l6 40h34l10 24h10");
  },
  dripBed(pen) {
    pen.at(-13, 0, 0, () => bed(pen, "#6aa6c4"));
    pen.line(RED, 2.5, "M35-8C40 22 20 24 6 8");
    pen.block(WHITE, 35, -26, 22, 34, 6);
    pen.rect(RED, 35, -21, 17, 20, 4);
  },
  cot(pen) {
    const blanket = pen.pick(["#f0a4c0", "#9cc8f0"]);
    pen.block("#e8dcc0", 0, 0, 76, 94, 22);
    pen.rect("#6b5a58", 0, 0, 62, 80, 17);
    for (const y of spread(6, 12)) pen.rect("#e8dcc0", 0, y, 70, 3.5);
    pen.drum(blanket, 0, 2, 21, 34);
    pen.drum(SKIN, 0, -14, 13);
    pen.line(BLACK, 1.8, "M-8-14q3 3 5 0M3-14q3 3 5 0M-18 2 14 26M18 2 0 15");
  },
  teddyBed(pen) {
    bed(pen, pen.pick([YELLOW, "#6cc4e8", "#8fd47a"]), RED);
    for (const x of spread(2, 28)) for (const y of [-18, 12, 33]) pen.drum("#a9703c", x, y, 8);
    pen.drum("#a9703c", 0, 20, 15, 17);
    pen.drum("#b97f48", 0, -6, 16);
    pen.dot("#ecd2a0", 0, -1, 7, 6);
    for (const [x, y] of [
      [-6, -10],
      [6, -10],
      [0, -3],
    ] as const)
      pen.dot(BLACK, x, y, 2.2);
  },
  ventilatedBed(pen) {
    bed(pen, "#48689c");
    pen.rod("#bfe6f2", 6, "M-40-40C-50 0-14 0-4-24M40-40C50 0 14 0 4-24");
    pen.solid(GLASS, "M0-40q16 20 0 22-16-2 0-22");
    pen.block(IRON, 0, 34, 50, 20);
    pen.line("#5dffa0", 2.5, "M-20 35h10l4-7 6 12 4-5h16");
  },
  trayBed(pen) {
    bed(pen, "#8db874");
    pen.block(YELLOW, 0, 12, 82, 30);
    pen.drum("#f2f4f4", -20, 12, 10);
    for (const [x, y] of [
      [10, 7],
      [19, 7],
      [28, 7],
      [14, 14],
      [24, 14],
      [19, 21],
    ] as const) {
      pen.drum("#8a4ab0", x, y, 4.5);
    }
  },
  isolationTent(pen) {
    bed(pen, "#8fa39a");
    pen.rect("#d8f0e880", 0, 0, 88, 94, 22);
    pen.rod(
      YELLOW,
      5,
      "M-44-26q0-21 22-21h44q22 0 22 21v52q0 21-22 21h-44q-22 0-22-21zM-44-14q44-14 88 0M-44 20q44-14 88 0",
    );
    pen.line("#ffffff", 3, "M-30-30l12-8M-30 6l14-8");
  },
  xRayTable(pen) {
    pen.block(WHITE, 0, 0, 80, 100, 6);
    pen.rect("#0e2140", 0, 0, 68, 92, 3);
    pen.dot("#d4f0ff", 0, -33, 10);
    for (const x of spread(2, 8)) pen.dot("#0e2140", x, -33, 2.6);
    pen.line("#d4f0ff", 3.5, "M0-22V10M-22 8l4-26h36l4 26M-10-11h20M-10-4h20M-8 3h16M-11 42l2-30h18l2 30");
  },
  operatingTable(pen) {
    pen.block(STEEL, 0, 0, 76, 102, 10);
    pen.rect("#1c3a44", 0, 0, 66, 94, 7);
    pen.solid(SKIN, BODY);
    pen.block("#58b4d4", 0, 25, 62, 40, 3);
    pen.dot(GORE, 0, -11, 8, 12);
    pen.dot("#58b4d4", 0, -34, 7, 5);
    pen.rod(WHITE, 3, "M3-12l24-8M-3-8-28 0");
    pen.drum(WHITE, 34, -34, 16);
    pen.at(34, -34, 0, () => pen.around(5, () => pen.dot("#ffd95e", 0, -8.5, 4.5)));
  },
} satisfies Record<string, PropPainter>;
