import type { Relic } from "../../../shared/games/hive/content/cards.ts";
import type { Table, Unit } from "../../../shared/games/hive/state/table.ts";
import { isPlaced, relicsAt, unitsAt } from "../../../shared/games/hive/state/units.ts";
import { memo } from "../../../shared/util/cache.ts";
import { minBy, times } from "../../../shared/util/collections.ts";
import { centreOf, inflate, type Point, type Rect } from "../../board/geometry.ts";

/** What lies under a point of the board. A unit in Reserve has no location. */
export interface Spot {
  readonly at?: number;
  readonly unit?: string;
  readonly relic?: Relic;
}

/** Where a token is drawn. The point is its figure's chest. */
export interface Placement extends Point {
  readonly scale: number;
  /** A crowd goes without names, so that its figures can be larger. */
  readonly isNamed: boolean;
}

export type Placements = ReadonlyMap<string, Placement>;

/** Where a district is drawn. */
export interface Plot {
  readonly at: number;
  readonly bounds: Rect;
  /** Enlarges its sign and its Relics. */
  readonly zoom: number;
  readonly largestToken: number;
}

/** The strip along a district's foot that carries its name. */
export const SIGN_HEIGHT = 0.56;
/** A token's extent at a scale of 1. `above` is the part of its height that lies over its placement. */
export const TOKEN = { width: 1.2, above: 0.75, height: 1.68, namedHeight: 1.94 };

const MARGIN = 0.06;
const RELIC_SIZE = 0.68;
/** Names are kept unless the tokens would be this much larger without them. */
const NAME_WORTH = 1.08;

/** Districts with the units and Relics in them: the whole ring, or the close-up of one. */
export class Stage {
  readonly plots: readonly Plot[];
  readonly #reserve: Rect | undefined;

  constructor(plots: readonly Plot[], reserve?: Rect) {
    this.plots = plots;
    this.#reserve = reserve;
  }

  /** The placement of each unit on this stage, by its id. */
  readonly placementsOf = memo((table: Table): Placements => {
    const placed = this.plots.flatMap(({ at, bounds, zoom, largestToken }) => {
      const floor = inflate(bounds, -MARGIN * zoom);
      const area = { ...floor, height: floor.height + (MARGIN - SIGN_HEIGHT) * zoom };
      return layOutTokens(unitsAt(table, at), area, largestToken, 1);
    });
    const waiting = this.#reserve ? layOutTokens(waitingUnits(table), this.#reserve, 1.2, 0) : [];
    return new Map([...placed, ...waiting]);
  });

  /** Relics on the ground hang along a district's top edge, clear of any crowd. */
  relicsOf(table: Table) {
    return this.plots.flatMap(({ at, bounds: { x, y, width }, zoom }) => {
      const scale = RELIC_SIZE * zoom;
      return relicsAt(table, at).map((relic, index) => ({
        at,
        relic,
        scale,
        x: x + width - (index + 0.6) * scale,
        y,
      }));
    });
  }

  /** `margin` extends each district, for a pointer that is less exact. */
  plotAt(point: Point, margin = 0): Plot | undefined {
    return this.plots.find(({ bounds }) => contains(inflate(bounds, margin), point));
  }

  spotAt(table: Table, point: Point): Spot | undefined {
    for (const { id, at } of table.units) {
      const placement = this.placementsOf(table).get(id);
      if (placement && contains(tokenBounds(placement), point)) return { at, unit: id };
    }
    for (const { at, relic, x, y, scale } of this.relicsOf(table)) {
      if (contains(inflate({ x, y, width: 0, height: 0 }, scale / 2), point)) return { at, relic };
    }
    const plot = this.plotAt(point);
    return plot && { at: plot.at };
  }
}

/** Living units that are not on the board. */
export function waitingUnits(table: Table): Unit[] {
  return table.units.filter((unit) => unit.hits > 0 && !isPlaced(unit));
}

export function tokenBounds({ x, y, scale, isNamed }: Placement): Rect {
  const [width, height] = [TOKEN.width * scale, heightOf(isNamed) * scale];
  return { x: x - width / 2, y: y - TOKEN.above * scale, width, height };
}

function heightOf(isNamed: boolean): number {
  return isNamed ? TOKEN.namedHeight : TOKEN.height;
}

function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Rows of tokens, as large as will fit. `align` is 0 to hang them from the top and 1 to stand them at the foot. */
function layOutTokens(
  units: readonly Unit[],
  area: Rect,
  largest: number,
  align: number,
): [string, Placement][] {
  const grids = [true, false].flatMap((isNamed) =>
    times(units.length, (index) => {
      const rows = index + 1;
      const columns = Math.ceil(units.length / rows);
      const fitting = Math.min(
        area.width / (columns * TOKEN.width),
        area.height / (rows * heightOf(isNamed)),
      );
      return { rows, columns, isNamed, scale: Math.min(largest, fitting) };
    }),
  );
  const grid = minBy(grids, ({ scale, isNamed }) => -scale * (isNamed ? NAME_WORTH : 1));
  if (!grid) return [];
  const { rows, columns, scale, isNamed } = grid;
  const [across, down] = [
    Math.min(area.width / columns, TOKEN.width * scale * 1.12),
    heightOf(isNamed) * scale,
  ];
  const top = area.y + align * (area.height - rows * down);
  return units.map(({ id }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, units.length - row * columns);
    const x = centreOf(area).x + ((index % columns) - (inRow - 1) / 2) * across;
    return [id, { x, y: top + row * down + TOKEN.above * scale, scale, isNamed }];
  });
}
