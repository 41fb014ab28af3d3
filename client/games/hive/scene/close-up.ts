import type { Table } from "../../../../shared/games/hive/state/table.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { centreOf, inflate, type Point, type Rect } from "../../../board/geometry.ts";
import { DISTRICT, districtBounds, placementsOf, shaftBounds, waitingUnits } from "../layout.ts";

/** A large ring has small districts and a wide shaft, so one district is shown again there, magnified. */
export interface CloseUp {
  readonly district: Rect;
  readonly middle: Point;
  readonly scale: number;
}

const SCALE = { least: 1.6, most: 2.7 };
/** Markers overhang a district by this much. */
const OVERHANG = 0.2;

/** Undefined where the Reserve leaves too little room. */
export function closeUpOf(table: Table, at: number | undefined): CloseUp | undefined {
  if (at === undefined) return undefined;
  const shaft = shaftBounds(table.ring);
  const top = Math.max(
    shaft.y,
    ...waitingUnits(table).map(({ id }) => (placementsOf(table).get(id)?.y ?? 0) + 0.8),
  );
  const room = inflate({ ...shaft, y: top, height: shaft.y + shaft.height - top }, -0.6);
  const scale = Math.min(SCALE.most, room.width / DISTRICT.width, room.height / DISTRICT.height);
  return scale < SCALE.least
    ? undefined
    : { district: districtBounds(table.ring, at), middle: centreOf(room), scale };
}

/** The close-up's copies of those sprites that lie in its district. */
export function magnified({ district, middle, scale }: CloseUp, sprites: readonly Sprite[]): Sprite[] {
  const origin = centreOf(district);
  return sprites
    .filter((sprite) => sprite.length === undefined && isInside(sprite, district))
    .map((sprite) => ({
      ...sprite,
      x: middle.x + (sprite.x - origin.x) * scale,
      y: middle.y + (sprite.y - origin.y) * scale,
      scale: (sprite.scale ?? 1) * scale,
    }));
}

/** Where the close-up shows an area of its district. */
export function magnifiedArea({ district, middle, scale }: CloseUp, area: Rect): Rect {
  const origin = centreOf(district);
  return {
    x: middle.x + (area.x - origin.x) * scale,
    y: middle.y + (area.y - origin.y) * scale,
    width: area.width * scale,
    height: area.height * scale,
  };
}

/** Maps a point in the close-up back to the ring. Any other point is returned unchanged. */
export function unmagnified({ district, middle, scale }: CloseUp, point: Point): Point {
  const origin = centreOf(district);
  const canonical = {
    x: origin.x + (point.x - middle.x) / scale,
    y: origin.y + (point.y - middle.y) / scale,
  };
  return isInside(canonical, district) ? canonical : point;
}

function isInside({ x, y }: Point, district: Rect): boolean {
  const area = inflate(district, OVERHANG);
  return x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;
}
