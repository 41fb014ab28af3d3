import { oval } from "../../../../board/canvas/draw.ts";

/** `cloth` is the team's colour and `lining` a darker shade of it. */
export type Material =
  | "cloth"
  | "lining"
  | "skin"
  | "leather"
  | "iron"
  | "steel"
  | "brass"
  | "bone"
  | "flesh"
  | "ink"
  | "lamp"
  | "warp"
  | "venom";

/** An SVG path, filled, or with a width stroked as a limb. */
export type Part = readonly [material: Material, path: string, width?: number];

/** A figure that faces right, in hundredths of a board unit from the point between its feet. */
export interface Pose {
  /** From back to front. */
  readonly parts: readonly Part[];
  /** Where it wears its team's emblem. */
  readonly emblem?: readonly [x: number, y: number, size: number];
}

/** `toe` is 1 for a boot that points right, and -1 for one that points left. */
export function boot(material: Material, x: number, toe: 1 | -1, width = 13): Part {
  const heel = x - (toe * width) / 2;
  return [material, `M${heel} -19h${toe * width}v9q${toe * 9} 2 ${toe * 9} 10H${heel}Z`];
}

export function hand(material: Material, x: number, y: number, size = 5): Part {
  return [material, oval(x, y, size)];
}

/** A bare head with a scowl. */
export function head(x: number, y: number): Part[] {
  return [
    ["skin", `M${x - 11} ${y - 2}a11 11 0 0 1 22 0q0 10 -8 14h-4q-10 -4 -10 -14Z`],
    ["ink", `M${x - 6} ${y - 3}l6 2v2.5l-5 -1ZM${x + 9} ${y - 3}l-6 2v2.5l5 -1Z`],
  ];
}
