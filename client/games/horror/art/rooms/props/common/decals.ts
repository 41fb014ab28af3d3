import { emblem, type Painter } from "../painter.ts";
import { BLACK, BLUE, BRASS, bolt, cross, GREEN, hazardStripe, STEEL, WHITE, YELLOW } from "../parts.ts";
import { along, spread } from "../pen.ts";

export const DECALS = {
  cables(pen, length, depth) {
    for (const colour of [BLACK, BLUE, YELLOW, BLUE]) {
      const y = () => pen.jitter(depth / 2 - 8);
      pen.line(
        colour,
        4,
        `M${-length / 2} ${y()}C${-length / 5} ${y()} ${-length / 6} ${y()} 0 ${y()}S${length / 3} ${y()} ${length / 2} ${y()}`,
      );
    }
  },
  exitArrows: emblem((pen) => {
    pen.rect("#1f8a4c", 0, -22, 84, 48, 4);
    pen.frame(WHITE, 1.5, 0, -22, 78, 42, 3);
    pen.frame(WHITE, 2.5, 22, -22, 20, 32);
    pen.dot(WHITE, -6, -35, 4);
    pen.line(WHITE, 4, "M-9-28l-5 10 8 4 1 8M-14-18l-5 8h-8M-22-23l5-6h8l5 6h6");
    for (const y of [8, 26]) pen.fill(GREEN, `M0 ${y}l22 14v9l-22-14-22 14v-9z`);
  }),
  firstAidCross: emblem((pen) => {
    pen.ring(WHITE, 5, 0, 0, 42);
    cross(pen, "#e8453a", 0, 0, 58);
  }),
  hazardBorder(pen, length, depth) {
    for (const y of spread(2, depth - 16)) hazardStripe(pen, y, length, 16);
  },
  lightningBolt: emblem((pen) => {
    pen.fill(YELLOW, "M0-44l48 82h-96z");
    pen.line(BLACK, 3, "M0-35l40 68h-80z");
    bolt(pen, BLACK, 0, 9, 44);
  }),
  parkingBays(pen, length, depth) {
    const [x, y] = [length / 2 + 16, depth / 2 - 16];
    pen.line(YELLOW, 8, `M${-x} ${y + 30}V${-y}H${x}V${y + 30}`);
  },
  pipes(pen, length, depth) {
    pen.rect(BLACK, 0, 0, length, Math.min(depth, 60));
    for (const y of spread(2, 26)) {
      pen.rect(y < 0 ? "#c4733f" : STEEL, 0, y, length, 16);
      for (const x of along(length, 125)) pen.rect(y < 0 ? "#e09a62" : WHITE, x + y * 2, y, 9, 22);
    }
    for (const x of along(length, 20)) pen.rect("#3b424d", x, 0, 3, 60);
  },
  rug(pen, length, depth) {
    for (const y of along(depth - 40, 9)) pen.rect("#cbb98d", 0, y, length - 16, 2.5);
    pen.rect("#8c2a2c", 0, 0, length - 36, depth - 34);
    pen.frame("#22305a", 15, 0, 0, length - 62, depth - 60);
    pen.frame(BRASS, 3, 0, 0, length - 84, depth - 82);
    for (const [index, colour] of [BRASS, "#22305a", BRASS, "#8c2a2c"].entries()) {
      const [x, y] = [(length * (5 - index)) / 18, (depth * (5 - index)) / 21];
      pen.fill(colour, `M${-x} 0L0 ${-y} ${x} 0 0 ${y}z`);
    }
  },
  stairs(pen, length, depth) {
    const steps = along(length - 12, 42);
    for (const [index, x] of steps.entries()) {
      // Each tread is lighter and wider than the one below, so that the flight seems to climb.
      const height = (index + 1) / steps.length;
      const width = depth - 16 - 60 * (1 - height);
      pen.rect(`hsl(215 10% ${22 + 66 * height}%)`, x, 0, 42, width);
      pen.rect("#000000", x + 16, 0, 10, width);
      pen.rect("#00000070", x + 7, 0, 8, width);
      pen.rect(WHITE, x - 19, 0, 4, width);
    }
    for (const side of [-1, 1]) {
      pen.line(
        "#e09a62",
        8,
        `M${10 - length / 2} ${side * (depth / 2 - 38)}L${length / 2 - 10} ${side * (depth / 2 - 10)}`,
      );
    }
  },
} satisfies Record<string, Painter>;
