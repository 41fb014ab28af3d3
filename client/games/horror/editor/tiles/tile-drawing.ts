import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import type { Decal, Prop } from "../../../../../shared/games/horror/content/props.ts";
import type { Edge } from "../../../../../shared/games/horror/state/geometry.ts";
import { planOf } from "../../../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../../../shared/games/horror/state/table.ts";
import { box, disc, polygon, ring } from "../../../../board/canvas/draw.ts";
import type { Drawing } from "../../../../board/canvas/drawing.ts";
import { ACCENT, NIGHT } from "../../../../board/canvas/palette.ts";
import { type Art, type Sprite, squareArt } from "../../../../board/canvas/sprite.ts";
import { inflate } from "../../../../board/geometry.ts";
import { spawnArt } from "../../art/markers.ts";
import { seededRandom } from "../../art/random.ts";
import { FLOORS } from "../../art/rooms/floors.ts";
import type { PropLibrary } from "../../art/rooms/props/load.ts";
import type { Painter } from "../../art/rooms/props/painter.ts";
import { Pen, SQUARE } from "../../art/rooms/props/pen.ts";
import { roomSprite } from "../../art/rooms/room.ts";
import { wallTop } from "../../art/rooms/walls.ts";
import { finishOf } from "../../art/rooms/wear.ts";
import { MARK, SEARCH } from "../../art/tokens.ts";
import { cellBounds } from "../../layout.ts";
import { wallSprites } from "../../scene/station.ts";
import { ORIGIN } from "./places.ts";
import { STARTS } from "./tile-edits.ts";

/** Around a tile, in squares, for its walls and doors. */
const TILE_MARGIN = 0.4;
export const TILE_BOUNDS = inflate(cellBounds(ORIGIN), TILE_MARGIN);

export const SPOT = squareArt("spot", (ctx) => {
  disc(ctx, `${NIGHT}d0`, 0, 0, 0.27);
  ring(ctx, ACCENT, 0.025, 0.27);
  polygon(ctx, ACCENT, [0, -0.18], [0.13, 0], [0, 0.18], [-0.13, 0]);
});

function alone(card: TileCard, turns: number) {
  const tile: Tile = { card: "card", cell: ORIGIN, turns };
  const content = { tiles: { card } };
  return { room: roomSprite(content, tile), plan: planOf(content, tile) };
}

export function wallArt({ look }: Pick<TileCard, "look">): Art {
  return wallTop(finishOf(look), false);
}

/** A tile as the board draws it, with the marks that only an author sees. */
export function tileDrawing(card: TileCard, turns = 0, isWalledUp = (_: Edge) => false): Drawing {
  const { room, plan } = alone(card, turns);
  const numbers = STARTS.filter((mark) => card.plan.some((row) => row.includes(mark)));
  const marks: Sprite[] = [
    ...plan.spawns.map((square) => ({ art: MARK, ...square })),
    ...plan.searches.map((square) => ({ art: SEARCH, ...square })),
    ...plan.starts.map((square, index) => ({ art: spawnArt(Number(numbers[index])), ...square })),
    ...(plan.spot ? [{ art: SPOT, ...plan.spot }] : []),
  ];
  const walls = [...plan.walls, ...plan.doors.filter(isWalledUp)];
  const doors = plan.doors.filter((door) => !isWalledUp(door));
  return { bounds: TILE_BOUNDS, sprites: [room, ...marks, ...wallSprites(walls, doors, wallArt(card))] };
}

/** A patch of floor, `side` squares across, with something on it. */
function swatch(key: string, colour: string, side: number, paint: Painter | undefined): Art {
  return squareArt(`${key}:${colour}:${Boolean(paint)}`, (ctx) => {
    box(ctx, colour, [-0.5, -0.5, 1, 1], 0.08);
    const pen = new Pen(ctx, seededRandom(key));
    pen.scale(1 / (side * SQUARE));
    paint?.(pen, side * SQUARE, side * SQUARE);
  });
}

const SWATCH_FLOOR = "#3a4048";
const DECAL_SQUARES = 3;

export function propSwatch({ props }: PropLibrary, prop: Prop): Art {
  return swatch(`prop:${prop}`, SWATCH_FLOOR, 1, props[prop]);
}

export function decalSwatch({ decals }: PropLibrary, decal: Decal): Art {
  return swatch(`decal:${decal}`, SWATCH_FLOOR, DECAL_SQUARES, decals[decal]);
}

export function floorSwatch({ floor, colour }: TileCard["look"]): Art {
  return swatch(`floor:${floor}`, colour, 1, FLOORS[floor]);
}
