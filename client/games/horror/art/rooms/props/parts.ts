import { along, type Pen, spread } from "./pen.ts";

/* The materials and the small parts that props share. */

export const BLACK = "#14171d";
export const IRON = "#454e5c";
export const STEEL = "#97a2b0";
export const WHITE = "#c9cfd2";
export const PAPER = "#d8d2bf";
export const WOOD = "#94683f";
export const DARK_WOOD = "#5a3a24";
export const BRASS = "#d4ab4c";
export const RED = "#c4423a";
export const YELLOW = "#e2bb3c";
export const GREEN = "#55b378";
export const BLUE = "#4579bd";
export const NAVY = "#2b4272";
export const OLIVE = "#66733f";
export const GLASS = "#86c5dc";
export const SKIN = "#d2a98a";
export const GORE = "#86151f";
export const SHADE = "#00000050";

export function sheet(pen: Pen, x: number, y: number, degrees: number): void {
  pen.at(x, y, degrees, () => {
    pen.rect(PAPER, 0, 0, 17, 23);
    pen.line(SHADE, 1.4, "M-5-6h10M-5-1h10M-5 4h7");
  });
}

export function bloodstain(pen: Pen): void {
  pen.fill("#7a121c78", "M-17-3q-3-13 9-11 8-7 13 2 14-1 11 9 6 9-6 12-4 10-13 3Q-19 12-17-3");
  pen.scatter(9, 62, 48, (drop) => pen.dot("#7a121c78", 0, 0, 4.5 - drop * 0.35, 3 - drop * 0.2));
}

export function cross(pen: Pen, colour: string, x: number, y: number, size: number): void {
  pen.at(x, y, 0, () => pen.fill(colour, "M-1-3h2v2h2v2H1v2h-2V1h-2v-2h2z"), size / 6);
}

export function star(pen: Pen, colour: string, x: number, y: number, size: number): void {
  pen.at(
    x,
    y,
    0,
    () => pen.fill(colour, "M0-50l12 34h36L19 6l11 35L0 20l-30 21 11-35-29-22h36z"),
    size / 100,
  );
}

export function bolt(pen: Pen, colour: string, x: number, y: number, size: number): void {
  pen.at(x, y, 0, () => pen.fill(colour, "M14-50-26 8h22l-10 42 40-60H4z"), size / 100);
}

/** With its back to the north, unless it is turned. */
export function chair(pen: Pen, colour: string, x: number, y: number, degrees = 0): void {
  pen.at(x, y, degrees, () => {
    pen.block(colour, 0, 2, 32, 30, 8);
    pen.block(colour, 0, -13, 36, 9, 4);
  });
}

/** A screen is tipped back, so that its picture shows from above. */
export function screen(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.block(BLACK, x, y, width, height);
  pen.rect(colour, x, y, width - 7, height - 7, 2);
}

export function dial(pen: Pen, x: number, y: number, radius: number): void {
  pen.drum(WHITE, x, y, radius);
  pen.at(x, y, pen.jitter(70), () => pen.line(RED, 2.4, `M0 0v${2 - radius}`));
}

export function lamps(pen: Pen, x: number, y: number, count: number, pitch = 10): void {
  for (const dx of spread(count, pitch)) pen.dot(pen.pick([GREEN, GREEN, YELLOW, RED]), x + dx, y, 3.2);
}

export function valve(pen: Pen, x: number, y: number, radius: number): void {
  const arc = `a${radius} ${radius} 0 0 0`;
  pen.rod(
    RED,
    5,
    `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0h${2 * radius}M${x} ${y - radius}v${2 * radius}`,
  );
}

export function mug(pen: Pen, x: number, y: number): void {
  pen.drum(WHITE, x, y, 7);
  pen.dot(DARK_WOOD, x, y, 4.5);
}

export function telephone(pen: Pen, colour: string, x: number, y: number): void {
  pen.block(colour, x, y + 3, 24, 22, 6);
  pen.ring(WHITE, 3, x, y + 6, 5);
  pen.solid(colour, `M${x - 18} ${y - 1}v-6q18-11 36 0v6h-9v-4h-18v4z`);
}

export function cuffs(pen: Pen, colour: string): void {
  for (const x of spread(2, 54)) pen.ring(colour, 7, x, 0, 17);
  for (const x of spread(2, 10)) pen.frame(colour, 3, x, 0, 12, 8, 4);
}

/** A made bed, with its head to the north. */
export function bed(pen: Pen, blanket: string, frame = STEEL): void {
  pen.block(frame, 0, 0, 68, 96, 6);
  pen.rect(WHITE, 0, 0, 58, 86, 5);
  pen.block("#f2f4f4", 0, -31, 40, 18, 8);
  pen.block(blanket, 0, 15, 60, 56, 4);
  pen.rect(WHITE, 0, -9, 60, 8, 2);
}

/** A human outline with its head to the north, one square tall. */
export const BODY =
  "M0-46a9 9 0 0 1 5 17q13 1 15 9l4 25-6 1-5-21v22l1 38H4L0 12l-4 33h-10l1-38v-22l-5 21-6-1 4-25q2-8 15-9a9 9 0 0 1 5-17z";

/** A car's shell on its wheels, two squares long and heading west. */
export function carBody(pen: Pen, colour: string): void {
  for (const x of spread(2, 112)) pen.block(BLACK, x, 0, 34, 94, 6);
  pen.block(colour, 0, 0, 192, 82, 24);
  for (const y of spread(2, 50)) {
    pen.dot("#f6e7ac", -89, y, 4, 9);
    pen.dot(RED, 91, y, 3, 8);
  }
}

export function carCabin(pen: Pen, roof: string): void {
  pen.solid("#4f87a3", "M-38-33Q-52 0-38 33H58Q68 0 58-33z");
  pen.block(roof, 12, 0, 62, 56, 9);
}

/** A van's cab and box, with its lights. */
export function van(pen: Pen, colour: string): void {
  carBody(pen, colour);
  pen.solid("#4f87a3", "M-66-33Q-78 0-66 33h22v-66z");
  pen.block(colour, 24, 0, 142, 84, 7);
  pen.block(RED, -38, -17, 11, 30);
  pen.block("#4d9bff", -38, 17, 11, 30);
}

/** Yellow and black stripes, along a line from west to east. */
export function hazardStripe(pen: Pen, y: number, length: number, height: number): void {
  pen.rect(YELLOW, 0, y, length, height);
  for (const x of along(length - 8, 32)) pen.fill(BLACK, `M${x - 4} ${y - height / 2}h16l-8 ${height}h-16z`);
}

export const FLAME = "M2-34C4-14 26-8 24 12 22 40-26 40-25 10q0-12 9-20 0 10 6 11Q-14-20 2-34";
