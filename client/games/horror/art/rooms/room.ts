import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import type { Content } from "../../../../../shared/games/horror/content/content.ts";
import { type Edge, SIDES } from "../../../../../shared/games/horror/state/geometry.ts";
import { cardOf, type Plan, TILE_SIZE } from "../../../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../../../shared/games/horror/state/table.ts";
import { box, frame, shadowed, withSave } from "../../../../board/canvas/draw.ts";
import { ACCENT, NIGHT } from "../../../../board/canvas/palette.ts";
import type { Art, Context, Sprite } from "../../../../board/canvas/sprite.ts";
import { centreOf, type Rect } from "../../../../board/geometry.ts";
import { furnish, lookOf, printedPlanOf, wallsShown } from "../../furnishing.ts";
import { cellBounds, edgeCentre } from "../../layout.ts";
import { seededRandom } from "../random.ts";
import { FLOORS } from "./floors.ts";
import { type PropLibrary, propLibrary, setsNamedBy } from "./props/load.ts";
import type { Painter } from "./props/painter.ts";
import { bloodstain } from "./props/parts.ts";
import { along, Pen, SQUARE } from "./props/pen.ts";
import { type Piece, piecesOf } from "./props/pieces.ts";
import { WALL_THICKNESS } from "./walls.ts";
import { finishOf } from "./wear.ts";

type Look = TileCard["look"];

const TEXTURE_PIXELS = 1024;
const SIDE = TILE_SIZE * SQUARE;
/** Decals sink into the floor, so that they look flat and stay quieter than what stands on them. */
const DECAL_ALPHA = 0.54;
const SCUFFS = 260;
const LITTER = { share: 0.14, alpha: 0.2 };
/** Keeps a prop clear of the walls beside it. */
const PROP_INSET = 7;

/** Under a tile that floats: its place, outlined, and its shadow. */
export const TILE_SHADOW: Art = {
  key: "tile-shadow",
  width: TILE_SIZE + 1,
  height: TILE_SIZE + 1,
  density: 64,
  paint(ctx) {
    const place = [-TILE_SIZE / 2, -TILE_SIZE / 2, TILE_SIZE, TILE_SIZE] as const;
    box(ctx, `${ACCENT}38`, place);
    shadowed(ctx, 0.25, 0.16, () => box(ctx, NIGHT, [-2.2, -2.2, 4.4, 4.4]));
    ctx.setLineDash([0.2, 0.14]);
    frame(ctx, ACCENT, 0.05, place);
  },
};

/**
 * All of a tile that never changes, in one texture. Until `loadProps` has settled, a solid square whose prop is on its
 * way shows only its footing.
 */
export function roomSprite(content: Pick<Content, "tiles">, tile: Tile): Sprite {
  const library = propLibrary.value;
  const card = cardOf(content, tile.card);
  const look = lookOf(content, tile);
  const outcomes = setsNamedBy([{ look }]).map((set) => library.outcomes[set]);
  const paint = (ctx: Context) => {
    const plan = printedPlanOf(content, tile);
    const pen = new Pen(ctx, seededRandom(card.name));
    const props = outcomes.includes("failed") ? undefined : look.props;
    const pieces = piecesOf(plan, furnish(plan, props), (prop) => library.props[prop]?.span);
    ctx.rotate((tile.turns * Math.PI) / 2);
    pen.scale(1 / SQUARE);
    pen.rect(look.colour, 0, 0, SIDE, SIDE);
    paintDecals(ctx, pen, look, library);
    paintSurface(pen, look);
    paintWear(ctx, pen, look, plan);
    paintWallFeet(ctx, look, wallsShown(plan, tile));
    paintProps(ctx, pen, pieces, library);
    paintGrime(pen, look);
  };
  const key = `room:${JSON.stringify([card.name, card.plan, look, tile.turns, tile.isCollapsed, outcomes])}`;
  const density = TEXTURE_PIXELS / TILE_SIZE;
  return {
    ...centreOf(cellBounds(tile.cell)),
    art: { key, width: TILE_SIZE, height: TILE_SIZE, density, transient: true, paint },
  };
}

/** From a printed plan's squares to a pen's units about the tile's middle. */
function toPen(coordinate: number): number {
  return (coordinate - (TILE_SIZE - 1) / 2) * SQUARE;
}

/** Runs a painter over a rectangle of squares, turned by `quarters`. */
function paintOver(pen: Pen, { x, y, width, height }: Rect, quarters: number, paint: Painter): void {
  const [length, depth] = quarters % 2 ? [height, width] : [width, height];
  pen.at(toPen(x + (width - 1) / 2), toPen(y + (height - 1) / 2), 90 * quarters, () =>
    paint(pen, length * SQUARE, depth * SQUARE),
  );
}

/** Scuffs and the floor's own pattern go over the decals, which then look painted on it and worn. */
function paintSurface(pen: Pen, look: Look): void {
  pen.scatter(SCUFFS, SIDE, SIDE, () =>
    pen.dot(`${look.colour}a0`, 0, 0, 2 + 14 * pen.random() ** 2, 1 + pen.random()),
  );
  FLOORS[look.floor](pen, SIDE, SIDE);
}

function paintDecals(ctx: Context, pen: Pen, { decals = [] }: Look, library: PropLibrary): void {
  for (const { decal, area, turns } of decals) {
    const [x, y, width, height] = area;
    const paint = library.decals[decal];
    if (!paint) continue;
    withSave(ctx, () => {
      ctx.globalAlpha = DECAL_ALPHA;
      paintOver(pen, { x, y, width, height }, turns ?? 0, paint);
    });
  }
}

/** Litter, blood on the spawn squares, and the grid over them all. */
function paintWear(ctx: Context, pen: Pen, look: Look, plan: Plan): void {
  const { litter } = finishOf(look);
  for (const { x, y } of plan.spawns) pen.at(toPen(x), toPen(y), pen.jitter(180), () => bloodstain(pen));
  withSave(ctx, () => {
    ctx.globalAlpha = LITTER.alpha;
    for (const { x, y } of plan.floor.filter(() => pen.random() < LITTER.share)) {
      pen.at(toPen(x), toPen(y), 0, () => pen.scatter(1, 40, 40, () => litter(pen)));
    }
  });
  for (const middle of along(SIDE, SQUARE)) {
    pen.rect("#00000058", middle + SQUARE / 2, 0, 2.4, SIDE);
    pen.rect("#00000058", 0, middle + SQUARE / 2, SIDE, 2.4);
  }
}

/** The skirting and the shadow of every wall, as one path, since each blur is slow. */
function paintWallFeet(ctx: Context, look: Look, walls: readonly Edge[]): void {
  const feet = new Path2D();
  const thickness = WALL_THICKNESS * SQUARE + 12;
  for (const wall of walls) {
    const { x, y } = edgeCentre(wall);
    const [width, height] = wall.side === "S" ? [SQUARE + 12, thickness] : [thickness, SQUARE + 12];
    feet.rect(toPen(x) - width / 2, toPen(y) - height / 2, width, height);
  }
  ctx.fillStyle = finishOf(look).skirting;
  shadowed(ctx, 26, 13, () => ctx.fill(feet));
}

function paintProps(ctx: Context, pen: Pen, pieces: readonly Piece[], library: PropLibrary): void {
  // A dark footing fills every solid square, whatever the outline of its prop.
  const footings = new Path2D();
  for (const { x, y, width, height } of pieces) {
    footings.roundRect(toPen(x - 0.46), toPen(y - 0.46), width * SQUARE - 8, height * SQUARE - 8, 8);
  }
  ctx.fillStyle = "#0b0d12a8";
  shadowed(ctx, 10, 5, () => ctx.fill(footings));
  for (const piece of pieces) {
    paintOver(pen, piece, SIDES.indexOf(piece.back), (_, length, depth) => {
      pen.scale(1 - PROP_INSET / length, 1 - PROP_INSET / depth);
      library.props[piece.prop]?.(pen, length, depth);
    });
  }
}

/** Over floor and props alike, so that they belong to one place. */
function paintGrime(pen: Pen, look: Look): void {
  const { wash, grime } = finishOf(look);
  pen.rect(wash, 0, 0, SIDE, SIDE);
  pen.scatter(8, SIDE, SIDE, () => pen.glow(grime, 0, 0, 50 + 50 * pen.random(), "30"));
}
