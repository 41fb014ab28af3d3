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
import { lerpPoint } from "../../../board/geometry.ts";
import { doorArt, EXIT_SIGN, PADLOCK, SEALED_DOOR, UNEXPLORED } from "../art/rooms/doors.ts";
import { plateSprites, ruleCardArt } from "../art/rooms/label.ts";
import { type PropLibrary, propLibrary } from "../art/rooms/props/load.ts";
import { roomSprite, TILE_SHADOW } from "../art/rooms/room.ts";
import { WALL_FOOTING, wallTop } from "../art/rooms/walls.ts";
import { finishOf } from "../art/rooms/wear.ts";
import { CACHE, isPrize, itemArt, SEARCH } from "../art/tokens.ts";
import { roomRuleOf } from "../controls/status.ts";
import { lookOf, wallsShown } from "../furnishing.ts";
import { edgeCentre } from "../layout.ts";

/** A drawn tile is shown a little small and high, so that its place shows around it. */
const FLOAT = { scale: 0.88, lift: 0.06 };
/** From a plate's wall to the foot of the card that gives its rule in full. */
const CARD_GAP = 0.2;

/** The building, in the layers between which light and markers go. */
export function stationOf(table: Table) {
  return stationsWith(propLibrary.value)(table);
}

/** A room's art changes when its props arrive, so each library has a cache of its own. */
const stationsWith = memo((_: PropLibrary) =>
  memo((table: Table) => ({
    floors: table.tiles.map((tile) => roomSprite(table.content, tile)),
    walls: buildingSprites(table),
    finds: [...signSprites(table), ...findSprites(table)],
    plates: table.tiles.flatMap((tile) => platesOf(table, tile)),
  })),
);

export function floatingTileSprites(table: Table, tile: Tile): Sprite[] {
  const { walls, doors, searches } = planOf(table.content, tile);
  const room = roomSprite(table.content, tile);
  const rule = roomRuleOf(table, tile);
  const lifted = [
    room,
    ...wallSprites(walls, doors, wallTop(finishOf(lookOf(table.content, tile)), false)),
    ...searches.map((square) => ({ art: SEARCH, ...square })),
    ...platesOf(table, tile),
    // Nobody stands on it yet, so there is room for its rule in full.
    ...(rule ? [{ art: ruleCardArt(rule), x: room.x, y: room.y + 1.6 }] : []),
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

function platesOf(table: Table, tile: Tile): Sprite[] {
  const { name, sign = "Room rule" } = cardOf(table.content, tile.card);
  return plateSprites(tile.cell, name, roomRuleOf(table, tile) && sign);
}

/** A room's rule in full, while the player points at a square that its sign hangs over. */
export function ruleCardSprites(table: Table, square: Square): Sprite[] {
  const tile = tileAt(table, cellOf(square));
  const rule = tile && roomRuleOf(table, tile);
  const sign = tile && platesOf(table, tile)[1];
  if (!rule || !sign || Math.hypot(sign.x - square.x, sign.y - square.y) > 1) return [];
  return [{ art: ruleCardArt(rule), x: sign.x, y: sign.y - CARD_GAP }];
}

export function wallSprites(walls: readonly Edge[], doors: readonly Door[], top: Art): Sprite[] {
  return [...courseSprites([{ walls, top }]), ...doorSprites(doors)];
}

function courseSprites(rooms: readonly { walls: readonly Edge[]; top: Art }[]): Sprite[] {
  // Two rooms print the wall between them, which needs drawing only once.
  const tops = new Map(
    rooms.flatMap(({ walls, top }) => walls.map((wall) => [edgeKey(wall), onEdge(top, wall)])),
  );
  return [...[...tops.values()].map((top) => ({ ...top, art: WALL_FOOTING })), ...tops.values()];
}

function doorSprites(doors: readonly Door[]): Sprite[] {
  return [
    ...doors.map((door) => onEdge(doorArt(door.state), door)),
    ...doors.filter(({ state }) => state === "locked").map((door) => ({ art: PADLOCK, ...edgeCentre(door) })),
  ];
}

/** A printed door that is not on the table is wall. If the rooms on both sides print it, it has been sealed. */
function buildingSprites(table: Table): Sprite[] {
  const rooms = table.tiles.map((tile) => {
    const plan = planOf(table.content, tile);
    const walledUp = plan.doors.filter((door) => !table.doors[edgeKey(door)]);
    const top = wallTop(finishOf(lookOf(table.content, tile)), Boolean(table.content.rules.darkness));
    return { walls: [...wallsShown(plan, tile), ...walledUp], walledUp, top };
  });
  const walledUp = rooms.flatMap((room) => room.walledUp);
  const sealed = walledUp.filter((door, index) => walledUp.map(edgeKey).indexOf(edgeKey(door)) < index);
  return [
    ...courseSprites(rooms),
    ...sealed.map((door) => onEdge(SEALED_DOOR, door)),
    ...doorSprites(Object.values(table.doors)),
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
