import { emblem, type Painter } from "../painter.ts";
import {
  BLACK,
  BODY,
  BRASS,
  cuffs,
  GLASS,
  GREEN,
  hazardStripe,
  IRON,
  NAVY,
  PAPER,
  RED,
  STEEL,
  sheet,
  star,
  WHITE,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

export const DECALS = {
  policeBadge: emblem((pen) => {
    pen.dot(NAVY, 0, 0, 47);
    pen.ring(BRASS, 1.5, 0, 0, 45);
    pen.line(BRASS, 2.5, "M0-36q12 9 26 5l4 8q-6 8-1 22Q30 24 0 37-30 24-29-1q5-14-1-22l4-8q14 4 26-5z");
    star(pen, BRASS, 0, 1, 34);
  }),
  chalkOutline: emblem((pen) => pen.at(0, 0, 65, () => pen.line("#ffffff", 2.4, BODY))),
  crossedLines(pen, length, depth) {
    for (const [across, down] of [
      [length, 76],
      [76, depth],
    ] as const)
      pen.rect("#8a8478", 0, 0, across, down);
    pen.around(4, () => {
      const end = -Math.min(length, depth) / 2;
      pen.line(PAPER, 4, `M-38 ${end}V-38H${end}`);
      for (const y of spread(3, 44)) pen.line(PAPER, 7, `M-18 ${y + end * 0.6 + 9}l18-18 18 18`);
    });
  },
  mosaic: emblem((pen) => {
    pen.dot("#c9bd9f", 0, 0, 44);
    pen.dot("#3f8fb0", 0, 0, 38);
    pen.around(12, () => pen.fill("#a9dcec", "M0-14l4-10-4-11-4 11z"));
    pen.dot(BRASS, 0, 0, 9);
  }),
  heightChart: emblem((pen) => {
    pen.rect(WHITE, 0, 0, 84, 88);
    for (const [index, y] of spread(9, 9.5).entries()) pen.rect(IRON, 0, y, index % 2 ? 66 : 80, 1.4);
    pen.dot(BLACK, 0, -15, 14, 17);
    pen.fill(BLACK, "M-30 44V20Q-28 6 0 4 28 6 30 20v24z");
    pen.rect(WHITE, 0, 28, 38, 15);
    for (const x of spread(5, 6.5)) pen.rect(BLACK, x, 28, 3.5, 8);
  }),
  runner(pen, length, depth) {
    pen.rect("#962f30", 0, 0, length, depth - 20);
    for (const y of spread(2, depth - 36)) pen.rect(BRASS, 0, y, length, 4);
    for (const x of along(length, 50)) pen.fill(BRASS, `M${x} -10l10 10-10 10-10-10z`);
  },
  spiltFiles(pen, length, depth) {
    pen.scatter(length / 40, length - 60, depth - 60, () => {
      sheet(pen, 12, -14, 20);
      pen.fill("#e0c27a", "M-23-18h18l4 5h24v31h-46z");
    });
  },
  boxingMat(pen, length, depth) {
    pen.rect("#3a6fc0", 0, 0, length - 20, depth - 20, 4);
    for (const inset of [40, 58]) pen.frame(inset > 50 ? WHITE : RED, 5, 0, 0, length - inset, depth - inset);
    for (const x of spread(2, length - 48)) {
      for (const y of spread(2, depth - 48)) pen.dot(x * y > 0 ? RED : WHITE, x, y, 14);
    }
    pen.ring(WHITE, 4, 0, 0, depth / 5);
    star(pen, WHITE, 0, 0, depth / 3.4);
  },
  bars(pen, length) {
    for (const x of along(length, 100)) {
      pen.at(x, 0, 0, () => {
        pen.rect("#000000", 0, 0, 80, 82, 4);
        for (const bar of spread(4, 16)) pen.rect(WHITE, bar, 0, 6, 80);
        pen.frame(WHITE, 6, 0, 0, 76, 78, 4);
        pen.rect(BRASS, 24, 2, 26, 26, 3);
        pen.fill(BLACK, "M22 2a4.5 4.5 0 1 1 4 0l2 9h-8z");
      });
    }
  },
  ballAndChain: emblem((pen) => {
    pen.dot("#000000", -22, 12, 24);
    pen.line(STEEL, 3, "M-38 8q2-12 14-14");
    for (const x of spread(3, 11)) pen.frame(WHITE, 3, x + 10, -x / 2 - 6, 13, 8, 4);
    pen.ring(WHITE, 5, 36, -20, 10);
  }),
  slates(pen, length, depth) {
    for (const [row, y] of along(depth, 33).entries()) {
      for (const x of along(length, 50)) {
        const left = x - (row % 2 ? 25 : 50);
        pen.fill(
          pen.pick(["#9a5a44", "#86503e", "#a4684c"]),
          `M${left + 2} ${y - 16}h46v10q-2 21-23 21t-23-21z`,
        );
      }
    }
  },
  tallyMarks: emblem((pen) => {
    for (const at of [-20, 20]) {
      pen.at(at * 0.6, at, at / 4, () =>
        pen.line(WHITE, 3.5, "M-15-14v28M-5-15v28M5-13v28M15-14v28M-23 9 23-9"),
      );
    }
  }),
  targets(pen, length, depth) {
    for (const x of along(length, 100)) {
      for (const y of along(depth - 130, 44)) pen.rect(YELLOW, x, y + 55, 4, 22);
      pen.at(x, 66 - depth / 2, 0, () => {
        pen.rect(PAPER, 0, 0, 84, 104);
        pen.dot(BLACK, 0, -32, 14);
        pen.rect(BLACK, 0, 17, 70, 68, 20);
        for (const radius of [14, 25]) pen.ring(WHITE, 4, 0, 16, radius);
        pen.dot("#ff4a3c", 0, 16, 8);
      });
    }
  },
  showerTrays(pen, length) {
    for (const x of along(length, 100)) {
      pen.at(x, 0, 0, () => {
        pen.rect("#8fc3dc", 0, 0, 88, 88, 10);
        pen.line(WHITE, 7, "M0-46v12");
        pen.fill("#ffffff", "M-22-18a22 18 0 0 1 44 0z");
        for (const dx of spread(4, 11)) {
          pen.line("#1c5fb0", 4, `M${dx} -10l${dx / 5} 11m${dx / 7} 8l${dx / 5} 9m${dx / 7} 8l${dx / 6} 7`);
        }
      });
    }
  },
  pawPrints(pen, length, depth) {
    for (const [index, x] of along(length - 30, 62).entries()) {
      pen.at(x, ((index % 2 ? 1 : -1) * depth) / 5, 90, () => {
        pen.fill("#d9c7a0", "M0-4c10 0 22 22 10 24L0 18l-10 2C-22 18-10-4 0-4");
        for (const toe of [-19, -7, 7, 19]) pen.dot("#d9c7a0", toe, Math.abs(toe) * 0.8 - 22, 5.5, 8);
      });
    }
  },
  mirror(pen, length, depth) {
    const y = 30 - depth / 2;
    pen.rect(STEEL, 0, y, length - 16, 40);
    pen.rect(GLASS, 0, y, length - 26, 31);
    for (const x of along(length - 40, 70))
      pen.line(WHITE, 4, `M${x - 12} ${y + 10}l16-20M${x + 2} ${y + 10}l16-20`);
  },
  policeTape(pen, length, depth) {
    for (const slope of [-1, 1]) {
      pen.at(0, 0, (slope * 36 * depth) / length, () => hazardStripe(pen, 0, length - 30, 17));
    }
  },
  shutter(pen, length, depth) {
    for (const y of along(depth - 30, 14)) pen.rect(STEEL, 0, y - 10, length, 10);
    hazardStripe(pen, depth / 2 - 14, length, 20);
  },
  radioWaves: emblem((pen) => {
    pen.line(WHITE, 3, "M-14 40 0-8l14 48M-10 28l17-10-11-8M-10 28l24 12");
    pen.dot(RED, 0, -12, 5);
    pen.at(0, -12, 0, () =>
      pen.around(2, () => pen.line(GREEN, 3.5, "M11-10q8 10 0 20M21-18q14 18 0 36M31-26q20 26 0 52")),
    );
  }),
  skylight(pen, length, depth) {
    pen.rect(WHITE, 0, 0, length - 20, depth - 20);
    for (const x of along(length - 28, 44)) {
      pen.rect("#1c4c9c", x, 0, 37, depth - 36);
      pen.line(GLASS, 3, `M${x - 10} 4l18-22`);
    }
  },
  oilStain: emblem((pen) => {
    pen.fill("#07080c", "M-34 0q-4-24 20-20 16-16 28 0 26-2 20 18 8 22-18 20-14 16-28 2Q-36 22-34 0");
    pen.line("#6a5a9a", 2.5, "M-18-6q10-8 22-4");
  }),
  handcuffs: emblem((pen) => pen.at(0, 0, -20, () => cuffs(pen, WHITE), 0.9)),
} satisfies Record<string, Painter>;
