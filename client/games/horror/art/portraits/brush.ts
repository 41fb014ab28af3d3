/*
 * A portrait is SVG markup on a square from (-50, 0) to (50, 100), so that x = 0 runs down the nose.
 * A torch lights it from the left.
 */

export const OUTLINE = "#140d14";
export const SHADOW = "#220a2c85";
export const TORCHLIGHT = "#ffd9a045";
const RIM = "#a8d4ff8c";

export function fill(path: string, colour: string): string {
  return `<path d="${path}" fill="${colour}"/>`;
}

export function stroke(path: string, weight = 1, colour = OUTLINE): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${weight}"/>`;
}

/** An outlined shape with no shading, for what is small. */
export function flat(path: string, colour: string): string {
  return fill(path, colour) + stroke(path, 0.9);
}

/** An outlined line, such as a strap or a leg. */
export function cord(path: string, weight: number, colour: string): string {
  return stroke(path, weight + 2) + stroke(path, weight, colour);
}

/** An outlined shape with `details` clipped to it. Its lit edge, shadow and rim are its own outline, shifted. */
export function solid(path: string, colour: string, details = ""): string {
  const edge = (shift: string, paint: string) =>
    moved(`translate(${shift})`, fill(`M-99-99H99V199H-99z${path}`, paint));
  const shading = edge("2.6 .6", TORCHLIGHT) + edge("-6.5 -1.5", SHADOW) + edge("-1.9 .5", RIM);
  return fill(path, colour) + clipped(path, details + shading) + stroke(path, 1.5);
}

export function clipped(path: string, markup: string): string {
  const id = `c${hashOf(path)}`;
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${markup}</g>`;
}

export function moved(transform: string, markup: string): string {
  return `<g transform="${transform}">${markup}</g>`;
}

export function flipped(markup: string): string {
  return moved("scale(-1 1)", markup);
}

/** What is drawn on the right, and its mirror image. */
export function pair(markup: string): string {
  return markup + flipped(markup);
}

/** Closes the right half of a path with its mirror image. It may hold absolute M, L, Q and C, with "x,y" points. */
export function symmetric(half: string): string {
  const segments = half.split(/(?=[LQC])/).map((segment) => ({
    command: segment.charAt(0),
    mirrored: segment
      .slice(1)
      .split(" ")
      .map((point) => (point.startsWith("-") ? point.slice(1) : `-${point}`)),
  }));
  const back = segments.map(({ command, mirrored }, index) => {
    const start = segments[index - 1]?.mirrored.at(-1);
    return start ? command + [start, ...mirrored.slice(0, -1)].reverse().join(" ") : "z";
  });
  return half + back.reverse().join("");
}

export function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
}

/** How bright a colour like "#3b92f7" looks, from 0 to 255. */
export function lumaOf(colour: string): number {
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5);
}
