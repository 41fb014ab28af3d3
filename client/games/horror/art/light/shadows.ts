import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import type { Square } from "../../../../../shared/games/horror/state/geometry.ts";
import { type Point, smoothstep } from "../../../../board/geometry.ts";
import { squaresOf } from "../../layout.ts";
import type { Occluder } from "./barriers.ts";
import type { Field, Sampling } from "./field.ts";
import { aimOf, emitterOf, type Light } from "./lights.ts";

/** The width of a shadow's soft edge where it is cast, and what that gains with each square, in squares. */
const PENUMBRA = { least: 0.09, growth: 0.075 };

/** A line through a light. A point's signed distance from it is its dot product with this normal. */
type Ray = Point;

/** What lies behind an occluder and between the rays through its ends, measured from the light. */
interface Shadow {
  /** A point's dot product with this is 1 on the occluder's line, and 2 twice as far from the light. */
  readonly depth: Point;
  readonly rays: readonly [Ray, Ray];
}

function shadowsFrom(light: Point, occluders: readonly Occluder[]): Shadow[] {
  return occluders.flatMap(({ axis, sign, at, from, to }) => {
    const gap = (at - light[axis]) * sign;
    if (gap <= 0) return [];
    const vector = (ahead: number, aside: number) =>
      axis === "x" ? { x: ahead * sign, y: aside } : { x: aside, y: ahead * sign };
    const rayThrough = (end: number, inward: number) => {
      const aside = end - light[axis === "x" ? "y" : "x"];
      const scale = inward / Math.hypot(gap, aside);
      return vector(-aside * scale, gap * scale);
    };
    return { depth: vector(1 / gap, 0), rays: [rayThrough(from, 1), rayThrough(to, -1)] };
  });
}

/** How far the middle of a square, at `x` and `y` from the light, is inside a ray, less or more its half width. */
function spanInside(ray: Ray, x: number, y: number, extreme: -1 | 1): number {
  return ray.x * x + ray.y * y + (extreme * (Math.abs(ray.x) + Math.abs(ray.y))) / 2;
}

/** The shadows whose edges cross a square, or undefined if one covers it. */
function edgesOver(shadows: readonly Shadow[], x: number, y: number): Shadow[] | undefined {
  const widest = PENUMBRA.least + PENUMBRA.growth * (Math.hypot(x, y) + 1);
  const edges: Shadow[] = [];
  for (const shadow of shadows) {
    // Occluders lie on the grid's lines, so a square is wholly before one or wholly behind it.
    if (shadow.depth.x * x + shadow.depth.y * y < 1) continue;
    if (shadow.rays.every((ray) => spanInside(ray, x, y, -1) >= 0)) return undefined;
    if (shadow.rays.every((ray) => spanInside(ray, x, y, 1) > -widest)) edges.push(shadow);
  }
  return edges;
}

/** The soft edge lies outside the true shadow, since the rules stop a line that grazes a corner. */
function visibility(edges: readonly Shadow[], x: number, y: number, distance: number): number {
  let least = 1;
  for (const { depth, rays } of edges) {
    const outside = -Math.min(rays[0].x * x + rays[0].y * y, rays[1].x * x + rays[1].y * y);
    const thrown = distance * (1 - 1 / (depth.x * x + depth.y * y));
    least = Math.min(least, outside / (PENUMBRA.least + PENUMBRA.growth * thrown));
  }
  return smoothstep(0, 1, least);
}

/** The intensity of one light all over a room, with the shadows that these occluders cast. */
export function castLight(
  light: Light,
  cell: Cell,
  occluders: readonly Occluder[],
  sampling: Sampling,
): Field {
  const { density, span } = sampling;
  const { intensity, isOverhead } = emitterOf(light);
  const shadows = isOverhead ? [] : shadowsFrom(light, occluders);
  const aim = aimOf(light);
  const field = sampling.newField();
  const shine = (square: Square, edges: readonly Shadow[]) => {
    const first = sampling.firstSampleOf(cell, square);
    for (let row = 0; row < density; row++) {
      const y = square.y - light.y + sampling.offsetOf(row);
      for (let column = 0; column < density; column++) {
        const x = square.x - light.x + sampling.offsetOf(column);
        const distance = Math.sqrt(x * x + y * y);
        const level = intensity(distance, (x * aim.x + y * aim.y) / (distance || 1));
        if (level > 0) field[first + row * span + column] = level * visibility(edges, x, y, distance);
      }
    }
  };
  for (const square of squaresOf(cell)) {
    const edges = edgesOver(shadows, square.x - light.x, square.y - light.y);
    if (edges) shine(square, edges);
  }
  return field;
}
