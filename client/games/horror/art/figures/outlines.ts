/* Figures are modelled as polygons, in hundredths of a square, with their front towards negative y. */

import { times } from "../../../../../shared/util/collections.ts";
import { lerp } from "../../../../board/geometry.ts";

export type Vertex = readonly [x: number, y: number];
export type Outline = readonly Vertex[];

const OVAL_VERTICES = 24;
const CAP_VERTICES = 7;
const SMOOTHING_PASSES = 2;

function numbersIn(points: string): number[][] {
  return points.split(" ").map((point) => point.split(",").map(Number.parseFloat));
}

/** Reads points as SVG writes them: "0,-9 8,4 -8,4". */
export function corners(points: string): Outline {
  return numbersIn(points).map(([x = 0, y = 0]) => [x, y]);
}

/** Chaikin's corner cutting. An open line keeps its ends. */
function smoothed(points: readonly (readonly number[])[], isClosed: boolean) {
  let line = points;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    const cut = line.flatMap((from, index, all) => {
      const to = all[isClosed ? (index + 1) % all.length : index + 1];
      return to ? [0.25, 0.75].map((t) => from.map((value, axis) => lerp(value, to[axis] ?? value, t))) : [];
    });
    line = isClosed ? cut : [...line.slice(0, 1), ...cut, ...line.slice(-1)];
  }
  return line;
}

/** A rounded outline inside these points. One that ends in "!" stays sharp. */
export function curve(points: string): Outline {
  const doubled = numbersIn(points.replace(/(\S+)!/g, "$1 $1"));
  return smoothed(doubled, true).map(([x = 0, y = 0]) => [x, y]);
}

/** The points of a right half, followed by those of the left. */
export function mirrored(points: string): string {
  const right = points.split(" ");
  const left = right.filter((point) => !point.startsWith("0,")).map((point) => `-${point}`);
  return [...right, ...left.reverse()].join(" ");
}

export function oval(x: number, y: number, across: number, along = across): Outline {
  return ragged(x, y, across, along, OVAL_VERTICES, 0);
}

/** An oval whose every other vertex is drawn in by up to `depth` of its radius, unevenly. */
export function ragged(
  x: number,
  y: number,
  across: number,
  along: number,
  count: number,
  depth: number,
): Outline {
  return times(count, (index) => {
    const angle = (2 * Math.PI * index) / count;
    const reach = 1 - depth * (index % 2 ? 1 : 0.5 * Math.abs(Math.sin(index * index)));
    return [x + across * reach * Math.cos(angle), y + along * reach * Math.sin(angle)];
  });
}

/** A box with cut corners, by its centre. */
export function slab(x: number, y: number, width: number, length: number): Outline {
  const [across, along, cut] = [width / 2, length / 2, Math.min(width, length) / 7];
  const half: Outline = [
    [across - cut, -along],
    [across, cut - along],
    [across, along - cut],
    [across - cut, along],
  ];
  return [1, -1].flatMap((side) => half.map(([dx, dy]): Vertex => [x + side * dx, y + side * dy]));
}

/** A bent tube with round ends, through joints that are written "x,y,radius x,y,radius". */
export function limb(joints: string): Outline {
  return around(numbersIn(joints));
}

/** A limb through joints that are worked out. */
export function tube(joints: readonly Vertex[], radii: readonly number[], scale = 1): Outline {
  return around(joints.map((joint, index) => [...joint, scale * (radii[index] ?? 0)]));
}

function around(joints: readonly (readonly number[])[]): Outline {
  const line = smoothed(joints, false);
  return [line, line.toReversed()].flatMap((side) =>
    side.flatMap(([x = 0, y = 0, radius = 0], index) => {
      const [[fromX = x, fromY = y] = [], [toX = x, toY = y] = []] = [side[index - 1], side[index + 1]];
      const normal = Math.atan2(toY - fromY, toX - fromX) - Math.PI / 2;
      return times(index === side.length - 1 ? CAP_VERTICES : 1, (step): Vertex => {
        const angle = normal + (Math.PI * step) / CAP_VERTICES;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      });
    }),
  );
}
