import type { Content } from "../../../../shared/games/horror/content/types.ts";
import {
  edgeKey,
  edgeOf,
  neighbour,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
} from "../../../../shared/games/horror/state/geometry.ts";
import { cardOf, type Plan, planOf, TILE_SIZE } from "../../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { aside, box, disc, frame, lettering, shadowed } from "../../../board/canvas/draw.ts";
import { ACCENT, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Pen, Sprite } from "../../../board/canvas/sprite.ts";
import { centreOf, lerpPoint } from "../../../board/geometry.ts";
import { cellBounds, edgeCentre } from "../layout.ts";
import { decorOf } from "./decor.ts";
import { WALL_THICKNESS } from "./doors.ts";
import { FLOORS, type Scatter, scatterFor } from "./floors.ts";
import { FURNITURE, sheet } from "./furniture.ts";
import { BLOOD } from "./palette.ts";

const TEXTURE_PIXELS = 1024;
/** Over every floor, so that the torch has something to light. */
const DUSK = "#0409142e";
/** The most squares that a room's name may run across. */
const NAME_SQUARES = 3;

/** Under a tile that floats: its place, outlined, and its shadow. */
export const TILE_SHADOW: Art = {
  key: "tile-shadow",
  width: TILE_SIZE + 1,
  height: TILE_SIZE + 1,
  density: 64,
  paint(pen) {
    const place = [-TILE_SIZE / 2, -TILE_SIZE / 2, TILE_SIZE, TILE_SIZE] as const;
    box(pen, `${ACCENT}38`, place);
    shadowed(pen, 0.25, 0.16, () => box(pen, NIGHT, [-2.2, -2.2, 4.4, 4.4]));
    pen.setLineDash([0.2, 0.14]);
    frame(pen, ACCENT, 0.05, place);
  },
};

/** All of a tile that never changes, in one texture: floor, stains, name, furniture and the walls' shadows. */
export function roomSprite(content: Content, tile: Tile): Sprite {
  const middle = centreOf(cellBounds(tile.cell));
  const paint = (pen: Pen) => {
    const plan = planOf(content, tile);
    const scatter = scatterFor(tile.card);
    pen.translate(-middle.x, -middle.y);
    paintFloor(pen, tile, plan, scatter);
    paintLitter(pen, plan, scatter);
    paintName(pen, cardOf(content, tile.card).name, plan, middle);
    paintWallShadows(pen, plan);
    paintFurniture(pen, plan, scatter);
  };
  const key = `room:${tile.card}:${tile.turns}`;
  const density = TEXTURE_PIXELS / TILE_SIZE;
  return { ...middle, art: { key, width: TILE_SIZE, height: TILE_SIZE, density, fleeting: true, paint } };
}

function on(pen: Pen, { x, y }: Square, draw: () => void): void {
  aside(pen, () => {
    pen.translate(x, y);
    draw();
  });
}

function paintFloor(pen: Pen, tile: Tile, plan: Plan, scatter: Scatter): void {
  const [floor, colour] = decorOf(tile.card);
  const { x, y, width, height } = cellBounds(tile.cell);
  box(pen, colour, [x, y, width, height]);
  box(pen, DUSK, [x, y, width, height]);
  for (const square of [...plan.floor, ...plan.solid]) {
    on(pen, square, () => {
      FLOORS[floor](pen, scatter);
      frame(pen, "#00000070", 0.028, [-0.5, -0.5, 1, 1]);
    });
  }
  for (const square of plan.solid) on(pen, square, () => box(pen, "#00000060", [-0.5, -0.5, 1, 1]));
}

/** Blood marks the spawn squares. */
function paintLitter(pen: Pen, plan: Plan, scatter: Scatter): void {
  const near = (spread: number) => (scatter() - 0.5) * spread;
  for (const square of plan.spawns) {
    on(pen, square, () => {
      for (let drop = 0; drop < 22; drop++) {
        const spread = 0.2 + drop * 0.028;
        disc(pen, `${BLOOD}70`, near(spread), near(spread), 0.012 + 0.13 * 0.82 ** drop);
      }
    });
  }
  for (const square of plan.floor.filter(() => scatter() < 0.14)) {
    on(pen, square, () => {
      pen.globalAlpha = 0.3;
      sheet(pen, near(0.5), near(0.5), near(3));
    });
  }
}

/** Stencilled on the longest clear stretch of floor, away from the middle row where the traffic is. */
function paintName(pen: Pen, name: string, plan: Plan, middle: Square): void {
  const taken = new Set([...plan.searches, ...plan.starts, plan.keyCard ?? []].flat().map(squareKey));
  const clear = new Set(plan.floor.map(squareKey).filter((key) => !taken.has(key)));
  const walls = new Set(plan.walls.map(edgeKey));
  const stretches = plan.floor.flatMap((from) => {
    const found = [];
    for (let to = from; clear.has(squareKey(to)) && found.length < NAME_SQUARES; to = neighbour(to, "E")) {
      found.push({ ...lerpPoint(from, to, 0.5), length: found.length + 1 });
      if (walls.has(edgeKey(edgeOf(to, "E")))) break;
    }
    return found;
  });
  const best = minBy(
    stretches,
    ({ x, y, length }) => Math.abs(x - middle.x) + Math.abs(y - middle.y - 1.2) - 9 * length,
  );
  // A little high, to clear the costs in the corners of the squares.
  if (best)
    on(pen, { x: best.x, y: best.y - 0.12 }, () =>
      lettering(pen, "#ffffff70", name.toUpperCase(), 0.4, best.length - 0.3),
    );
}

function paintWallShadows(pen: Pen, plan: Plan): void {
  for (const wall of plan.walls) {
    const { x, y } = edgeCentre(wall);
    const [across, down] = wall.side === "S" ? [0.5, WALL_THICKNESS / 2] : [WALL_THICKNESS / 2, 0.5];
    shadowed(pen, 0.3, 0.09, () => box(pen, NIGHT, [x - across, y - down, 2 * across, 2 * down]));
  }
}

function paintFurniture(pen: Pen, plan: Plan, scatter: Scatter): void {
  const walls = new Set(plan.walls.map(edgeKey));
  const cars = plan.solid.filter(({ furniture }) => furniture === "car");
  const isCar = (square: Square) => cars.some((car) => sameSquare(car, square));
  for (const piece of plan.solid) {
    // Two squares of car side by side are one car, drawn from its north or west end.
    const joined = isCar(piece) ? SIDES.find((side) => isCar(neighbour(piece, side))) : undefined;
    if (joined === "N" || joined === "W") continue;
    const back = joined ?? SIDES.find((side) => walls.has(edgeKey(edgeOf(piece, side)))) ?? "N";
    on(pen, joined ? lerpPoint(piece, neighbour(piece, joined), 0.5) : piece, () => {
      pen.rotate((SIDES.indexOf(back) * Math.PI) / 2);
      pen.scale(0.92, 0.92);
      FURNITURE[piece.furniture](pen, scatter, joined ? 2 : 1);
    });
  }
}
