import { joining, type PropPainter, vehicle } from "../painter.ts";
import {
  BLACK,
  BLUE,
  bolt,
  carCabin,
  dial,
  GREEN,
  IRON,
  NAVY,
  PAPER,
  RED,
  SHADE,
  STEEL,
  star,
  van,
  WHITE,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

/** Vehicles, plant and stores. */
export const WORKS = {
  tyres(pen) {
    for (const [x, y] of [
      [-19, -19],
      [18, 18],
    ] as const) {
      pen.drum("#383c44", x, y, 29);
      pen.at(x, y, 0, () => pen.around(14, () => pen.rect(BLACK, 0, -26, 3, 7)));
      pen.drum(STEEL, x, y, 14);
      pen.dot(BLACK, x, y, 4);
    }
  },
  bodyDrawers(pen) {
    pen.block(STEEL, 0, -20, 96, 54);
    pen.frame(SHADE, 3, -23, -20, 36, 40);
    pen.rod(WHITE, 4, "M-31-20h16");
    pen.rect(BLACK, 22, -20, 40, 42);
    pen.block(WHITE, 22, 2, 36, 56);
    for (const x of [13, 31]) pen.drum("#a9b8ae", x, 35, 7, 12);
    pen.block(YELLOW, -2, 40, 15, 9, 1);
  },
  serverRack(pen) {
    pen.block("#20252e", 0, 0, 86, 96);
    for (const y of spread(5, 18)) {
      pen.block("#566274", 0, y, 76, 14, 1);
      pen.rect(BLACK, -16, y, 34, 4);
      for (const x of [12, 21, 30]) pen.dot(pen.pick(["#5dffa0", "#5dffa0", "#58c8ff"]), x, y, 3.2);
    }
  },
  workbench: joining(3, (pen, length) => {
    pen.block("#b08a55", 0, 0, length - 4, 90);
    const tools = [
      () => {
        pen.rod(RED, 8, "M0-20v54");
        pen.solid(IRON, "M-20-34h30q12 2 14 14l-14-3v5h-30z");
      },
      () => pen.solid(WHITE, "M-5 36v-48a15 15 0 0 1-2-25v14H7v-14a15 15 0 0 1-2 25v48z"),
      () => {
        pen.solid(STEEL, "M-6-38h10l3 8-2 2 5 8-2 2 5 8-2 2 5 8-2 2 5 12H-6z");
        pen.block(BLUE, 6, 25, 26, 22, 7);
      },
    ];
    for (const [index, x] of along(length - 16, 46).entries()) {
      pen.at(x, 0, pen.jitter(10), () => tools[index % tools.length]?.());
    }
  }),
  strippedCar: vehicle((pen) => {
    for (const x of spread(2, 96)) pen.block(YELLOW, x, 0, 16, 102);
    pen.block("#a9583a", 0, 0, 192, 78, 24);
    carCabin(pen, "#8a8f96");
    pen.rect(BLACK, -68, 0, 44, 62, 8);
    pen.block(STEEL, -68, 0, 28, 46);
    for (const y of spread(4, 11)) pen.dot(RED, -68, y, 4);
    pen.drum("#383c44", 74, 14, 22);
    pen.drum(STEEL, 74, 14, 10);
  }),
  riotShields(pen) {
    for (const x of [-18, 16]) {
      pen.at(x, 0, x / 3, () => {
        pen.block(NAVY, 0, 0, 54, 88, 12);
        pen.rect("#a8d4e6", 0, -25, 36, 14, 4);
        pen.rect(WHITE, 0, 4, 52, 12);
        star(pen, YELLOW, 0, 27, 20);
      });
    }
  },
  prisonVan: vehicle((pen) => {
    van(pen, "#3d5788");
    pen.rect(PAPER, 52, 0, 54, 50, 3);
    for (const x of spread(5, 11)) pen.rect(BLACK, 52 + x, 0, 5, 50);
    star(pen, YELLOW, -4, 0, 44);
  }),
  generator: joining(3, (pen, length) => {
    pen.block(IRON, 0, 0, length - 2, 94);
    pen.block(YELLOW, 0, -2, Math.max(76, length - 190), 78, 8);
    bolt(pen, BLACK, 0, -2, 66);
    if (length === 100) return;
    const x = length / 2 - 48;
    pen.block("#c4733f", -x, 0, 76, 66, 16);
    for (const dx of spread(7, 9)) pen.rect(SHADE, dx - x, 0, 3, 64);
    pen.block(GREEN, x, 0, 76, 72, 6);
    for (const dx of spread(2, 34)) dial(pen, x + dx, -14, 13);
    pen.rod(RED, 7, `M${x - 22} 20h26v22h22`);
  }),
  satelliteDish(pen) {
    pen.block(IRON, 0, 0, 84, 84);
    pen.at(0, 0, -35, () => {
      pen.drum(WHITE, 0, 6, 47, 36);
      pen.dot("#aeb8c0", 0, 3, 36, 25);
      pen.rod(IRON, 3.5, "M-34 10 0-38l34 48M0 8v-46");
      pen.drum(RED, 0, -38, 7);
    });
  },
  airConditioner(pen) {
    pen.block("#b3bbc0", 0, 0, 92, 92, 5);
    pen.dot(BLACK, 0, 0, 38);
    pen.around(4, () => pen.fill(STEEL, "M0 0C-22-14-12-36 8-33 18-24 6-14 0 0"));
    for (const radius of [14, 26, 38]) pen.ring("#dde2e490", 1.6, 0, 0, radius);
  },
} satisfies Record<string, PropPainter>;
