import { joining, type PropPainter } from "../painter.ts";
import {
  BLACK,
  BLUE,
  DARK_WOOD,
  dial,
  FLAME,
  IRON,
  lamps,
  OLIVE,
  PAPER,
  RED,
  SHADE,
  STEEL,
  screen,
  valve,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts.ts";
import { along, type Pen, spread } from "../pen.ts";

function fire(pen: Pen, x: number, y: number, size: number): void {
  pen.at(x, y, 0, () => pen.fill("#f2702a", FLAME), size);
  pen.at(x, y + 12 * size, 0, () => pen.fill("#ffd95e", FLAME), size * 0.55);
}

function coalHeap(pen: Pen, count: number, width: number, height: number): void {
  pen.scatter(count, width, height, () => {
    pen.solid(pen.pick(["#23252c", "#30333c", "#1a1b20"]), "M-13-5-3-12l14 4 2 12-11 8-12-5z");
    pen.line("#8793a8", 1.5, "M-7-4l6-4");
  });
}

export const SEWERS = {
  brickwork: joining(
    5,
    (pen, length, depth) => {
      pen.block("#3a2c24", 0, 0, length, depth, 2);
      for (const [row, y] of along(depth - 4, 19).entries()) {
        const bricks = along(length - 4, 33);
        for (const x of row % 2 ? bricks : bricks.slice(1).map((middle) => middle - 16)) {
          pen.rect(pen.pick(["#8a5c44", "#7a513e", "#946a4e", "#6b6444"]), x, y, 29, 16, 2);
        }
      }
      pen.frame("#a8866a", 5, 0, 0, length - 6, depth - 6, 2);
    },
    2,
  ),
  sewerPipe: joining(5, (pen, length) => {
    pen.block("#6f7f72", 0, -4, length - 2, 78, 6);
    pen.rect("#ffffff30", 0, -24, length - 8, 11);
    pen.rect(SHADE, 0, 25, length - 4, 18);
    for (const x of along(length, 100)) pen.block("#8a6a4a", x - 36, -4, 13, 88);
    pen.drum(STEEL, 8, 8, 28);
    pen.dot(BLACK, 8, 8, 21);
    pen.fill("#7fae48", "M-10 18q18-10 36 0l3 32h-42z");
  }),
  settlingTank: joining(
    2,
    (pen, length, depth) => {
      const radius = depth / 2 - 4;
      pen.block("#5f625a", 0, 0, length - 4, depth - 4, 10);
      for (const x of along(length, depth)) {
        pen.drum("#a5a89c", x, 0, radius);
        pen.dot("#5f6b28", x, 0, radius - 10);
        for (const share of [0.35, 0.62]) pen.ring("#93a246", 3, x, 0, radius * share);
        pen.rod(YELLOW, depth / 14, `M${x} 0l${radius * 0.7} ${radius * -0.7}`);
        pen.drum(IRON, x, 0, radius / 5);
      }
    },
    2,
  ),
  pump(pen) {
    pen.block(IRON, 0, 0, 92, 92);
    pen.rod(STEEL, 19, "M-8-24h46M-38 26h30");
    for (const [x, y] of [
      [43, -24],
      [-43, 26],
    ] as const)
      pen.block(STEEL, x, y, 8, 32);
    pen.drum("#3f88b4", 0, 0, 34);
    pen.around(8, () => pen.dot(BLACK, 0, -28, 2.4));
    valve(pen, 0, 0, 17);
  },
  fan(pen) {
    pen.drum(STEEL, 0, 0, 50);
    pen.dot(BLACK, 0, 0, 43);
    pen.around(5, () => pen.solid(WHITE, "M0 0C-22-16-16-42 8-40 20-28 6-16 0 0"));
    pen.drum(RED, 0, 0, 9);
  },
  toolRack: joining(3, (pen, length) => {
    pen.block("#4a4034", 0, 0, length - 4, 94);
    for (const [index, x] of along(length - 8, 46).entries()) {
      pen.at(x, 0, pen.jitter(7), () => {
        pen.rod("#d2a868", 6, "M0-36v74");
        pen.solid(
          WHITE,
          index % 2 ? "M-14 8h28v18Q12 38 0 44-12 38-14 26z" : "M-24-20Q0-52 24-20 0-34-24-20",
        );
      });
    }
  }),
  wheelbarrow(pen) {
    pen.at(0, 0, pen.jitter(20), () => {
      pen.block(BLACK, 0, -40, 11, 22, 5);
      pen.rod(WOOD, 6, "M-8-36-28 46M8-36 28 46");
      pen.solid("#d9772e", "M-20-32h40l16 54h-72z");
      pen.fill("#c9b283", "M-14-24h28l11 38h-50z");
    });
  },
  tins(pen) {
    pen.block(WOOD, 0, 0, 94, 86);
    for (const x of spread(3, 29)) {
      for (const y of spread(2, 40)) {
        pen.block(STEEL, x, y, 22, 31, 4);
        pen.rect(pen.pick([RED, OLIVE, YELLOW]), x, y, 22, 17);
      }
    }
  },
  sandbags: joining(5, (pen, length) => {
    for (const y of [-30, 30, 0]) {
      for (const x of along(length - (y ? 2 : 22), 46)) {
        pen.at(x, y, pen.jitter(8), () => pen.block(y ? "#a8986a" : "#c2b280", 0, 0, 45, 33, 13));
      }
    }
  }),
  machineGun(pen) {
    pen.around(7, () => pen.block("#b5a574", 0, -35, 36, 24, 10));
    pen.dot(OLIVE, 0, 0, 26);
    pen.at(0, 0, 30, () => {
      pen.rod("#d4ab4c", 9, "M0 8q22 0 26 22");
      pen.rod("#262a32", 7, "M0-52V0M-10 36v-8h20v8");
      pen.block("#30343c", 0, 4, 18, 46);
    });
  },
  fallenBeams(pen) {
    pen.scatter(6, 52, 52, () =>
      pen.solid(pen.pick(["#85807a", "#66625e"]), "M-26-8-8-21l28 6 6 20L4 21l-24-6z"),
    );
    pen.at(0, 0, pen.jitter(90), () => {
      pen.solid("#b5884e", "M-48-9h46l-8 6 10 4-7 8h-41z");
      pen.solid("#b5884e", "M48 8 12-14l1 8-10-1 6 10 31 19z");
    });
  },
  campfire(pen) {
    pen.around(9, () => pen.drum("#8a8780", 0, -38, 12, 10));
    pen.rod(DARK_WOOD, 10, "M-24 22 24 6M24 22-24 6");
    pen.glow("#ff9a3a", 0, 0, 50);
    fire(pen, 0, -8, 0.95);
  },
  tent(pen) {
    pen.solid("#d9853a", "M0-44 47 42h-94z");
    pen.fill(SHADE, "M0-44 47 42H0z");
    pen.fill(BLACK, "M0-14 19 42h-38z");
    pen.line(PAPER, 2, "M0-44-46-30M0-44 46-30");
  },
  gasPipe: joining(5, (pen, length) => {
    pen.block(YELLOW, 0, 0, length - 2, 58, 5);
    pen.rect("#ffffff50", 0, -16, length - 8, 8);
    for (const x of spread(2, length - 18)) pen.block("#b8922a", x, 0, 12, 78);
    valve(pen, length > 100 ? -36 : 0, 0, 26);
    if (length > 100) dial(pen, 42, 0, 21);
  }),
  firebox: joining(3, (pen, length) => {
    pen.block("#6b4636", 0, 0, length - 2, 96, 6);
    pen.block(BLACK, 0, 4, length - 22, 72, 18);
    for (const x of along(length - 30, 40)) {
      pen.glow("#ff5a1a", x, 10, 40, "c0");
      fire(pen, x, 4, 0.9 + pen.jitter(0.12));
    }
    for (const x of along(length - 30, 18)) pen.rect(BLACK, x, 30, 5, 20);
  }),
  controlPanel: joining(3, (pen, length) => {
    pen.block("#7f9290", 0, 0, length - 4, 92, 6);
    for (const [index, x] of along(length - 10, 46).entries()) {
      if (index % 2) dial(pen, x, -20, 17);
      else screen(pen, "#4fc88a", x, -20, 40, 34);
      lamps(pen, x, 10, 4);
      for (const dx of spread(2, 18)) pen.block(pen.pick([RED, BLUE, BLACK]), x + dx, 29, 12, 14);
    }
  }),
  coal(pen) {
    pen.drum("#4a4d56", 0, 0, 47);
    coalHeap(pen, 20, 66, 66);
  },
  coalCart(pen) {
    for (const x of spread(2, 50)) pen.block(STEEL, x, 0, 22, 96, 5);
    pen.block("#b0603a", 0, 0, 96, 74, 5);
    pen.rect(BLACK, 0, 0, 80, 58);
    coalHeap(pen, 13, 56, 34);
    pen.rod("#d2a868", 5, "M-4 2 40-40");
    pen.solid(WHITE, "M-8-10 8 6l-14 14-20 4 4-20z");
  },
} satisfies Record<string, PropPainter>;
