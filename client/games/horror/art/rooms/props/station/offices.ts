import { joining, type PropPainter } from "../painter.ts";
import {
  BLACK,
  BLUE,
  BRASS,
  chair,
  DARK_WOOD,
  dial,
  GLASS,
  GORE,
  GREEN,
  IRON,
  lamps,
  mug,
  PAPER,
  RED,
  SHADE,
  STEEL,
  screen,
  sheet,
  star,
  telephone,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts.ts";
import { along, type Pen, spread } from "../pen.ts";

function deskTop(pen: Pen, colour: string, length: number): void {
  pen.block(colour, 0, 0, length - 4, 88, 5);
}

/** Where police work is done. */
export const OFFICES = {
  receptionDesk: joining(3, (pen, length) => {
    const end = length / 2 - 3;
    pen.solid(WOOD, `M${-end} -44H${end}V18Q0 72 ${-end} 18z`);
    pen.line(BRASS, 5, `M${end - 5} 14Q0 64 ${5 - end} 14`);
    pen.block(PAPER, 0, 4, 50, 34, 1);
    pen.line(SHADE, 2, "M0-12v32M-19-4h13M-19 4h13M6-4h13M6 4h13");
    telephone(pen, BLACK, 26 - end, -18);
    pen.drum(IRON, end - 30, -10, 18);
    pen.drum(BRASS, end - 30, -10, 14);
    pen.drum(WHITE, end - 30, -10, 3);
  }),
  microscope(pen) {
    deskTop(pen, "#8fb0b4", 100);
    pen.line(BLACK, 10, "M4-17C40-14 40 28 4 30");
    pen.fill(BLACK, "M-32 40v-6q0-8 10-8h40q10 0 10 8v6zM-30 12H8v6h-38z");
    pen.at(-5, -17, 28, () => {
      pen.rect(BLACK, 0, 0, 9, 50);
      pen.rect(BLACK, 0, -24, 17, 5);
      pen.block(WHITE, 0, -1, 16, 30, 2);
    });
    pen.drum(BRASS, 12, -14, 6);
  },
  flasks(pen) {
    deskTop(pen, IRON, 100);
    pen.solid("#d5ebf0", "M-28-34h14v22l18 44h-48l16-44z");
    pen.fill("#4fd06a", "M-33 4h24L2 30h-44z");
    for (const x of [14, 26, 38]) {
      pen.block("#d5ebf0", x, -4, 8, 56, 4);
      pen.rect(pen.pick([RED, YELLOW, "#b06ae0"]), x, 7, 7, 32, 3);
    }
  },
  officersDesk(pen) {
    chair(pen, IRON, 0, 33, 180 + pen.jitter(25));
    pen.block("#b0a68c", 0, -12, 100, 74);
    pen.at(-13, -12, pen.jitter(12), () => {
      pen.solid(BLACK, "M-23 8q23 30 46 0z");
      pen.solid("#35599e", "M-22 2-33-12 0-28l33 16L22 2z");
      pen.block(BLACK, 0, 5, 46, 8, 1);
      for (const x of spread(5, 9)) pen.rect(WHITE, x, 5, 4.5, 6);
      star(pen, YELLOW, 0, -11, 21);
    });
    pen.drum("#e58bb0", 33, 7, 12);
    pen.dot(DARK_WOOD, 33, 7, 4);
    mug(pen, 36, -32);
  },
  bookingDesk: joining(2, (pen, length) => {
    deskTop(pen, "#6d7f70", length);
    pen.at(24 - length / 2.7, 0, -6, () => {
      pen.block(WHITE, 0, 0, 62, 70, 1);
      for (const radius of [4, 10, 16, 22]) pen.frame(BLACK, 2.6, 0, 0, radius * 2, radius * 2.6, radius);
      pen.line(WHITE, 3, "M-24 12-4 2M8-26 3-8M10 8l14 10");
    });
    if (length === 100) return;
    pen.block(BLACK, 46, -24, 24, 14);
    pen.block("#2a2e36", 46, 2, 72, 48, 7);
    pen.drum(STEEL, 46, 2, 18);
    pen.dot(GLASS, 46, 2, 10);
    pen.rect(WHITE, 73, -13, 10, 7);
  }),
  caseBoard(pen) {
    pen.block(STEEL, 0, -6, 102, 82);
    pen.rect(WHITE, 0, -6, 94, 74);
    for (const [x, y] of [
      [-31, -24],
      [4, -26],
      [-18, 12],
      [29, 4],
    ] as const) {
      pen.rect(IRON, x, y, 21, 25);
      pen.dot(PAPER, x, y - 3, 5);
      pen.rect(PAPER, x, y + 8, 15, 7, 3);
    }
    pen.line(RED, 3, "M-31-34-18 2 4-36 29-6-18 2");
    pen.rod(WOOD, 4, "M-30 44 40 34");
  },
  filingCabinets: joining(5, (pen, length) => {
    for (const x of along(length - 2, 49)) {
      const out = 26 + pen.random() * 18;
      pen.block(IRON, x, out - 30, 38, 60, 1);
      for (const y of spread(6, 8))
        pen.rect(pen.pick(["#e0c27a", PAPER, "#c9a55a"]), x, out - 32 + y, 31, 5.5);
      pen.block("#8d9a8c", x, out, 44, 8, 1);
      pen.block("#8d9a8c", x, -29, 46, 36, 2);
      pen.rect(WHITE, x, -27, 18, 9);
    }
  }),
  cityMap: joining(5, (pen, length) => {
    screen(pen, "#17454f", 0, 0, length - 2, 94);
    const end = length / 2 - 8;
    for (const x of along(length - 14, 24)) {
      for (const y of spread(4, 20)) if (pen.random() < 0.85) pen.rect("#3f8f94", x, y, 19, 15);
    }
    pen.line("#8fd0ee", 8, `M${-end} 26Q${-end / 3} -40 0 0T${end} -20`);
    for (const x of along(length, 75)) {
      pen.at(x, pen.jitter(14) + 14, 0, () => {
        pen.solid("#ff5a48", "M0 8-11-14a12 12 0 1 1 22 0z");
        pen.dot(WHITE, 0, -19, 4.5);
      });
    }
  }),
  switchboard(pen) {
    deskTop(pen, "#7d8794", 100);
    lamps(pen, 0, -36, 7, 12);
    telephone(pen, RED, -24, -14);
    telephone(pen, RED, -24, 22);
    pen.rod(BLACK, 5, "M8 8C4-26 44-26 40 8q0 20-14 22");
    for (const x of [9, 39]) pen.block(BLACK, x, 8, 10, 20, 4);
  },
  interviewTable(pen) {
    pen.around(2, () => chair(pen, WOOD, 0, -34));
    pen.block(STEEL, 0, 0, 98, 56);
    pen.glow("#fff2b0", -4, 2, 38, "ff");
    pen.block(BLACK, -27, 0, 34, 26);
    for (const x of [-35, -19]) pen.ring(WHITE, 3, x, 0, 4.5);
    pen.rod(BLACK, 4, "M42 18 36-14 20-8");
    pen.solid(GREEN, "M26-16 2-14l16 22z");
  },
  evidenceShelves: joining(3, (pen, length) => {
    deskTop(pen, "#343b47", length);
    const exhibits = [
      () => pen.fill(BLACK, "M-24-12h48v11H-4l-1 6h-6l-3 14h-12l4-20z"),
      () => {
        pen.fill(GORE, "M-6-6h20q10 2 14 12H-6z");
        pen.rect(BLACK, -16, -2, 22, 8, 3);
      },
      () => {
        for (const y of spread(2, 19)) pen.block("#5f9b62", 0, y + 3, 42, 16, 1);
        pen.rect(PAPER, 0, 3, 8, 36);
      },
    ];
    for (const [index, x] of along(length - 8, 95).entries()) {
      pen.at(x, 0, pen.jitter(9), () => {
        pen.block("#c5d0d4", 0, 0, 72, 70, 4);
        pen.rect(RED, 0, -27, 72, 8);
        pen.at(0, 3, -15, () => exhibits[index]?.(), 1.1);
        pen.block(YELLOW, 30, 30, 22, 14, 2);
      });
    }
  }),
  executiveDesk: joining(2, (pen, length) => {
    pen.block("#6d2a26", 0, -28, 58, 42, 14);
    pen.block("#74402a", 0, 14, length - 4, 66, 7);
    pen.frame(BRASS, 2, 0, 14, length - 16, 54, 4);
    pen.rect("#2f6b4a", 0, 8, 70, 36, 3);
    sheet(pen, 0, 8, 12);
    pen.block(BRASS, 0, 38, 46, 10, 1);
    if (length === 100) return;
    telephone(pen, RED, -66, 12);
    pen.drum(BLUE, 66, 12, 19);
    pen.fill(GREEN, "M54 2q10-8 14 2t-4 10-2 10q-10-8-8-22M74 10q8-2 8 6t-8 6z");
  }),
  bookcase: joining(5, (pen, length) => {
    deskTop(pen, DARK_WOOD, length);
    for (const y of spread(2, 41)) {
      for (const x of along(length - 16, 12)) {
        pen.rect(pen.pick(["#a8443c", "#3f7a58", "#45639a", "#c2a468"]), x, y, 10.5, 32 + pen.jitter(4), 1);
        pen.rect(BRASS, x, y - 7, 10, 2);
      }
    }
  }),
  trophies(pen) {
    deskTop(pen, DARK_WOOD, 100);
    pen.rod(BRASS, 4, "M-20-26c-20 0-14 26 4 24M20-26c20 0 14 26-4 24");
    pen.solid(YELLOW, "M-22-34h44Q22 4 5 8v14l14 10h-38l14-10V8Q-22 4-22-34z");
    star(pen, DARK_WOOD, 0, -15, 22);
  },
  radioSet: joining(2, (pen, length) => {
    deskTop(pen, "#5d6b52", length);
    pen.block("#f0c66a", 0, -25, length - 22, 22);
    for (const x of along(length - 34, 9)) pen.rect(DARK_WOOD, x, -25, 1.6, 11);
    pen.rect(RED, 12, -25, 3.5, 22);
    pen.drum(BLACK, 28 - length / 2, 15, 21);
    for (const y of spread(4, 8)) pen.rect(STEEL, 28 - length / 2, 15 + y, 26, 2.5);
    for (const x of along(length - 62, 36)) dial(pen, x + 24, 15, 12);
  }),
  microphoneDesk(pen) {
    deskTop(pen, WOOD, 100);
    pen.rod(BLACK, 4, "M-20-8c0 32 40 32 40 0M0 16v16M-15 33h30");
    pen.block(WHITE, 0, -14, 26, 48, 13);
    for (const y of spread(4, 7)) pen.rect(IRON, 0, y - 18, 20, 2.5);
  },
  keyRack(pen) {
    deskTop(pen, DARK_WOOD, 100);
    for (const x of spread(3, 28)) pen.rod(BRASS, 5, `M${x} -12a9 9 0 1 1 .1 0V32h9M${x} 20h8`);
  },
  klaxon(pen) {
    deskTop(pen, IRON, 100);
    pen.drum(BLACK, 0, 0, 33);
    pen.drum("#e8392c", 0, 0, 26);
    pen.glow("#ffd9b0", -4, -4, 20, "ff");
    pen.around(8, () => pen.line("#ff7a5c", 4, "M14-35l3-7"));
  },
} satisfies Record<string, PropPainter>;
