import { joining, type PropPainter, vehicle } from "../painter.ts";
import {
  BLACK,
  BLUE,
  BRASS,
  cross,
  DARK_WOOD,
  GLASS,
  GREEN,
  IRON,
  RED,
  SHADE,
  STEEL,
  screen,
  sheet,
  telephone,
  van,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts.ts";
import { along, spread } from "../pen.ts";

const PILLS = [RED, BLUE, YELLOW, GREEN];

export const EQUIPMENT = {
  ambulance: vehicle((pen) => {
    van(pen, WHITE);
    for (const y of spread(2, 72)) pen.rect(RED, 30, y, 124, 7);
    cross(pen, RED, 32, 0, 54);
  }),
  nursesDesk(pen) {
    pen.block("#7fb8ae", 0, 0, 96, 84, 16);
    pen.block(WOOD, -20, 2, 36, 52);
    pen.at(-20, 4, 0, () => sheet(pen, 0, 0, 0), 1.7);
    pen.block(STEEL, -20, -22, 16, 8);
    telephone(pen, WHITE, 24, -18);
    pen.rod(BLACK, 3, "M12 6c0 22 20 22 20 0M22 23q0 12 12 8");
    pen.drum(WHITE, 37, 29, 5);
  },
  flowers(pen) {
    pen.drum(WOOD, 0, 0, 45);
    pen.around(6, () => pen.solid(GREEN, "M0 0Q-14-20 0-40 14-20 0 0"));
    pen.around(3, (bloom) =>
      pen.at(0, -17, 0, () => {
        pen.around(5, () => pen.dot(bloom ? "#f08cb4" : WHITE, 0, -9, 6.5));
        pen.dot(YELLOW, 0, 0, 5);
      }),
    );
  },
  freezer: joining(2, (pen, length) => {
    pen.block(WHITE, 0, 0, length - 4, 90, 8);
    pen.rect("#7cc0e4", 0, 0, length - 20, 72, 4);
    for (const x of along(length - 26, 36)) {
      pen.block("#eef6fa", x, 6, 29, 46, 4);
      pen.rect(pen.pick(["#4579bd", "#55b378", "#e2bb3c"]), x, -10, 29, 10);
      pen.at(x, 12, 0, () => pen.around(6, () => pen.line("#4579bd", 2.5, "M0 0v-10")));
    }
    for (const x of along(length - 20, 13))
      pen.fill("#ffffff", `M${x - 7} -37l7 ${14 + pen.jitter(7)}L${x + 7} -37`);
  }),
  windsock(pen) {
    pen.block(IRON, 0, 0, 86, 86);
    pen.at(0, 0, -35, () => {
      pen.solid("#f07430", "M-36-20 50-8V8l-86 12z");
      pen.fill(WHITE, "M-19-17 -2-15v30l-17 2zM16-12l17 2v20l-17 2z");
      pen.drum(STEEL, -42, 0, 7);
    });
  },
  toyTable(pen) {
    pen.drum("#ecdcae", 0, 0, 46);
    pen.around(4, (index) => {
      pen.at(0, -22, pen.jitter(25), () => pen.block(PILLS[index] ?? RED, 0, 0, 24, 24));
      pen.dot(WHITE, 0, -22, 5);
    });
  },
  heartMonitor(pen) {
    pen.block(WHITE, 0, 0, 94, 88, 8);
    screen(pen, "#08201a", 0, -6, 82, 62);
    pen.line("#5dffa0", 4, "M-34-2h16l7-24 12 42 8-24 4 6h21");
    for (const x of spread(3, 18)) pen.dot(x ? IRON : RED, x, 34, 4.5);
  },
  lightBox(pen) {
    pen.block(WHITE, 0, 0, 94, 92);
    pen.rect("#0e2140", 0, 0, 80, 78);
    pen.line("#d4f0ff", 5, "M0-32v64");
    for (const y of [-22, -8, 6, 20]) pen.line("#d4f0ff", 4, `M-28 ${y + 9}q4-16 28-9 24-7 28 9`);
  },
  washingMachine(pen) {
    pen.block(WHITE, 0, 0, 90, 94, 7);
    pen.rect(STEEL, -18, -36, 34, 8, 2);
    for (const x of [16, 31]) pen.dot(IRON, x, -36, 5);
    pen.drum(STEEL, 0, 9, 32);
    pen.dot("#23405e", 0, 9, 24);
    pen.fill("#6cb8e8", "M-24 9q12-12 24 0t24 0a24 24 0 0 1-48 0");
  },
  linenCart(pen) {
    pen.block("#5a80b4", 0, 0, 90, 80, 12);
    pen.rect(BLACK, 0, 0, 76, 66, 8);
    pen.scatter(7, 40, 30, () =>
      pen.solid(pen.pick([WHITE, WHITE, "#9fd4c6"]), "M-22-4q6-16 22-10t22 10Q16 18 0 12T-22-4"),
    );
  },
  instruments(pen) {
    pen.block(STEEL, 0, 0, 94, 88, 9);
    pen.rect("#2c7a6c", 0, 0, 80, 74, 4);
    pen.solid(WHITE, "M-29 30V-8q-2-16 8-24v62z");
    pen.rod(WHITE, 3.5, "M-4 16a6 6 0 1 0 .1 0L12-30M12 16a6 6 0 1 0 .1 0L-4-30M29 28v-56");
  },
  pillShelves: joining(5, (pen, length) => {
    pen.block(WHITE, 0, 0, length - 4, 90);
    for (const y of spread(2, 42)) {
      for (const x of along(length - 14, 28)) {
        pen.block("#d98630", x, y + 3, 20, 28);
        pen.block(IRON, x, y - 13, 22, 7, 1);
        pen.rect(WHITE, x, y + 4, 20, 10);
      }
    }
  }),
  pharmacyCounter: joining(5, (pen, length) => {
    pen.block(WHITE, 0, 0, length - 4, 84, 12);
    cross(pen, "#22a858", 0, 0, 66);
    if (length === 100) return;
    const x = length / 2 - 46;
    pen.block(STEEL, -x, 0, 56, 60);
    for (const dx of spread(3, 17)) for (const y of spread(3, 18)) pen.drum(WHITE, dx - x, y, 5.5);
    pen.rod(WOOD, 9, `M${x} 0l24-28`);
    pen.solid(GLASS, `M${x - 30} -8h60q0 26-16 30l4 8h-36l4-8q-16-4-16-30z`);
  }),
  altar(pen) {
    pen.block(WHITE, 0, 0, 98, 86);
    pen.rect("#63308a", 0, 0, 52, 86);
    pen.solid(BRASS, "M-5-34H5v16h16v10H5v42H-5V-8h-16v-10h16z");
    for (const x of spread(2, 74)) {
      pen.drum(BRASS, x, 0, 8);
      pen.glow("#ffb030", x, 0, 20, "ff");
    }
  },
  pew: joining(5, (pen, length) => {
    pen.block(WOOD, 0, 4, length - 12, 56);
    pen.rect("#8c2f3c", 0, 8, length - 30, 34, 6);
    pen.block(DARK_WOOD, 0, -27, length - 10, 17);
    for (const x of spread(2, length - 14)) pen.block(DARK_WOOD, x, 0, 11, 76, 5);
    pen.block(BLACK, length / 8, 8, 18, 24, 1);
    cross(pen, BRASS, length / 8, 7, 11);
  }),
  oxygenTanks(pen) {
    for (const x of spread(3, 31)) {
      pen.block(BRASS, x, -40, 12, 12);
      pen.block("#3f9a68", x, 7, 27, 80, 12);
      pen.rect(WHITE, x, -14, 26, 12);
    }
    pen.rect(SHADE, 0, 20, 94, 6);
  },
} satisfies Record<string, PropPainter>;
