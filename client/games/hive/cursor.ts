import { unitName } from "../../../shared/games/hive/describe.ts";
import { locationsOf } from "../../../shared/games/hive/state/ring.ts";
import type { Table } from "../../../shared/games/hive/state/table.ts";
import { districtName, unitsAt } from "../../../shared/games/hive/state/units.ts";
import { memo } from "../../../shared/util/cache.ts";
import { minBy } from "../../../shared/util/collections.ts";
import { formatList } from "../../../shared/util/text.ts";
import type { Point } from "../../board/geometry.ts";
import type { Cursor } from "../../board/viewport/gestures.ts";
import type { Controls } from "./controls/controls.ts";
import { spotName } from "./controls/labels.ts";
import { placementsOf, relicPositions, type Spot, signCentre, spotAt } from "./layout.ts";
import { idleLocation } from "./scene/framing.ts";

/** The weight of a stop's sideways offset, relative to its distance in the arrow's direction. */
const SIDEWAYS = 3;
/** A stop that is no further along than this is level with the cursor. */
const LEVEL = 0.05;

/** The keyboard stops on every token, every Relic on the ground and every district's sign. */
export const stopsOf = memo((table: Table): readonly Point[] => {
  const districts = locationsOf(table.ring).flatMap((at) => [
    signCentre(table.ring, at),
    ...relicPositions(table, at),
  ]);
  return [...placementsOf(table).values(), ...districts];
});

export function nextStop(table: Table, from: Point, way: Point): Point {
  const along = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
  const across = ({ x, y }: Point) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  const ahead = stopsOf(table).filter((stop) => along(stop) > LEVEL);
  return minBy(ahead, (stop) => along(stop) + SIDEWAYS * across(stop)) ?? from;
}

export function cursorOf(controls: Controls): Cursor {
  const { table } = controls.session;
  return {
    home() {
      const unit = controls.actor.peek()?.unit;
      const placement = unit?.at === undefined ? undefined : placementsOf(table.peek()).get(unit.id);
      return placement ?? signCentre(table.peek().ring, idleLocation(controls) ?? 0);
    },
    move: (from, way) => nextStop(table.peek(), from, way),
    describe(point) {
      const spot = spotAt(table.value, point);
      if (!spot) return "Nothing.";
      const offer = controls.draftAt(spot)?.offer;
      const outcome = offer ? [`Enter: ${offer.label}.`, ...offer.warnings] : [];
      return [`${whatIsAt(table.value, spot)}.`, ...outcome].join(" ");
    },
  };
}

function whatIsAt(table: Table, spot: Spot): string {
  const name = spotName(table, spot);
  if (spot.at === undefined) return `${name}, not deployed`;
  const district = districtName(table, spot.at);
  if (name) return `${name}, in the ${district}`;
  return `${district}: ${formatList(unitsAt(table, spot.at).map(({ id }) => unitName(table, id))) || "empty"}`;
}
