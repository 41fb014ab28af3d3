import { emblem, type Painter } from "../painter.ts";
import {
  BLACK,
  BLUE,
  BRASS,
  cross,
  FLAME,
  GLASS,
  GORE,
  GREEN,
  IRON,
  PAPER,
  RED,
  STEEL,
  WHITE,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

const BRIGHTS = [RED, YELLOW, BLUE, GREEN];

export const DECALS = {
  glassFloor(pen, length, depth) {
    pen.rect("#0a1426", 0, 0, length, depth);
    // The street far below, with its traffic.
    pen.rect("#3a4252", 0, 0, length, depth * 0.3);
    for (const x of along(length, 40)) pen.rect(WHITE, x, 0, 20, 4);
    for (const [index, x] of along(length, 60).entries()) {
      const y = (index % 2 ? 0.08 : -0.08) * depth;
      pen.rect(BRIGHTS[index % 4] ?? RED, x, y, 46, 22, 7);
      pen.rect(BLACK, x, y, 24, 17, 4);
      pen.rect(BRIGHTS[index % 4] ?? RED, x, y, 12, 18);
    }
    for (const x of along(length, 75)) {
      for (const y of spread(2, depth * 0.66)) {
        pen.rect("#27324a", x, y, 62, depth * 0.28);
        for (const row of along(depth * 0.26, 26)) {
          for (const dx of spread(2, 26)) pen.rect(pen.pick(["#ffd98a", BLACK]), x + dx, y + row, 14, 14);
        }
      }
    }
    for (const x of along(length, 100)) {
      for (const y of along(depth, 100)) {
        pen.rect("#6cb8e038", x, y, 94, 94);
        pen.line("#d4f0ff", 3, `M${x - 34} ${y - 6}l28-28M${x - 30} ${y + 10}l40-40`);
      }
    }
    pen.frame(STEEL, 8, 0, 0, length, depth);
  },
  lifts: emblem((pen) => {
    pen.rect(BLACK, 0, 10, 74, 68);
    for (const x of spread(2, 34)) pen.rect("#c3cad1", x, 11, 32, 62);
    pen.rect(BLACK, 0, -35, 44, 18, 3);
    pen.fill("#7dffa8", "M-10-42l8 13h-16z");
    pen.fill("#ff6a50", "M10-29l8-13H2z");
  }),
  snowflake: emblem((pen) => {
    pen.glow("#bfe6ff", 0, 0, 50, "70");
    pen.around(6, () => pen.line("#d4f0ff", 3.5, "M0 0v-42M-9-38 0-30l9-8M-11-26 0-17l11-9"));
  }),
  helipad: emblem((pen) => {
    pen.dot("#2f5a48", 0, 0, 44);
    pen.ring(YELLOW, 4, 0, 0, 39);
    pen.fill("#ffffff", "M-18-23h9v18H9v-18h9v46H9V5H-9v18h-9z");
    pen.around(12, () => pen.dot("#9dffc0", 0, -46, 1.5));
  }),
  fireSign: emblem((pen) => {
    pen.rect(RED, 0, 0, 84, 84, 8);
    pen.fill("#ffffff", FLAME);
    pen.fill(RED, "M0 4c14 14 8 24 0 24S-12 18 0 4");
  }),
  guideLines(pen, length) {
    for (const [index, y] of spread(3, 22).entries()) {
      const colour = BRIGHTS[index] ?? RED;
      pen.rect(colour, 0, y, length, 9);
      for (const x of along(length, 170)) pen.fill(colour, `M${x + y * 2} ${y - 13}l22 13-22 13z`);
    }
  },
  curtains(pen, length, depth) {
    for (const x of along(length, 100)) {
      pen.line("#9fd4c6", 6, `M${x + 46} ${-depth / 2}${"q10 6 0 12t0 12".repeat(depth / 25)}`);
    }
  },
  babyBottle: emblem((pen) => {
    pen.at(0, 0, 35, () => {
      pen.dot("#e8b070", 0, -36, 5, 9);
      pen.fill("#e8b070", "M-12-22a12 12 0 0 1 24 0z");
      pen.rect("#f0a4c0", 0, -19, 34, 10, 2);
      pen.rect(WHITE, 0, 14, 32, 54, 7);
      for (const y of spread(4, 10)) pen.rect(BLUE, -8, y + 14, 12, 2.5);
    });
  }),
  hopscotch(pen, length) {
    for (const [index, x] of along(length - 20, 56).entries()) {
      for (const y of spread(1 + (index % 2), 52)) {
        pen.rect(BRIGHTS[(index + (y > 0 ? 1 : 0)) % 4] ?? RED, x, y, 50, 48, 5);
        pen.frame(WHITE, 3, x, y, 50, 48, 5);
      }
    }
  },
  pulse(pen, length, depth) {
    pen.at(0, 0, 0, () => pen.fill(RED, "M0 42C-74-6-32-58 0-24 32-58 74-6 0 42"), depth / 150);
    pen.line("#9dffc0", 7, `M${20 - length / 2} 0H-50l18-46 34 88 20-56 12 14H${length / 2 - 20}`);
  },
  crutches: emblem((pen) => {
    for (const angle of [-28, 28]) {
      pen.at(0, 0, angle, () => {
        pen.line(WHITE, 3.5, "M-8-40-6-4 0 14l6-18 2-36M0 14v28");
        pen.line("#e0a050", 6, "M-12-42q12 5 24 0M-6-14H6M0 41v3");
      });
    }
  }),
  biohazard: emblem((pen) => {
    pen.dot(YELLOW, 0, 0, 46);
    pen.around(3, () => {
      pen.fill(BLACK, "M-5-39A20.5 20.5 0 1 0 5-39 15 15 0 1 1-5-39");
      pen.line(BLACK, 3.5, "M-9-16q9-5 18 0");
    });
    pen.dot(YELLOW, 0, 0, 4);
  }),
  clockFace: emblem((pen) => {
    pen.ring(WHITE, 3, 0, 0, 38);
    pen.around(12, () => pen.rect(WHITE, 0, -31, 2.5, 7));
    pen.line(WHITE, 4, "M0-25V0l15 10");
  }),
  radiation: emblem((pen) => {
    pen.dot(YELLOW, 0, 0, 42);
    pen.around(3, () => pen.fill(BLACK, "M-5 9-18 31a36 36 0 0 0 36 0L5 9z"));
    pen.dot(BLACK, 0, 0, 6);
  }),
  shirts(pen, length, depth) {
    for (const x of along(length - 20, 90)) {
      pen.at(x, pen.jitter(depth / 8), pen.jitter(40), () =>
        pen.fill(
          pen.pick([WHITE, "#9fd4c6", GLASS]),
          "M-10-28q10 10 20 0l26 14-8 15-9-5v32h-38V-4l-9 5-8-15z",
        ),
      );
    }
  },
  sterileRing: emblem((pen) => {
    pen.ring(WHITE, 2, 0, 0, 44);
    pen.around(8, () => pen.dot("#f4ecc0", 0, -32, 8.5));
    pen.scatter(7, 52, 52, () => pen.dot(GORE, 0, 0, 3, 2));
  }),
  capsules(pen, length, depth) {
    for (const x of along(length, 100)) {
      pen.at(x, pen.jitter(depth / 10), pen.jitter(60), () => {
        pen.fill(WHITE, "M0-15h20a15 15 0 0 1 0 30H0z");
        pen.fill(pen.pick([RED, BLUE]), "M0-15h-20a15 15 0 0 0 0 30H0z");
      });
    }
  },
  securityCamera: emblem((pen) => {
    pen.ring(YELLOW, 4, 0, 0, 43);
    pen.line(WHITE, 5, "M-4 2v16h-22M-27 10v16");
    pen.at(0, -7, 18, () => {
      pen.fill(WHITE, "M-28-11h52l-7 22h-45z");
      pen.rect(STEEL, 26, 1, 9, 12);
      pen.dot(RED, -19, 0, 3.5);
    });
  }),
  stainedGlass: emblem((pen) => {
    pen.dot(BLACK, 0, 0, 46);
    pen.around(12, (pane) => pen.fill(BRIGHTS[pane % 4] ?? RED, "M-2-14-9-36 0-44l9 8-7 22z"));
    pen.dot(BRASS, 0, 0, 11);
  }),
  nursesCap: emblem((pen) => {
    pen.fill(PAPER, "M-28-8Q0-48 28-8z");
    pen.fill("#ffffff", "M-46-14Q0-30 46-14L32 28Q0 16-32 28z");
    pen.line(IRON, 2, "M-33 21Q0 9 33 21");
    cross(pen, RED, 0, -3, 26);
  }),
  balloons: emblem((pen) => {
    for (const [index, x] of spread(3, 22).entries()) {
      const y = index % 2 ? -32 : -25;
      pen.line(WHITE, 1, `M${x} ${y}Q${x} -4 0 4`);
      pen.dot(BRIGHTS[index] ?? RED, x, y, 11, 13);
      pen.dot("#ffffff90", x - 4, y - 5, 2.5, 3.5);
    }
    pen.rect("#ffffff", 0, 21, 60, 38, 3);
    // "GET" over "WELL".
    pen.line(RED, 2.6, "M-9 7h-8v11h8v-5h-3M4 7h-8v11h8M-4 12.5h6M8 7h10M13 7v11");
    pen.line(RED, 2.6, "M-25 24l3 11 4-8 4 8 3-11M1 24h-7v11h7M-6 29.5h5M6 24v11h7M18 24v11h7");
  }),
  vipMat(pen, length, depth) {
    pen.rect("#8c2438", 0, 0, length - 16, depth - 24, 10);
    pen.frame(BRASS, 5, 0, 0, length - 36, depth - 44, 6);
    pen.scale(Math.min(length, depth) / 200);
    pen.fill(YELLOW, "M-26-26l-6-32 19 14 13-20 13 20 19-14-6 32z");
    pen.line(YELLOW, 11, "M-64-4l20 54 20-54M2-4v54M30 50V-4h16a16 16 0 0 1 0 32H30");
  },
} satisfies Record<string, Painter>;
