import { type Danger, dangerTo } from "../../../../shared/games/hive/rules/threats.ts";
import { distance, pathFrom, WAYS } from "../../../../shared/games/hive/state/ring.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { directionOf, lerpPoint, type Point } from "../../../board/geometry.ts";
import { CHEVRON, dangerArt, dangerSignArt, threatArt } from "../art/marks.ts";
import { sourcesOf } from "../controls/danger.ts";
import type { Layout } from "../layout.ts";
import type { Placements } from "../stage.ts";
import { around, OVERHEAD, SHOULDER } from "./previews.ts";

const ASIDE = 0.75;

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

/** Chevrons lead round the ring from each threat, to the total on the sign of the unit's district. */
export function approachSprites(layout: Layout, danger: Danger): Sprite[] {
  const {
    table: { ring },
    unit,
    hits,
    isLethal,
  } = danger;
  if (hits === 0) return [];
  const chevrons = sourcesOf(danger).flatMap((source) => {
    const length = distance(ring, source, unit.at);
    const paths = WAYS.map((way) => pathFrom(ring, source, way, length));
    const path = paths.find((path) => path.at(-1) === unit.at) ?? [];
    return path.map((at, step) => chevron(layout.centreOf(path[step - 1] ?? source), layout.centreOf(at)));
  });
  return [...chevrons, { art: dangerSignArt(hits, isLethal), ...layout.signOf(unit.at) }];
}

/** Beside the gantry, which the arrow of a Move may take. */
function chevron(from: Point, to: Point): Sprite {
  const [{ x, y }, rotation] = [lerpPoint(from, to, 0.5), directionOf(from, to)];
  return {
    art: CHEVRON,
    x: x - ASIDE * Math.sin(rotation),
    y: y + ASIDE * Math.cos(rotation),
    rotation,
    scale: 0.8,
  };
}
