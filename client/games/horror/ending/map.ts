import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { type Square, sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/ids.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy, must, times } from "../../../../shared/util/collections.ts";
import { INK } from "../../../board/canvas/palette.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { clamp, inflate, type Point, type Rect } from "../../../board/geometry.ts";
import { FELL, ownedBy, pointArt, ringArt, routeSprite, SAFE } from "../../../board/story/marks.ts";
import type { LineStyle, StoryMap } from "../../../board/story/story.ts";
import { fateOf } from "../controls/goals.ts";
import { squaresOf } from "../layout.ts";
import { floorPlanOf } from "../scene/floor-plan.ts";
import { fallenIn, remainsSprites } from "../scene/models.ts";
import { endOf, type Route, roomsOn } from "./routes.ts";

export interface StyledRoute extends Route {
  readonly line: LineStyle;
  readonly portrait: Art;
}

const SHADE = { entered: 0.15, unentered: 0.55 };
/** How far from a square's middle the outermost of the routes through it runs. */
const LANES = 0.33;
/** A map is shown at one size however many rooms it has, so marks are sized as shares of it. */
const MAP_TO_PIN = 10.5;
const PIN_TO_LINE = 17;

/** The rooms, each survivor's route through them, and a portrait where it ended. */
export async function mapOf(
  table: Table,
  events: readonly GameEvent[],
  routes: readonly StyledRoute[],
): Promise<StoryMap> {
  const entered = new Set(routes.flatMap((route) => roomsOn(table, route)));
  const trodden = routes.flatMap(({ squares }) => squares);
  const slain = fallenIn(events).filter(({ id }) => isMonsterId(id));
  const { names, ...plan } = await floorPlanOf(table, {
    shade: (room) => (entered.has(room) ? SHADE.entered : SHADE.unentered),
    marks: remainsSprites(table, slain),
    busy: trodden,
  });
  const size = Math.max(plan.bounds.width / 1.2, plan.bounds.height) / MAP_TO_PIN;
  const width = size / PIN_TO_LINE;
  const floor = table.tiles.flatMap(({ cell }) => squaresOf(cell));
  const lettering = names.flatMap(({ x, y }) => times(9, (index) => ({ x: x + (index - 4) / 3, y })));
  const pins = placePins(routes.map(endOf), [...floor, ...trodden, ...lettering], size, plan.bounds);

  const marks = routes.map((route, index) => {
    const { survivor, squares, line, portrait } = route;
    const lane = routes.length > 1 ? LANES * ((2 * index) / (routes.length - 1) - 1) : 0;
    const inLane = ({ x, y }: Square) => ({ x: x + lane, y: y + lane });
    const [start, end] = [inLane(must(squares[0], "start")), inLane(endOf(route))];
    const pin = must(pins[index], "pin");
    const own = (...sprites: Sprite[]) => ownedBy(survivor.id, sprites);
    const runs = runsOf(squares).map((run) => run.map(inLane));
    const tick = { art: SAFE, x: pin.x + 0.38 * size, y: pin.y + 0.38 * size, scale: 0.4 * size };
    return {
      route: own(routeSprite(runs, line, width), { art: ringArt(line.colour), ...start, scale: 4.5 * width }),
      leader: own(routeSprite([[end, pin]], { colour: INK, dash: [] }, width / 2.5)),
      pin: own(
        survivor.fate === "dead"
          ? { art: FELL, ...end, scale: size / 2 }
          : { art: pointArt(line.colour), ...end, scale: 3 * width },
        { art: portrait, ...pin, scale: size },
        ...(fateOf(table, survivor).tone === "good" ? [tick] : []),
      ),
    };
  });
  const layer = (name: keyof (typeof marks)[number]) => marks.flatMap((each) => each[name]);
  const hasCaveIn = table.tiles.some(({ isCollapsed }) => isCollapsed);
  return {
    ...plan,
    marks: [...layer("route"), ...names, ...layer("leader"), ...layer("pin")],
    legend: [
      "Rings mark starts, and crosses deaths.",
      ...(hasCaveIn ? ["Hatched rooms caved in."] : []),
    ].join(" "),
  };
}

/** Cuts a route wherever it would come back onto itself. */
function runsOf(squares: readonly Square[]): Square[][] {
  const runs: Square[][] = [];
  let run: Square[] = [];
  for (const square of squares) {
    if (run.some((each) => sameSquare(each, square))) {
      runs.push(run);
      run = run.slice(-1);
    }
    run.push(square);
  }
  return [...runs, run];
}

/** For each end, a place nearby for a pin that covers no other pin or end, and few of the `busy` squares. */
export function placePins(
  ends: readonly Point[],
  busy: readonly Point[],
  size: number,
  bounds: Rect,
): Point[] {
  const { x, y, width, height } = inflate(bounds, -size / 2);
  const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const pins: Point[] = [];
  for (const end of ends) {
    const places = times(96, (index) => {
      const [angle, reach] = [(index * Math.PI) / 8, size * (1 + Math.floor(index / 16) / 2)];
      return {
        x: clamp(end.x + reach * Math.sin(angle), x, x + width),
        y: clamp(end.y - reach * Math.cos(angle), y, y + height),
      };
    });
    const cost = (place: Point) => {
      const within = (points: readonly Point[], reach: number) =>
        points.filter((point) => distance(point, place) < reach * size).length;
      return (
        100 * (within(pins, 1.2) + within(ends, 0.8)) +
        within(busy, 0.7) / size ** 2 +
        distance(end, place) / size
      );
    };
    pins.push(minBy(places, cost) ?? end);
  }
  return pins;
}
