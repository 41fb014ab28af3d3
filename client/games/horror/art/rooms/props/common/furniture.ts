import { joining, type PropPainter, vehicle } from "../painter.ts";
import {
  BLACK,
  BODY,
  bed,
  carBody,
  carCabin,
  chair,
  DARK_WOOD,
  dial,
  GLASS,
  GORE,
  IRON,
  lamps,
  mug,
  PAPER,
  RED,
  SHADE,
  STEEL,
  screen,
  sheet,
  WHITE,
  WOOD,
} from "../parts.ts";
import { along, type Pen, spread } from "../pen.ts";

const CARTONS = ["#b08c5c", "#94744a", "#b9b2a0", "#62809e"];

function crate(pen: Pen, size: number): void {
  const half = size / 2 - 6;
  pen.block("#a37c4b", 0, 0, size, size, 1);
  pen.line(
    DARK_WOOD,
    3.5,
    `M${-half} ${-half}H${half}V${half}H${-half}zL${half} ${half}M${-half} ${half}L${half} ${-half}`,
  );
}

/** What a plan's marks are drawn as where its look names nothing else. */
export const FURNITURE = {
  bed: (pen) => bed(pen, "#5b929a"),
  bench: joining(3, (pen, length) => {
    for (const x of spread(2, length - 30)) pen.block(IRON, x, 0, 9, 76);
    for (const y of [-6, 11, 28]) pen.block(WOOD, 0, y, length - 6, 14);
    pen.block(DARK_WOOD, 0, -30, length - 4, 20);
  }),
  car: vehicle((pen) => {
    carBody(pen, "#2a3447");
    pen.rect(WHITE, 6, 0, 84, 80);
    carCabin(pen, WHITE);
    pen.block(RED, 8, -13, 14, 25);
    pen.block("#4d9bff", 8, 13, 14, 25);
  }),
  desk(pen) {
    chair(pen, IRON, 0, 30, 180 + pen.jitter(25));
    pen.block(WOOD, 0, -16, 96, 60);
    screen(pen, GLASS, -14, -28, 44, 26);
    pen.block(WHITE, -14, -2, 38, 12);
    sheet(pen, 29, -16, pen.jitter(25));
  },
  machine(pen) {
    pen.block("#5a6878", 0, 0, 92, 88, 6);
    pen.block(IRON, 0, -17, 76, 40);
    for (const x of spread(6, 11)) pen.rect(BLACK, x, -17, 5, 30, 2);
    dial(pen, -24, 24, 11);
    lamps(pen, 16, 24, 3, 12);
  },
  lockers: joining(5, (pen, length) => {
    for (const x of along(length - 6, 31)) {
      pen.block("#5a80a4", x, 0, 29, 88, 2);
      for (const y of [-32, -24, -16]) pen.rect(SHADE, x, y, 17, 3.5);
      pen.rect(WHITE, x + 7, 10, 3.5, 14, 1);
    }
  }),
  slab(pen) {
    pen.block(STEEL, 0, 0, 78, 100, 8);
    pen.rect("#39424f", 0, 0, 68, 92, 6);
    pen.solid("#b9c9c0", BODY);
    pen.line(GORE, 3, "M-9-23 0-14l9-9M0-14V4");
    pen.block(WHITE, 0, 16, 50, 20, 2);
    pen.block("#e2bb3c", 21, 41, 14, 8, 1);
  },
  pillar(pen) {
    pen.block("#59616e", 0, 0, 88, 88);
    pen.block("#737d8b", 0, 0, 66, 66);
    pen.line(SHADE, 2, "M-43-43l10 10M43-43l-10 10M-43 43l10-10M43 43l-10-10M-8-32l6 16-7 9");
  },
  rubble(pen) {
    pen.scatter(10, 72, 72, (lump) => {
      pen.scale(1.15 - lump * 0.08);
      pen.solid(pen.pick(["#6d7078", "#565a62", "#7a6a5c"]), "M-22-8-6-18l24 5 5 18L4 18l-22-5z");
    });
  },
  shelves: joining(5, (pen, length) => {
    pen.block("#343b47", 0, 0, length - 4, 88);
    for (const y of spread(2, 42)) {
      for (const x of along(length - 12, 29)) {
        pen.block(pen.pick(CARTONS), x, y, 24, 30 + pen.jitter(4), 1);
        pen.rect(PAPER, x, y + 4, 12, 7);
      }
    }
  }),
  table: joining(3, (pen, length) => {
    for (const x of along(length, 100)) pen.at(x, 0, 0, () => pen.around(2, () => chair(pen, IRON, 0, -30)));
    pen.block("#a08662", 0, 0, length - 4, 58, 6);
    sheet(pen, -20, 0, pen.jitter(60));
    mug(pen, 24, -6);
  }),
  basin(pen) {
    pen.block(WHITE, 0, -3, 90, 80, 12);
    pen.dot("#7fa6b8", 0, 6, 33, 24);
    pen.dot(BLACK, 0, 8, 4.5);
    pen.rod(STEEL, 6, "M0-34v22");
    pen.drum(RED, -18, -31, 5);
    pen.drum("#4579bd", 18, -31, 5);
  },
  crates(pen) {
    pen.at(-17, -17, 0, () => crate(pen, 58));
    pen.at(-25, 30, 6, () => crate(pen, 34));
    pen.at(18, 16, pen.jitter(12), () => crate(pen, 52));
  },
} satisfies Record<string, PropPainter>;
