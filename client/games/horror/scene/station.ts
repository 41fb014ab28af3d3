import {
  type Edge,
  edgeKey,
  type Square,
  squareKey,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { cellOf, emptyCellBehind, exitDoorOf, tileAt } from "../../../../shared/games/horror/state/layout.ts";
import { cardOf, planOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Door, Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { centreOf, lerpPoint } from "../../../board/geometry.ts";
import {
  DARK_WALL_TOP,
  doorArt,
  EXIT_SIGN,
  PADLOCK,
  UNEXPLORED,
  WALL_FOOTING,
  WALL_TOP,
} from "../art/doors.ts";
import { labelSprites } from "../art/label.ts";
import { roomSprite, TILE_SHADOW } from "../art/room.ts";
import { CACHE, isPrize, itemArt, SEARCH } from "../art/tokens.ts";
import { roomRuleOf } from "../controls/status.ts";
import { cellBounds, edgeCentre } from "../layout.ts";

/** A drawn tile is shown a little small and high, so that its place shows around it. */
const FLOAT = { scale: 0.88, lift: 0.06 };

/** The building, in the layers between which light and markers go. */
export const stationOf = memo((table: Table) => {
  const plans = table.tiles.map((tile) => planOf(table.content, tile));
  const walledUp = plans.flatMap((plan) => plan.doors).filter((door) => !table.doors[edgeKey(door)]);
  const walls = [...plans.flatMap((plan) => plan.walls), ...walledUp];
  return {
    floors: table.tiles.map((tile) => roomSprite(table.content, tile)),
    finds: [
      ...table.tiles.flatMap((tile) => labelOf(table, tile)),
      ...signSprites(table),
      ...findSprites(table),
    ],
    walls: wallSprites(
      walls,
      Object.values(table.doors),
      table.content.rules.darkness ? DARK_WALL_TOP : WALL_TOP,
    ),
  };
});

export function floatingTileSprites(table: Table, tile: Tile): Sprite[] {
  const { walls, doors, searches } = planOf(table.content, tile);
  const room = roomSprite(table.content, tile);
  const lifted = [
    room,
    ...labelOf(table, tile),
    ...wallSprites(walls, doors, WALL_TOP),
    ...searches.map((square) => ({ art: SEARCH, ...square })),
  ];
  return [
    { ...room, art: TILE_SHADOW },
    ...lifted.map((sprite) => {
      const { x, y } = lerpPoint(room, sprite, FLOAT.scale);
      return { ...sprite, x, y: y - FLOAT.lift, scale: FLOAT.scale };
    }),
  ];
}

export function onEdge(art: Art, edge: Edge): Sprite {
  return { art, ...edgeCentre(edge), rotation: edge.side === "E" ? Math.PI / 2 : 0 };
}

function labelOf(table: Table, tile: Tile): Sprite[] {
  const { name } = cardOf(table.content, tile.card);
  return labelSprites(
    planOf(table.content, tile),
    centreOf(cellBounds(tile.cell)),
    name,
    roomRuleOf(table, tile),
  );
}

export function wallSprites(walls: readonly Edge[], doors: readonly Door[], top: Art): Sprite[] {
  return [
    ...walls.map((wall) => onEdge(WALL_FOOTING, wall)),
    ...walls.map((wall) => onEdge(top, wall)),
    ...doors.map((door) => onEdge(doorArt(door.state), door)),
    ...doors.filter(({ state }) => state === "locked").map((door) => ({ art: PADLOCK, ...edgeCentre(door) })),
  ];
}

/** The sign beyond each outer door: unexplored, or the Exit. */
function signSprites(table: Table): Sprite[] {
  const exit = exitDoorOf(table);
  return Object.values(table.doors)
    .filter((door) => emptyCellBehind(table, door))
    .flatMap((door) =>
      squaresBeside(door)
        .filter((square) => !tileAt(table, cellOf(square)))
        .map((square) =>
          exit && edgeKey(exit) === edgeKey(door)
            ? { art: EXIT_SIGN, ...square, scale: 1.3 }
            : { art: UNEXPLORED, ...square },
        ),
    );
}

/** Items that share a square fan out, with what the mission needs on top. */
function findSprites(table: Table): Sprite[] {
  const piles = new Map<string, number>();
  const fanned = (square: Square) => {
    const place = piles.get(squareKey(square)) ?? 0;
    piles.set(squareKey(square), place + 1);
    const shift = 0.07 * (place % 4);
    return { x: square.x - shift, y: square.y - shift, rotation: 0.15 - 0.25 * (place % 4) };
  };
  const items = Object.values(table.items).sort(
    (a, b) => Number(isPrize(itemCard(table, a.kind))) - Number(isPrize(itemCard(table, b.kind))),
  );
  return [
    ...Object.values(table.unsearched).map(({ x, y, deck }) => ({ art: deck ? CACHE : SEARCH, x, y })),
    ...items.flatMap((item) =>
      item.at ? { art: itemArt(itemCard(table, item.kind)), ...fanned(item.at) } : [],
    ),
  ];
}
