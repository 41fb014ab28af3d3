import { beside, locationsOf } from "../../../../shared/games/hive/state/ring.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { minBy, times } from "../../../../shared/util/collections.ts";
import { lineArt } from "../../../board/canvas/markers.ts";
import { INK, NIGHT } from "../../../board/canvas/palette.ts";
import { stretched } from "../../../board/canvas/sprite.ts";
import { boundsOf, centreOf, inflate, lerpPoint, type Point, type Rect } from "../../../board/geometry.ts";
import { arrowhead, FELL, lineStyle, ownedBy, ringArt, routeSprite } from "../../../board/story/marks.ts";
import type { Mark, StoryMap } from "../../../board/story/story.ts";
import { crestOf } from "../art/crests.ts";
import { districtArt, GANTRY, shaftArt } from "../art/districts.ts";
import { FEET, figureArt, lookOf, silhouetteArt } from "../art/figures/figure.ts";
import { teamColour } from "../art/theme.ts";
import { crestArt } from "../art/tokens.ts";
import { DISTRICT, layoutOf, projected } from "../layout.ts";
import { SIGN_HEIGHT } from "../stage.ts";
import { assignLanes, type LastPlace, type Route } from "./routes.ts";

/** The districts stand further apart than on the board, to leave more of the shaft for the lanes. */
const SPREAD = { x: 1.12, y: 1.24 };
/** From a district to the outermost lane, and from the innermost to the middle of the shaft. */
const CLEARANCE = { outer: 0.6, inner: 1 };
/** A larger ring is shown smaller, so its lanes are wider. */
const LANE = { base: 0.35, growth: 0.035 };
const LANE_TO_LINE = 3.8;
const FIGURE = { width: 0.95, height: 1.4, largest: 1.25 };

export const teamLine = (team: number) => lineStyle(team, teamColour(team));

/** The ring, with every unit where it ended. Each team has a lane inside it, with a stop for each district. */
export function mapOf(table: Table, routes: readonly Route[], places: readonly LastPlace[]): StoryMap {
  const locations = locationsOf(table.ring);
  const middle = (at: number) => {
    const { x, y } = layoutOf(table.ring).centreOf(at);
    return { x: x * SPREAD.x, y: y * SPREAD.y };
  };
  const ring = boundsOf(locations.map((at) => ({ ...middle(at), width: 0, height: 0 })));
  const shaft = inflate(byHalfDistrict(ring, -1), -CLEARANCE.outer);
  const depth = Math.min(shaft.width, shaft.height) / 2 - CLEARANCE.inner;
  const lanes = assignLanes(routes);
  const innermost = Math.max(...lanes.values());
  const pitch = Math.min(LANE.base + ring.height * LANE.growth, depth / innermost);
  const stopOf = (lane: number, at: number) => projected(middle(at), ring, inflate(shaft, -lane * pitch));
  const spoke = (at: number) => stretched(lineArt(INK), middle(at), stopOf(innermost + 0.5, at));
  const drawn = [...lanes].map(([route, lane]) => trackOf(table, route, (at) => stopOf(lane, at), pitch));

  return {
    bounds: inflate(byHalfDistrict(ring, 1), 0.4),
    sprites: [
      { art: shaftArt(shaft), ...centreOf(shaft), alpha: 0.55 },
      ...locations.map((at) => stretched(GANTRY, middle(at), middle(beside(table.ring, at, 1)))),
      ...locations.map((at) => ({ ...spoke(at), alpha: 0.3 })),
      ...locations.map((at) => ({ art: districtArt(districtName(table, at)), ...middle(at) })),
    ],
    marks: [
      ...drawn.flatMap(({ track }) => track),
      ...drawn.flatMap(({ crest }) => crest),
      ...locations.flatMap((at) =>
        crowd(
          table,
          places.filter((place) => place.at === at),
          middle(at),
        ),
      ),
    ],
    legend: "Crests mark starts, and crosses deaths.",
  };
}

/** Grows a rectangle, or with -1 shrinks it. */
function byHalfDistrict({ x, y, width, height }: Rect, sign: 1 | -1): Rect {
  const [across, down] = [sign * DISTRICT.width, sign * DISTRICT.height];
  return { x: x - across / 2, y: y - down / 2, width: width + across, height: height + down };
}

/** A line between each two stops that the team crossed between, with an arrowhead for each way that it did. */
function trackOf(table: Table, { team, start, moves }: Route, stopAt: (at: number) => Point, pitch: number) {
  const [line, width] = [teamLine(team), pitch / LANE_TO_LINE];
  const went = (from: number, to: number) => moves.some((move) => move.from === from && move.to === to);
  const legs = locationsOf(table.ring)
    .map((at) => [at, beside(table.ring, at, 1)] as const)
    .filter(([at, next]) => went(at, next) || went(next, at));
  const arrow = (from: number, to: number) =>
    went(from, to) ? [arrowhead(stopAt(from), lerpPoint(stopAt(from), stopAt(to), 0.72), line, width)] : [];
  const track = [
    ...legs.map((leg) => routeSprite([leg.map(stopAt)], line, width)),
    ...legs.flatMap(([at, next]) => [...arrow(at, next), ...arrow(next, at)]),
    ...legs.flat().map((at) => ({ art: ringArt(line.colour), ...stopAt(at), scale: 2.8 * width })),
  ];
  const crest =
    start === undefined
      ? []
      : [{ art: crestArt(crestOf(table, team)), ...stopAt(start), scale: 1.6 * pitch }];
  return { track: ownedBy(String(team), track), crest: ownedBy(String(team), crest) };
}

/** Rows of figures, as large as will fit, with the living in front. */
function crowd(table: Table, places: readonly LastPlace[], middle: Point): Mark[] {
  const [width, height] = [DISTRICT.width - 0.2, DISTRICT.height - SIGN_HEIGHT - 0.1];
  const grids = times(places.length, (index) => {
    const [rows, columns] = [index + 1, Math.ceil(places.length / (index + 1))];
    const scale = Math.min(FIGURE.largest, width / (columns * FIGURE.width), height / (rows * FIGURE.height));
    return { rows, columns, scale };
  });
  const grid = minBy(grids, ({ scale }) => -scale);
  if (!grid) return [];
  const { rows, columns, scale } = grid;
  const floor = middle.y + DISTRICT.height / 2 - SIGN_HEIGHT - 0.1;

  return places.flatMap(({ unit, fate }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, places.length - row * columns);
    const x = middle.x + ((index % columns) - (inRow - 1) / 2) * FIGURE.width * scale;
    const feet = floor - (rows - 1 - row) * FIGURE.height * scale;
    const [look, stance] = [lookOf(table, unit), { x, y: feet - FEET * scale, scale }];
    return ownedBy(String(unit.team ?? unit.id), [
      { art: silhouetteArt(look, crestOf(table, unit.team).face), ...stance },
      { art: figureArt(look), ...stance },
      ...(fate === "standing" ? [] : [{ art: silhouetteArt(look, NIGHT), ...stance, alpha: 0.45 }]),
      ...(fate === "fell" ? [{ art: FELL, x, y: feet - 0.3 * scale, scale: 0.55 * scale }] : []),
    ]);
  });
}
