import { joining, type PropPainter } from "../painter.ts";
import {
  BLACK,
  BLUE,
  BRASS,
  bolt,
  DARK_WOOD,
  dial,
  GLASS,
  GREEN,
  hazardStripe,
  IRON,
  lamps,
  RED,
  SHADE,
  STEEL,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

export const METRO = {
  ticketBooth(pen) {
    pen.block("#2f6b5a", 0, 0, 94, 92, 6);
    pen.at(0, 0, -14, () => {
      pen.solid("#f0c66a", "M-36-21h72v14a7 7 0 0 0 0 14v14h-72V7a7 7 0 0 0 0-14z");
      pen.line(DARK_WOOD, 3, "M-20-8H8M-20 0H8M-20 8H0M18-17v5m0 6v4m0 6v4m0 6v3");
    });
  },
  turnstile(pen) {
    for (const x of spread(2, 72)) pen.block(STEEL, x, 0, 23, 94, 10);
    pen.fill("#5dffa0", "M36-34l8 14H28z");
    pen.rect(YELLOW, 36, 14, 13, 16, 2);
    pen.rod(WHITE, 6, "M-24 0h46M-24 0 6-30M-24 0 6 30");
    pen.drum(IRON, -24, 0, 9);
  },
  stationClock(pen) {
    pen.block("#2f6b5a", 0, 0, 90, 90);
    pen.drum(BRASS, 0, 0, 40);
    pen.dot(WHITE, 0, 0, 34);
    pen.around(12, () => pen.rect(BLACK, 0, -28, 3, 7));
    pen.line(BLACK, 4.5, "M-5-23 0 0l14-9");
  },
  luggage(pen) {
    for (const [colour, x, y] of [
      [BLUE, -8, -16],
      [WOOD, 8, 18],
    ] as const) {
      pen.at(x, y, pen.jitter(10), () => {
        pen.rod(BLACK, 4, "M-10-22v-8h20v8");
        pen.block(colour, 0, 0, 74, 48, 7);
        for (const strap of spread(2, 42)) pen.rect(DARK_WOOD, strap, 0, 7, 48);
        pen.dot(WHITE, 2, 4, 8);
      });
    }
  },
  levers: joining(3, (pen, length) => {
    pen.block("#6a7482", 0, 0, length - 4, 92);
    for (const [index, x] of along(length - 12, 28).entries()) {
      const y = index % 2 ? 28 : -28;
      pen.rect(BLACK, x, 0, 9, 74, 4);
      pen.rod(WHITE, 6, `M${x} ${-y / 3}V${y}`);
      pen.drum([RED, YELLOW, BLUE][index % 3] ?? RED, x, y, 11);
    }
  }),
  signal(pen) {
    pen.block(STEEL, 0, 0, 88, 92);
    pen.block(BLACK, 0, 0, 44, 96, 20);
    for (const [index, colour] of ["#ff4a3c", YELLOW, GREEN].entries())
      pen.drum(colour, 0, 29 * index - 29, 12);
  },
  transformer: joining(2, (pen, length) => {
    for (const x of along(length - 10, 11)) pen.rect(STEEL, x, 0, 5, 96);
    pen.block("#66788a", 0, 0, length - 6, 74);
    for (const x of along(length - 14, 30)) {
      pen.drum("#b5683c", x, -17, 13);
      pen.ring(WHITE, 2.5, x, -17, 6);
    }
    pen.solid(YELLOW, "M0 0l22 36h-44z");
    bolt(pen, BLACK, 0, 22, 23);
  }),
  driversDesk: joining(4, (pen, length) => {
    pen.block(IRON, 0, 0, length - 2, 94, 8);
    pen.block(GLASS, 0, -31, length - 14, 24, 9);
    for (const [index, x] of along(length - 8, 95).entries()) {
      pen.line(BLACK, 3, `M${x - 20} -20l30-18`);
      if (index % 2) {
        pen.rect(BLACK, x, 16, 64, 12, 6);
        pen.rod(WHITE, 7, `M${x - 14} 16l22 14`);
        pen.drum(RED, x + 12, 30, 14);
      } else {
        for (const dx of spread(2, 42)) dial(pen, x + dx, 8, 17);
        lamps(pen, x, 36, 5, 13);
      }
    }
  }),
  trainSeats: joining(5, (pen, length) => {
    pen.block(STEEL, 0, -2, length - 2, 90, 6);
    for (const x of along(length - 8, 48)) {
      pen.block("#3f62b0", x, 12, 43, 56, 10);
      pen.block("#32508f", x, -19, 44, 18, 7);
      for (const y of [4, 22]) pen.fill("#e8803a", `M${x} ${y - 6}l8 6-8 6-8-6z`);
    }
    for (const x of along(length, 100)) pen.rect(GLASS, x, -38, 76, 11, 5);
    for (const x of spread(2, length - 12)) pen.drum(YELLOW, x, 40, 6);
  }),
  tailLamps(pen) {
    pen.block(IRON, 0, 0, 92, 92, 6);
    hazardStripe(pen, 34, 86, 16);
    for (const x of spread(2, 44)) {
      pen.drum("#e8392c", x, -12, 18);
      pen.glow("#ffc0a0", x, -12, 14, "ff");
    }
    pen.rect(SHADE, 0, 18, 86, 3);
  },
} satisfies Record<string, PropPainter>;
