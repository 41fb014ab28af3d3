import { emblem, type Painter } from "../painter.ts";
import { BLACK, BLUE, FLAME, GREEN, IRON, OLIVE, PAPER, RED, STEEL, star, WHITE, YELLOW } from "../parts.ts";
import { along, type Pen, spread } from "../pen.ts";

const SEWAGE = "#5f8f3c";
const WATER = "#2f86a8";
const KERB = "#9a9580";

function ripples(pen: Pen, length: number, depth: number): void {
  for (let count = (length * depth) / 4500; count > 0; count--) {
    pen.line(
      "#d8f4e8a0",
      2.5,
      `M${pen.jitter(length / 2 - 24) - 16} ${pen.jitter(depth / 2 - 8)}q8-7 16 0t16 0`,
    );
  }
}

function stream(pen: Pen, colour: string, width: number, path: string): void {
  pen.line(KERB, width + 18, path);
  pen.line(BLACK, width + 4, path);
  pen.line(colour, width - 4, path);
}

function track(pen: Pen, y: number, length: number): void {
  for (const x of along(length, 36)) pen.rect("#8a6844", x, y, 17, 92);
  for (const rail of spread(2, 54)) {
    pen.rect(BLACK, 0, y + rail + 2, length, 12);
    pen.rect(WHITE, 0, y + rail, length, 7);
  }
}

export const DECALS = {
  channel(pen, length, depth) {
    pen.rect(KERB, 0, 0, length, depth * 0.62 + 18);
    pen.rect(BLACK, 0, 0, length, depth * 0.62 + 4);
    pen.rect(SEWAGE, 0, 0, length, depth * 0.62 - 4);
    ripples(pen, length, depth * 0.55);
  },
  crossedChannels(pen, length, depth) {
    stream(pen, SEWAGE, 90, `M${50 - length / 2} 0H${length / 2 - 50}M0 ${50 - depth / 2}V${depth / 2 - 50}`);
    ripples(pen, length, 70);
    pen.at(0, 0, 90, () => ripples(pen, depth, 70));
  },
  channelBend(pen, length, depth) {
    const [x, y] = [50 - length / 2, depth / 2 - 50];
    stream(pen, WATER, 86, `M${x} ${-y}Q${x} ${y} ${-x} ${y}`);
    for (const dx of spread(3, 22))
      pen.line("#d8f4e8a0", 2.5, `M${x + dx} ${-y}Q${x + dx} ${y - dx} ${-x} ${y - dx}`);
  },
  weir(pen, length, depth) {
    pen.rect(WATER, 0, 0, length, depth);
    ripples(pen, length, depth);
    for (const x of along(length, 15)) {
      pen.line("#cfeefa", 6, `M${x} -34v${56 + pen.jitter(18)}`);
      pen.dot("#ffffff", x, 44 + pen.jitter(10), 11 + pen.jitter(4));
    }
  },
  pool(pen, length, depth) {
    pen.rect(KERB, 0, 0, length - 10, depth - 10, 40);
    pen.rect("#155a8c", 0, 0, length - 34, depth - 34, 30);
    pen.scatter(7, length - 130, depth - 130, () => {
      for (const radius of [8, 20, 34]) pen.ring("#a9dcec90", 2.5, 0, 0, radius);
    });
  },
  grating: emblem((pen) => {
    pen.rect(STEEL, 0, 0, 70, 70, 3);
    for (const x of spread(7, 9)) for (const y of spread(2, 31)) pen.rect("#04060a", x, y, 5.5, 27, 2);
    pen.around(4, () => pen.line("#6cb8e8", 2, "M-20-48q4 6 0 12M0-50q4 7 0 14M20-48q4 6 0 12"));
    pen.scatter(9, 80, 80, () => pen.fill(pen.pick(["#d9853a", YELLOW]), "M-6 0Q0-6 6 0 0 6-6 0"));
  }),
  cableRuns(pen, length) {
    pen.rect(BLACK, 0, 0, length, 76);
    for (const [index, y] of spread(5, 14).entries()) {
      const colour = [RED, YELLOW, BLUE, STEEL, GREEN][index] ?? RED;
      pen.line(colour, 8, `M${-length / 2} ${y}${`q50 ${8 + index * 2} 100 0`.repeat(length / 100)}`);
    }
    for (const x of along(length, 100)) pen.rect(STEEL, x - 46, 2, 8, 82);
  },
  airflow: emblem((pen) => {
    pen.dot(BLACK, 0, 0, 46);
    pen.around(5, () => pen.fill(STEEL, "M0 0C-22-16-16-42 8-41 20-28 6-16 0 0"));
    for (const radius of [24, 35, 46]) pen.ring(WHITE, 1, 0, 0, radius);
    pen.around(8, () => pen.line(WHITE, 0.8, "M0-16v-30"));
  }),
  gasMask: emblem((pen) => {
    pen.dot(YELLOW, 0, 0, 45);
    pen.fill(BLACK, "M0-35C34-35 32 4 12 20h-24C-32 4-34-35 0-35");
    for (const x of spread(2, 24)) pen.dot(WHITE, x, -12, 8.5);
    pen.dot(BLACK, 0, 22, 15);
    pen.ring(STEEL, 2.5, 0, 22, 9);
  }),
  armyStar: emblem((pen) => {
    pen.dot(OLIVE, 0, 0, 44);
    pen.ring(WHITE, 4, 0, 0, 38);
    star(pen, WHITE, 0, 0, 72);
  }),
  cracks: emblem((pen) => {
    pen.around(6, () =>
      pen.at(0, 0, pen.jitter(20), () =>
        pen.fill("#050506", "M-3 0-6-14l7-10-5-11 6-14-3 14 7 11-6 10L4 0z"),
      ),
    );
    pen.scatter(26, 84, 84, () => pen.fill("#a09a90", "M-2-1 0-2l3 1-1 3h-3z"));
  }),
  ladder: emblem((pen) => {
    pen.glow("#cfe4ff", 0, -12, 50, "80");
    pen.dot(STEEL, 0, -18, 28);
    pen.dot("#0c1830", 0, -18, 24);
    pen.line(YELLOW, 3, "M-9-32-13 46M9-32 13 46");
    for (const y of spread(7, 10.5)) pen.rect(YELLOW, 0, y + 7, 22 + y / 10, 2.5);
  }),
  bedrolls(pen, length) {
    for (const x of along(length, 66)) {
      pen.at(x, 0, pen.jitter(12), () => {
        pen.rect(pen.pick([OLIVE, RED, BLUE]), 0, 0, 44, 92, 16);
        pen.rect(PAPER, 0, -30, 32, 18, 8);
        pen.line(BLACK, 2, "M-22-16h44M12-16v54");
      });
    }
  },
  membrane: emblem((pen) => {
    pen.glow("#c0406a", 0, 0, 50, "ff");
    pen.around(11, () =>
      pen.at(0, 0, pen.jitter(12), () => pen.line("#e07a98", 1.2, "M0-6q-7-12 0-20t-2-20M0-26q9-4 10-16")),
    );
    pen.around(7, () =>
      pen.at(0, -30, 0, () =>
        pen.scatter(4, 10, 10, () => {
          pen.dot("#d8e0a0", 0, 0, 3, 4);
          pen.dot("#5a3040", 0, 0, 1.3);
        }),
      ),
    );
  }),
  embers(pen, length, depth) {
    pen.rect(BLACK, 0, 0, length - 24, depth - 24, 8);
    pen.scatter((length * depth) / 2600, length - 90, depth - 90, () => pen.glow("#ff6a1a", 0, 0, 34, "ff"));
    for (const x of along(length - 30, 20)) pen.rect(IRON, x, 0, 8, depth - 28);
  },
  metroMap: emblem((pen) => {
    pen.rect(PAPER, 0, 0, 88, 76, 3);
    pen.line(RED, 3.5, "M-36-22h24L14 4h22");
    pen.line(BLUE, 3.5, "M-36 22h18L14-10v-18");
    pen.line(GREEN, 3.5, "M-24-30V2H-8l24 24h18");
    for (const [x, y] of [
      [-24, -22],
      [7, -3],
      [-2, 7],
      [36, 4],
      [-36, 22],
      [14, -28],
      [34, 26],
    ] as const) {
      pen.dot(BLACK, x, y, 4);
      pen.dot(WHITE, x, y, 2.5);
    }
  }),
  platformEdge(pen, length, depth) {
    const y = 50 - depth / 2;
    pen.rect("#0c0a08", 0, y, length, 100);
    track(pen, y, length);
    pen.rect(WHITE, 0, y + 55, length, 10);
    pen.rect(YELLOW, 0, y + 78, length, 20);
    for (const x of along(length, 14)) pen.dot(BLACK, x, y + 78, 2.5);
  },
  rails: (pen, length) => track(pen, 0, length),
  aisle(pen, length, depth) {
    pen.rect("#70767e", 0, 0, length, depth - 16);
    for (const y of along(depth - 30, 12)) pen.rect(IRON, 0, y, length, 3);
    for (const y of spread(2, depth - 16)) pen.rect(YELLOW, 0, y, length, 5);
  },
  grabHandles(pen, length) {
    pen.rect(WHITE, 0, -30, length, 7);
    for (const x of along(length, 70)) pen.line(YELLOW, 6, `M${x} -30v22l-16 28h32L${x} -8`);
  },
  tunnelMouth: emblem((pen) => {
    pen.fill("#b08a68", "M-46 42V0a46 44 0 0 1 92 0v42z");
    for (const angle of spread(9, 22)) pen.at(0, 0, angle, () => pen.rect(BLACK, 0, -39, 1.5, 14));
    pen.fill("#000000", "M-33 42V0a33 32 0 0 1 66 0v42z");
    pen.line(WHITE, 2.5, "M-22 42-3 0M22 42 3 0M-21 34h42M-15 22h30M-10 12h20");
  }),
  westbound: emblem((pen) => pen.line(WHITE, 7, "M-8 0h-34l14-14M-42 0l14 14M4-18l9 36 9-26 9 26 9-36")),
  eastbound: emblem((pen) => pen.line(WHITE, 7, "M4 0h36L26-14M40 0 26 14M-14-18h-24v36h24M-38 0h18")),
  gasFlame: emblem((pen) => {
    pen.fill(YELLOW, "M0-48 48 0 0 48-48 0z");
    pen.at(0, -1, 0, () => pen.fill("#1c5fc0", FLAME), 0.8);
  }),
  /** The end of a train, to the west: its track runs away behind it. */
  rearWindow(pen, length, depth) {
    pen.rect("#000000", 0, 0, length, depth);
    track(pen, 0, length);
    const end = length / 2;
    for (const y of spread(2, depth * 0.62)) {
      pen.glow("#ff3020", end - 50, y, 50, "ff");
      pen.dot("#ff8a70", end - 44, y, 13);
    }
  },
} satisfies Record<string, Painter>;
