import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { minBy, must } from "../../../../shared/util/collections.ts";
import { centreOf, clamp, inflate, type Point, type Rect, type Size } from "../../../board/geometry.ts";
import { type Transform, toScreen } from "../../../board/viewport/camera.ts";
import { type Spot, type Stage, tokenBounds } from "../stage.ts";

/** The part of the viewport, in CSS pixels, that a floating card may fill. It stands against the edge named. */
export interface Slot extends Rect {
  readonly edge: "top" | "bottom" | "left" | "right";
}

/** A card's full size. */
const FULL: Size = { width: 336, height: 400 };
/** With less room than this a card scrolls, so it may as well cover some of its target's surroundings. */
const ENOUGH: Size = { width: 280, height: 240 };
/** The height that a card's buttons and padding take before it shows any text. */
const BUTTONS = 80;
const INSET = 8;
/** Half a fingertip, kept free round the target. */
const MARGIN = 14;

/**
 * The areas of the board that a card about a spot should leave in view, from the most that it could leave to
 * the least that it must: the whole district, and then the token or the point that was tapped.
 */
export function clearancesOf(stage: Stage, table: Table, { at, unit }: Spot, tapped?: Point): Rect[] {
  const placement = stage.placementsOf(table).get(unit ?? "");
  const token = placement && inflate(tokenBounds(placement), 0.15 * placement.scale);
  const district = stage.plots.find((plot) => plot.at === at)?.bounds;
  if (!district) return token ? [token] : [];
  return [inflate(district, 0.4), token ?? { ...(tapped ?? centreOf(district)), width: 0, height: 0 }];
}

/** The best slot beside the first of the clearances that leaves enough room, or else beside the last. */
export function slotFor(clearances: readonly Rect[], view: Transform, viewport: Size): Slot {
  const slots = clearances.map((area) => slotBeside(inflate(toScreen(area, view), MARGIN), viewport));
  return (
    slots.find(({ width, height }) => width >= ENOUGH.width && height >= ENOUGH.height) ??
    slots.at(-1) ?? { ...inflate({ x: 0, y: 0, ...viewport }, -INSET), edge: "bottom" }
  );
}

function slotBeside(area: Rect, viewport: Size): Slot {
  const all = inflate({ x: 0, y: 0, ...viewport }, -INSET);
  const [right, bottom] = [all.x + all.width, all.y + all.height];
  const dx = (x: number) => clamp(x, all.x, right);
  const dy = (y: number) => clamp(y, all.y, bottom);
  const [after, below] = [dx(area.x + area.width), dy(area.y + area.height)];
  const slots: Slot[] = [
    { ...all, edge: "right", x: after, width: right - after },
    { ...all, edge: "left", width: dx(area.x) - all.x },
    { ...all, edge: "bottom", y: below, height: bottom - below },
    { ...all, edge: "top", height: dy(area.y) - all.y },
  ];
  // Width counts twice, because a narrow card wraps its text and so needs more height as well.
  const roomIn = ({ width, height }: Size) =>
    Math.min(width, FULL.width) ** 2 * (Math.min(height, FULL.height) - BUTTONS);
  const largestFirst = slots.toSorted((a, b) => b.width * b.height - a.width * a.height);
  return must(
    minBy(largestFirst, (slot) => -roomIn(slot)),
    "slot",
  );
}
