import { dayName } from "../../../../shared/games/hive/describe.ts";
import { beside, locationsOf } from "../../../../shared/games/hive/state/ring.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { minBy, times } from "../../../../shared/util/collections.ts";
import { stretched } from "../../../board/canvas/sprite.ts";
import { boundsOf, centreOf, inflate, lerpPoint, type Point } from "../../../board/geometry.ts";
import { arrowhead, FELL, lineStyle, ownedBy, routeSprite } from "../../../board/story/marks.ts";
import type { Mark, StoryMap } from "../../../board/story/story.ts";
import { crestOf } from "../art/crests.ts";
import { districtArt, GANTRY, headingArt, shaftArt } from "../art/districts.ts";
import { FEET, figureArt, lookOf, silhouetteArt } from "../art/figures/figure.ts";
import { teamColour } from "../art/theme.ts";
import { crestArt } from "../art/tokens.ts";
import { DISTRICT, layoutOf } from "../layout.ts";
import { SIGN_HEIGHT } from "../stage.ts";
import type { LastPlace, Route } from "./routes.ts";

/** The districts stand further apart than on the board, to leave room for the arrows between them. */
const SPREAD = { x: 1.4, y: 1.5 };
const LANE = { widest: 0.7, all: 2.9, line: 0.13, clearance: 0.2 };
const FIGURE = { width: 0.95, height: 1.4, largest: 1.25 };

export const teamLine = (team: number) => lineStyle(team, teamColour(team));

function middleOf({ ring }: Table, at: number): Point {
  const { x, y } = layoutOf(ring).centreOf(at);
  return { x: x * SPREAD.x, y: y * SPREAD.y };
}

/** The ring, with each team's crest where it deployed, its arrows where it crossed, and every unit where it ended. */
export function mapOf(table: Table, routes: readonly Route[], places: readonly LastPlace[]): StoryMap {
  const locations = locationsOf(table.ring);
  const middle = (at: number) => middleOf(table, at);
  const inside = boundsOf(locations.map((at) => ({ ...middle(at), width: 0, height: 0 })));
  const shaft = inflate(inside, -DISTRICT.height / 2 - 0.5);
  const [width, height] = [inside.width + DISTRICT.width, inside.height + DISTRICT.height];
  return {
    bounds: inflate(
      { x: inside.x - DISTRICT.width / 2, y: inside.y - DISTRICT.height / 2, width, height },
      0.7,
    ),
    sprites: [
      { art: shaftArt(shaft), ...centreOf(shaft) },
      { art: headingArt(dayName(table.day)), ...centreOf(shaft), scale: 1.4 },
      ...locations.map((at) => ({
        ...stretched(GANTRY, middle(at), middle(beside(table.ring, at, 1))),
        alpha: 0.25,
      })),
      ...locations.map((at) => ({ art: districtArt(districtName(table, at)), ...middle(at) })),
    ],
    legend: "A corner's crest marks where a gang deployed, and a cross who fell.",
    marks: [
      ...locations.flatMap((at) => crossings(table, routes, at)),
      ...locations.flatMap((at) =>
        crowd(
          table,
          places.filter((place) => place.at === at),
          middle(at),
        ),
      ),
      ...locations.flatMap((at) =>
        starts(
          table,
          routes.filter(({ start }) => start === at),
          middle(at),
        ),
      ),
    ],
  };
}

/** A lane for each team that crossed between a location and the next, with an arrowhead for each way that it did. */
function crossings(table: Table, routes: readonly Route[], at: number): Mark[] {
  const next = beside(table.ring, at, 1);
  const went = ({ moves }: Route, from: number, to: number) =>
    moves.some((move) => move.from === from && move.to === to);
  const crossers = routes.filter((route) => went(route, at, next) || went(route, next, at));
  const [a, b] = [middleOf(table, at), middleOf(table, next)];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy);
  // The share of the way at which the line leaves the first district.
  const edge =
    Math.min(DISTRICT.width / Math.abs(dx), DISTRICT.height / Math.abs(dy)) / 2 + LANE.clearance / length;
  const pitch = Math.min(LANE.widest, LANE.all / crossers.length);

  return crossers.flatMap((route, lane) => {
    const aside = ((lane - (crossers.length - 1) / 2) * pitch) / length;
    const along = (share: number) => {
      const { x, y } = lerpPoint(a, b, share);
      return { x: x - dy * aside, y: y + dx * aside };
    };
    const [from, to, line] = [along(edge), along(1 - edge), teamLine(route.team)];
    return ownedBy(String(route.team), [
      routeSprite([[from, to]], line, LANE.line),
      ...(went(route, at, next) ? [arrowhead(from, to, line, LANE.line)] : []),
      ...(went(route, next, at) ? [arrowhead(to, from, line, LANE.line)] : []),
      { art: crestArt(crestOf(table, route.team)), ...along(0.5), scale: pitch },
    ]);
  });
}

function starts(table: Table, routes: readonly Route[], { x, y }: Point): Mark[] {
  const pitch = Math.min(0.9, DISTRICT.width / routes.length);
  return routes.flatMap(({ team }, index) =>
    ownedBy(String(team), [
      {
        art: crestArt(crestOf(table, team)),
        x: x - DISTRICT.width / 2 + 0.1 + index * pitch,
        y: y - DISTRICT.height / 2,
        scale: 1,
      },
    ]),
  );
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
  const floor = middle.y + DISTRICT.height / 2 - SIGN_HEIGHT;

  return places.flatMap(({ unit, fate }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, places.length - row * columns);
    const x = middle.x + ((index % columns) - (inRow - 1) / 2) * FIGURE.width * scale;
    const feet = floor - (rows - 1 - row) * FIGURE.height * scale;
    const [look, stance] = [lookOf(table, unit), { x, y: feet - FEET * scale, scale }];
    return ownedBy(String(unit.team), [
      { art: silhouetteArt(look, crestOf(table, unit.team).face), ...stance },
      { art: figureArt(look), ...stance },
      ...(fate === "standing" ? [] : [{ art: silhouetteArt(look, "#000000"), ...stance, alpha: 0.55 }]),
      ...(fate === "fell" ? [{ art: FELL, x, y: feet - 0.3 * scale, scale: 0.55 * scale }] : []),
    ]);
  });
}
