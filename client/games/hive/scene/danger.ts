import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { times } from "../../../../shared/util/collections.ts";
import { calloutArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { lerpPoint, type Point } from "../../../board/geometry.ts";
import { CHEVRON, dangerArt, threatArt } from "../art/marks.ts";
import { type Danger, dangerTo } from "../controls/danger.ts";
import type { Layout } from "../layout.ts";
import type { Placements } from "../stage.ts";
import { around, OVERHEAD, SHOULDER } from "./previews.ts";

const CHEVRON_PITCH = 0.36;

/** A warning sign by each of a team's units that could be hurt where it stands. */
export function warningSprites(placements: Placements, table: Table, seat: number): Sprite[] {
  return unitsOf(table, seat).flatMap(({ id }) => {
    const danger = dangerTo(table, id);
    return danger?.hits
      ? around(placements, id, dangerArt(danger.hits, danger.isLethal), 0.38, SHOULDER)
      : [];
  });
}

/** Over each enemy that can reach the unit, the most that it could deal. */
export function threatSprites(placements: Placements, { threats }: Danger): Sprite[] {
  return threats.flatMap(({ by, hits }) => around(placements, by, threatArt(hits), 0.7, OVERHEAD));
}

/** A trail from each threat in another district, to the total on the top edge of the unit's own. */
export function approachSprites(
  layout: Layout,
  table: Table,
  { unit, threats, hits, isLethal }: Danger,
): Sprite[] {
  if (hits === 0) return [];
  const goal = { x: layout.centreOf(unit.at).x, y: layout.boundsOf(unit.at).y };
  const trails = table.units
    .filter(({ id, at }) => at !== unit.at && threats.some(({ by }) => by === id))
    .flatMap(({ id }) => around(layout.placementsOf(table), id, CHEVRON, 1, OVERHEAD))
    .flatMap((from) => trail(from, goal));
  const total = isLethal ? calloutArt("Could die", BAD) : calloutArt(`Up to -${hits}`, ACCENT);
  return [...trails, { art: total, ...goal, scale: 1.4 }];
}

function trail(from: Point, to: Point): Sprite[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.floor(Math.hypot(dx, dy) / CHEVRON_PITCH);
  return times(count, (index) => ({
    art: CHEVRON,
    ...lerpPoint(from, to, (index + 0.5) / count),
    rotation: Math.atan2(dy, dx),
    scale: 0.26,
  }));
}
