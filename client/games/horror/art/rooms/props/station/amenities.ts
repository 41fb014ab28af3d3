import { joining, type PropPainter } from "../painter.ts";
import {
  BLACK,
  BLUE,
  chair,
  cuffs,
  DARK_WOOD,
  GLASS,
  GREEN,
  IRON,
  NAVY,
  RED,
  SHADE,
  STEEL,
  star,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

/** Where people and dogs eat, wash, train and wait. */
export const AMENITIES = {
  palm(pen) {
    pen.block("#b9ad94", 0, 0, 88, 88, 10);
    pen.rect("#33241a", 0, 0, 72, 72, 7);
    for (const [colour, size] of [
      ["#2f7a45", 1],
      ["#5fb565", 0.72],
    ] as const) {
      pen.at(
        0,
        0,
        pen.jitter(90),
        () => pen.around(7, () => pen.solid(colour, "M0 0Q-19-26 0-52 19-26 0 0")),
        size,
      );
    }
  },
  diningTable(pen) {
    pen.at(0, 0, 45, () => pen.around(4, () => pen.drum(RED, 0, -46, 13)));
    pen.drum("#d9c9a4", 0, 0, 42);
    pen.drum(WHITE, 0, 0, 22);
    pen.dot("#b0602e", -6, -3, 10, 8);
    pen.dot(GREEN, 9, 3, 6);
    pen.dot(YELLOW, -1, 11, 7, 4);
    pen.line(IRON, 3, "M-31 18V-4M-35-16v8q4 7 8 0v-8M31 18v-34q6 8 2 16");
  },
  vendingMachine(pen) {
    pen.block(RED, 0, 0, 88, 96, 5);
    pen.rect(BLACK, -10, -10, 56, 64, 2);
    for (const y of spread(3, 20)) {
      for (const x of spread(4, 13))
        pen.rect(pen.pick([YELLOW, GREEN, GLASS, WHITE]), x - 10, y - 10, 9, 15, 2);
    }
    pen.rect(WHITE, 30, -16, 11, 34, 2);
    pen.rect(BLACK, -6, 35, 56, 11, 2);
  },
  openLocker: joining(5, (pen, length) => {
    for (const [index, x] of along(length - 2, 49).entries()) {
      pen.at(x, 0, 0, () => {
        pen.block("#6f9ac2", 0, 0, 46, 94, 2);
        if (index % 3 === 1) {
          pen.rect(BLACK, 0, 0, 38, 86);
          pen.solid("#b9d2ee", "M-7-34H7l12 8v22h-6v22h-26V-4h-6v-22z");
          pen.line(NAVY, 4, "M0-30V0");
          for (const boot of spread(2, 16)) pen.block(WOOD, boot, 33, 11, 17, 5);
        } else {
          for (const y of [-34, -25, -16]) pen.rect(BLACK, 0, y, 28, 4, 2);
          pen.block(YELLOW, 12, 14, 9, 13, 2);
        }
      });
    }
  }),
  waterCooler(pen) {
    pen.block(WHITE, 0, 0, 80, 84, 9);
    pen.drum("#58aee0", 0, -8, 30);
    pen.ring("#c8ecff", 3, 0, -8, 17);
    pen.block(RED, -12, 36, 11, 13);
    pen.block(BLUE, 12, 36, 11, 13);
  },
  mopBucket(pen) {
    pen.block(YELLOW, 0, 4, 84, 72, 14);
    pen.rect("#5f8890", -12, 4, 46, 56, 10);
    pen.at(-12, 6, 0, () => pen.around(9, () => pen.line(WHITE, 4.5, "M0 0q7-9 2-19")));
    pen.rod(WOOD, 6, "M-12 6 42-42");
  },
  weightBench(pen) {
    pen.rod(STEEL, 6, "M-22 40h44M0 40v-70");
    pen.block(RED, 0, 8, 32, 78, 9);
    pen.rod(WHITE, 5, "M-49-20h98");
    for (const x of spread(2, 64)) pen.block("#606b7a", x, -20, 11, 54, 4);
    for (const x of spread(2, 85)) pen.block("#606b7a", x, -20, 9, 38, 4);
  },
  punchBag(pen) {
    pen.at(-14, 0, 8, () => {
      pen.rod(STEEL, 3, "M-16-28 0-47l16 19");
      pen.block("#b5793f", 0, 8, 46, 78, 16);
      for (const y of [-12, 28]) pen.rect(BLACK, 0, y, 46, 7);
    });
    for (const y of [-20, 22]) {
      pen.block(WHITE, 31, y + 14, 18, 11);
      pen.solid(RED, `M22 ${y + 10}c-14-6-8-16-3-13-2-22 30-22 26-2l-4 15z`);
    }
  },
  dumbbells(pen) {
    pen.block("#7d8794", 0, 0, 94, 92);
    for (const y of spread(3, 29)) {
      pen.rod(WHITE, 5, `M-24 ${y}h48`);
      for (const x of spread(2, 50)) pen.block("#262a32", x, y, 18, 23, 5);
    }
  },
  toilet(pen) {
    pen.drum(WHITE, 0, 12, 29, 36);
    pen.dot("#6fa9c4", 0, 14, 17, 23);
    pen.block(WHITE, 0, -32, 72, 28, 6);
    pen.drum(STEEL, 0, -32, 5);
  },
  doghouse(pen) {
    pen.solid(WOOD, "M-38 46V-8L0-40 38-8v54z");
    pen.fill(BLACK, "M-18 46V18a18 18 0 0 1 36 0v28z");
    for (const x of spread(2, 14)) pen.dot(YELLOW, x, 22, 3, 2);
    pen.rod(RED, 11, "M-43-4 0-41 43-4");
  },
  dogBowls(pen) {
    pen.block("#6f6550", 0, 0, 94, 90, 8);
    for (const x of spread(2, 45)) {
      pen.drum(x < 0 ? RED : STEEL, x, -20, 20);
      pen.dot(x < 0 ? DARK_WOOD : GLASS, x, -20, 13);
    }
    pen.solid("#eee6cf", "M-22 18h44a8 8 0 1 1 10 6 8 8 0 1 1-10 6h-44a8 8 0 1 1-10-6 8 8 0 1 1 10-6z");
  },
  stove: joining(3, (pen, length) => {
    pen.block("#c3cad1", 0, 0, length - 4, 92);
    for (const [index, x] of along(length - 8, 47).entries()) {
      for (const y of [-24, 14]) {
        pen.dot(BLACK, x, y, 17);
        pen.ring(index % 2 ? "#ff6a3a" : "#59a8ff", 4, x, y, 10);
      }
      pen.drum(BLACK, x, 39, 4);
    }
    pen.rod(BLACK, 7, "M-24 6 8 30");
    pen.drum("#30343c", -26, 2, 25);
    pen.dot("#ffffff", -26, 2, 16, 13);
    pen.dot("#f5b520", -24, 1, 7);
  }),
  fridge(pen) {
    pen.block(WHITE, 0, 0, 80, 96, 9);
    pen.rect(SHADE, 0, -14, 80, 3);
    pen.rod(STEEL, 4, "M-28-38v14M-28-4v26");
    pen.rect(YELLOW, 14, 12, 18, 20);
    pen.dot(RED, 14, 3, 4);
  },
  choppingTable: joining(3, (pen, length) => {
    pen.block(STEEL, 0, 0, length - 4, 86);
    pen.at(length > 100 ? -44 : 0, 0, -5, () => {
      pen.block("#d2a868", 0, 0, 84, 64, 8);
      pen.solid("#ee8130", "M-32 8 22 18l-54 6z");
      pen.solid(WHITE, "M-34-24H12V0h-38q-8-4-8-24z");
      pen.block(BLACK, 25, -19, 27, 10);
    });
    if (length === 100) return;
    pen.rod(BLACK, 6, "M14 0h72");
    pen.drum(WHITE, 50, 0, 29);
    pen.dot("#c9562e", 50, 0, 23);
    pen.rod(WOOD, 5, "M50 2 78-34");
  }),
  cardTable(pen) {
    pen.around(4, () => chair(pen, IRON, 0, -32));
    pen.block(STEEL, 0, 0, 70, 70, 8);
    for (const angle of [-28, 0, 28]) pen.at(0, 20, angle, () => pen.block(WHITE, 0, -24, 22, 32));
    star(pen, RED, 11, -2, 15);
  },
  custodyBench(pen) {
    pen.block(STEEL, 0, 8, 94, 66, 6);
    pen.rod(WHITE, 6, "M-44-36h88");
    pen.at(0, 8, -25, () => cuffs(pen, BLACK), 0.8);
  },
} satisfies Record<string, PropPainter>;
