import type { Floor } from "../../../../../shared/games/horror/content/looks.ts";
import type { Painter } from "./props/painter.ts";
import { along, type Pen } from "./props/pen.ts";

function tint(pen: Pen, strength: number): string {
  return `rgb(255 255 255 / ${pen.random() * strength})`;
}

function cells(side: number, pitch: number, draw: (x: number, y: number, isOdd: boolean) => void): void {
  const middles = along(side, pitch);
  for (const [row, y] of middles.entries()) {
    for (const [column, x] of middles.entries()) draw(x, y, (row + column) % 2 === 1);
  }
}

function speckle(pen: Pen, side: number, count: number, radius: number): void {
  for (let speck = 0; speck < count; speck++) {
    const [x, y] = [pen.jitter(side / 2), pen.jitter(side / 2)];
    pen.dot(speck % 2 ? "#ffffff10" : "#00000020", x, y, radius * (0.4 + pen.random()));
  }
}

/** Planks or bricks, in staggered rows. */
function courses(pen: Pen, side: number, length: number, height: number): void {
  for (const [row, y] of along(side, height).entries()) {
    for (let x = -side / 2 - ((row * 0.5 + (row % 3) * 0.1) % 1) * length; x < side / 2; x += length) {
      pen.rect(tint(pen, 0.06), x + length / 2, y, length, height);
      pen.line("#00000028", 1.4, `M${x} ${y - height / 2}v${height}h${length}`);
    }
  }
}

/** Each paints a whole tile's pattern over the room's colour. Joints are fainter than the grid of squares. */
export const FLOORS: Record<Floor, Painter> = {
  chequer(pen, side) {
    cells(side, 50, (x, y, isOdd) => pen.rect(isOdd ? "#0000001c" : tint(pen, 0.05), x, y, 50, 50));
    speckle(pen, side, 300, 0.9);
  },
  ceramic(pen, side) {
    cells(side, 25, (x, y) =>
      pen.rect(`rgb(255 255 255 / ${0.03 + pen.random() * 0.035})`, x, y, 23.4, 23.4),
    );
  },
  boards: (pen, side) => courses(pen, side, 130, 20),
  carpet(pen, side) {
    speckle(pen, side, 700, 0.9);
    cells(side, 25, (x, y, isOdd) => isOdd && pen.fill("#ffffff0b", `M${x} ${y - 6}l6 6-6 6-6-6z`));
  },
  concrete(pen, side) {
    cells(side, 100, (x, y) => pen.rect(tint(pen, 0.04), x, y, 100, 100));
    speckle(pen, side, 600, 1.2);
    pen.scatter(4, side, side, () => pen.line("#00000038", 1.4, "M-40-8l22 9 14-6 20 14 26 2M-4-5l6-18"));
  },
  wetBrick: (pen, side) => courses(pen, side, 40, 20),
  ballast(pen, side) {
    speckle(pen, side, 900, 2.6);
  },
  treadPlate(pen, side) {
    let ribs = "";
    cells(side, 20, (x, y, isOdd) => {
      ribs += isOdd ? `M${x - 4} ${y - 4}l8 8` : `M${x + 4} ${y - 4}l-8 8`;
    });
    pen.line("#ffffff10", 2.6, ribs);
  },
};
