import { middleOf, roomName } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { intentionsOf } from "../../../../shared/games/horror/rules/horde/intentions.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { centreOf, type Point, type Size } from "../../../board/geometry.ts";
import { type Transform, toScreen } from "../../../board/viewport/camera.ts";
import { hasOutlook } from "../controls/outlook.ts";
import { squareBounds } from "../layout.ts";

/** Where the way to something out of view leaves the viewport, whose edges lie at 1 and -1. */
export interface Bearing extends Point {
  readonly label: string;
  readonly angle: number;
}

export interface Screen {
  readonly view: Transform;
  readonly size: Size;
}

/** About a label's size, in CSS pixels. Bearings that lie closer than this would overlap. */
const LABEL: Size = { width: 170, height: 48 };

function wayTo(square: Square, { view, size: { width, height } }: Screen) {
  const at = centreOf(toScreen(squareBounds(square), view));
  const [x, y] = [(2 * at.x) / width - 1, (2 * at.y) / height - 1];
  const reach = Math.max(Math.abs(x), Math.abs(y));
  return { x: x / reach, y: y / reach, angle: Math.atan2(y * height, x * width), reach };
}

/** To the nearest of these rooms, unless one is in view. */
export function roomBearings(table: Table, rooms: readonly number[], screen: Screen): Bearing[] {
  const ways = rooms.map((room) => ({
    ...wayTo(middleOf(table, room), screen),
    label: roomName(table, room),
  }));
  const nearest = minBy(ways, ({ reach }) => reach);
  return nearest && nearest.reach > 1 ? [nearest] : [];
}

/** To the monsters out of view that would attack this round. Those that lie the same way share one. */
export function attackerBearings(table: Table, screen: Screen): Bearing[] {
  const ways = (hasOutlook(table) ? intentionsOf(table) : [])
    .filter(({ outcome }) => outcome === "attacks")
    .map(({ monster }) => ({ ...wayTo(monster, screen), name: nameOf(table, monster.id) }))
    .filter(({ reach }) => reach > 1);
  return clustered(ways, screen.size).map(([way, ...others]) => ({
    ...way,
    label: others.length > 0 ? `${others.length + 1} monsters would attack` : `${way.name} would attack`,
  }));
}

/** Each point joins the first group whose leader's label it would overlap. */
export function clustered<T extends Point>(points: readonly T[], { width, height }: Size): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const point of points) {
    // A label slides within the viewport, so its travel is the viewport less its own size.
    const near = groups.find(
      ([{ x, y }]) =>
        (Math.abs(x - point.x) * (width - LABEL.width)) / 2 < LABEL.width &&
        (Math.abs(y - point.y) * (height - LABEL.height)) / 2 < LABEL.height,
    );
    if (near) near.push(point);
    else groups.push([point]);
  }
  return groups;
}
