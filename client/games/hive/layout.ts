import type { Relic } from "../../../shared/games/hive/content/cards.ts";
import { locationsOf } from "../../../shared/games/hive/state/ring.ts";
import type { Table, Unit } from "../../../shared/games/hive/state/table.ts";
import { isPlaced, relicsAt, unitsAt } from "../../../shared/games/hive/state/units.ts";
import { memo } from "../../../shared/util/cache.ts";
import { minBy, must, times } from "../../../shared/util/collections.ts";
import { boundsOf, centreOf, inflate, type Point, type Rect, type Size } from "../../board/geometry.ts";

/** What lies under a point of the board. A unit in Reserve has no location. */
export interface Spot {
  readonly at?: number;
  readonly unit?: string;
  readonly relic?: Relic;
}

/** Where a token is drawn. At a scale of 1 it is one board unit across. */
export interface Placement extends Point {
  readonly scale: number;
}

export const DISTRICT: Size = { width: 4, height: 3 };
/** The strip along a district's foot that carries its name. */
export const SIGN_HEIGHT = 0.56;
export const RELIC_SIZE = 0.68;

const PITCH: Size = { width: 4.6, height: 3.6 };
/** A token with its Hits and its name under it. */
const TOKEN: Size = { width: 1.02, height: 1.42 };
const LARGEST_TOKEN = 1.1;
const RESERVE_HEADING = 1.2;

/** The ring runs clockwise round the edge of a grid, which fills a screen far better than a circle does. */
function gridOf(ring: number) {
  const halfWay = (ring + 1) / 2 + 2;
  const rows = Math.floor(halfWay / 2);
  return { columns: halfWay - rows, rows };
}

export function districtCentre(ring: number, at: number): Point {
  const { columns, rows } = gridOf(ring);
  const [right, bottom] = [columns - 1, rows - 1];
  // A ring is odd, so its bottom row is one short, and is centred.
  const cells = [
    ...times(columns, (column) => ({ x: column, y: 0 })),
    ...times(rows - 2, (row) => ({ x: right, y: row + 1 })),
    ...times(columns - 1, (column) => ({ x: right - column - 0.5, y: bottom })),
    ...times(rows - 2, (row) => ({ x: 0, y: bottom - row - 1 })),
  ];
  const { x, y } = must(cells[at], `location ${at}`);
  return { x: x * PITCH.width, y: y * PITCH.height };
}

export function districtBounds(ring: number, at: number): Rect {
  const { x, y } = districtCentre(ring, at);
  return { x: x - DISTRICT.width / 2, y: y - DISTRICT.height / 2, ...DISTRICT };
}

export function signCentre(ring: number, at: number): Point {
  const { x, y } = districtCentre(ring, at);
  return { x, y: y + (DISTRICT.height - SIGN_HEIGHT) / 2 };
}

export function boardBounds(ring: number): Rect {
  return inflate(boundsOf(locationsOf(ring).map((at) => districtBounds(ring, at))), 0.45);
}

/** The space inside the ring, where teams wait to deploy. */
export function shaftBounds(ring: number): Rect {
  const { columns, rows } = gridOf(ring);
  const { width, height } = PITCH;
  return { x: width / 2, y: height / 2, width: (columns - 2) * width, height: (rows - 2) * height };
}

/** Living units that are not on the board. */
export function waitingUnits(table: Table): Unit[] {
  return table.units.filter((unit) => unit.hits > 0 && !isPlaced(unit));
}

/** Relics on the ground hang along a district's top edge, clear of any crowd. */
export function relicPositions(table: Table, at: number): (Point & { readonly relic: Relic })[] {
  const { x, y, width } = districtBounds(table.ring, at);
  return relicsAt(table, at).map((relic, index) => ({
    relic,
    x: x + width - (index + 0.6) * RELIC_SIZE,
    y,
  }));
}

/** Every living unit's placement, by its id. */
export const placementsOf = memo((table: Table): ReadonlyMap<string, Placement> => {
  const placed = locationsOf(table.ring).flatMap((at) => {
    const floor = inflate(districtBounds(table.ring, at), -0.06);
    return layOutTokens(unitsAt(table, at), { ...floor, height: floor.height - SIGN_HEIGHT + 0.06 }, 1);
  });
  const shaft = shaftBounds(table.ring);
  const reserve = { ...shaft, y: shaft.y + RESERVE_HEADING, height: shaft.height - RESERVE_HEADING };
  return new Map([...placed, ...layOutTokens(waitingUnits(table), reserve, 0)]);
});

/** Rows of tokens, as large as will fit. `align` is 0 to hang them from the top and 1 to stand them at the foot. */
function layOutTokens(units: readonly Unit[], area: Rect, align: number): [string, Placement][] {
  const layouts = times(units.length, (index) => {
    const rows = index + 1;
    const columns = Math.ceil(units.length / rows);
    const fitting = Math.min(area.width / (columns * TOKEN.width), area.height / (rows * TOKEN.height));
    return { rows, columns, scale: Math.min(LARGEST_TOKEN, fitting) };
  });
  const layout = minBy(layouts, ({ scale }) => -scale);
  if (!layout) return [];
  const { rows, columns, scale } = layout;
  const across = Math.min(area.width / columns, TOKEN.width * scale * 1.12);
  const top = area.y + align * (area.height - rows * TOKEN.height * scale);
  return units.map(({ id }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, units.length - row * columns);
    const x = centreOf(area).x + ((index % columns) - (inRow - 1) / 2) * across;
    return [id, { x, y: top + (row * TOKEN.height + 0.5) * scale, scale }];
  });
}

/** A token with all that is drawn round it: its Hits, its name, and the marks of a target. */
export function tokenBounds({ x, y, scale }: Placement): Rect {
  const [width, height] = [TOKEN.width * scale, TOKEN.height * scale];
  return inflate({ x: x - width / 2, y: y - height / 2, width, height }, 0.2 * scale);
}

export function spotAt(table: Table, point: Point): Spot | undefined {
  const isNear = ({ x, y }: Point, across: number, down: number) =>
    Math.abs(point.x - x) <= across / 2 && Math.abs(point.y - y) <= down / 2;
  const locations = locationsOf(table.ring);

  for (const { id, at } of table.units) {
    const placement = placementsOf(table).get(id);
    if (placement && isNear(placement, placement.scale * TOKEN.width, placement.scale * TOKEN.height))
      return { at, unit: id };
  }
  for (const at of locations) {
    const place = relicPositions(table, at).find((place) => isNear(place, RELIC_SIZE, RELIC_SIZE));
    if (place) return { at, relic: place.relic };
  }
  const at = locations.find((at) => isNear(districtCentre(table.ring, at), DISTRICT.width, DISTRICT.height));
  return at === undefined ? undefined : { at };
}
