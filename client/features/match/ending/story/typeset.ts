import { withSave } from "../../../../board/canvas/draw.ts";
import type { Context } from "../../../../board/canvas/sprite.ts";
import type { Point } from "../../../../board/geometry.ts";

export const FONTS = {
  display: (size: number) => `600 ${size}px "Barlow Condensed", sans-serif`,
  text: (size: number) => `400 ${size}px Barlow, sans-serif`,
};

interface TextBox extends Point {
  readonly width: number;
  readonly size: number;
  readonly colour: string;
  readonly font?: keyof typeof FONTS;
  /** The most lines. What does not fit ends in an ellipsis. */
  readonly lines?: number;
  /** The size that it may shrink to, so that all of it fits. */
  readonly least?: number;
}

const LEADING = 1.25;

function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Breaks between words, and inside a word that is longer than a line. */
export function wrap(text: string, most: number, fits: (line: string) => boolean): string[] {
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trim()) ? word : lettersOf(word)));
  const lines = [""];
  for (const piece of pieces) {
    const line = lines.pop() ?? "";
    lines.push(...(line === "" || fits((line + piece).trim()) ? [line + piece] : [line, piece]));
  }
  if (lines.length <= most) return lines.map((line) => line.trim());
  const letters = lettersOf(lines.slice(most - 1).join(""));
  const shortened = () => `${letters.join("").trim()}…`;
  while (letters.length > 0 && !fits(shortened())) letters.pop();
  return [...lines.slice(0, most - 1).map((line) => line.trim()), shortened()];
}

/** Writes from a top left corner, clipped to its box, which stacked accents would leave. Returns the size that it took. */
export function write(ctx: Context, text: string, box: TextBox) {
  const { x, y, width, colour, font = "display", lines: most = 1, least = box.size } = box;
  const fits = (line: string) => ctx.measureText(line).width <= width;
  let size = box.size + 1;
  do ctx.font = FONTS[font](--size);
  while (size > least && wrap(text, most + 1, fits).length > most);

  const lines = wrap(text, most, fits);
  const height = lines.length * size * LEADING;
  withSave(ctx, () => {
    ctx.beginPath();
    ctx.rect(x, y, width, height);
    ctx.clip();
    ctx.fillStyle = colour;
    for (const [index, line] of lines.entries()) ctx.fillText(line, x, y + size * (1 + index * LEADING));
  });
  return { width: Math.max(...lines.map((line) => ctx.measureText(line).width)), height };
}
