import type { ReadonlySignal } from "@preact/signals";
import { unitName } from "../../../shared/games/hive/describe.ts";
import { dangerTo } from "../../../shared/games/hive/rules/threats.ts";
import type { Table } from "../../../shared/games/hive/state/table.ts";
import { districtName, unitsAt } from "../../../shared/games/hive/state/units.ts";
import { minBy } from "../../../shared/util/collections.ts";
import { formatList } from "../../../shared/util/text.ts";
import type { Point } from "../../board/geometry.ts";
import type { Cursor } from "../../board/viewport/gestures.ts";
import type { Controls } from "./controls/controls.ts";
import { dangerAfter, dangerSummary } from "./controls/danger.ts";
import { spotName } from "./controls/labels.ts";
import type { Layout } from "./layout.ts";
import { idleLocation } from "./scene/framing.ts";
import type { Spot } from "./stage.ts";

/** The weight of a stop's sideways offset, relative to its distance in the arrow's direction. */
const SIDEWAYS = 3;
/** A stop that is no further along than this is level with the cursor. */
const LEVEL = 0.05;

/** The keyboard stops on every token, every Relic on the ground and every district's sign. */
export function stopsOf(layout: Layout, table: Table): readonly Point[] {
  const signs = layout.plots.map(({ at }) => layout.signOf(at));
  return [...layout.placementsOf(table).values(), ...signs, ...layout.relicsOf(table)];
}

export function nextStop(stops: readonly Point[], from: Point, way: Point): Point {
  const along = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
  const across = ({ x, y }: Point) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  const ahead = stops.filter((stop) => along(stop) > LEVEL);
  return minBy(ahead, (stop) => along(stop) + SIDEWAYS * across(stop)) ?? from;
}

export function cursorOf(controls: Controls, layout: ReadonlySignal<Layout>): Cursor {
  const { table } = controls.session;
  return {
    home() {
      const unit = controls.actor.peek()?.unit;
      const placement =
        unit?.at === undefined ? undefined : layout.peek().placementsOf(table.peek()).get(unit.id);
      return placement ?? layout.peek().signOf(idleLocation(controls) ?? 0);
    },
    move: (from, way) => nextStop(stopsOf(layout.peek(), table.peek()), from, way),
    describe(point) {
      const spot = layout.value.spotAt(table.value, point);
      if (!spot) return "Nothing.";
      const offer = controls.draftAt(spot)?.offer;
      const outcome = offer ? [`Enter: ${offer.label}.`, ...offer.warnings] : [];
      const danger = offer ? dangerAfter(offer) : dangerTo(table.value, spot.unit);
      return [`${whatIsAt(table.value, spot)}.`, ...outcome, ...(danger ? [dangerSummary(danger)] : [])].join(
        " ",
      );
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
