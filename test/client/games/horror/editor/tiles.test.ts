import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../../../client/games/horror/art/random.ts";
import {
  BRUSHES,
  type Brush,
  decalBrush,
  propBrush,
  stroked,
} from "../../../../../client/games/horror/editor/tiles/brushes.ts";
import { describePlace } from "../../../../../client/games/horror/editor/tiles/place-words.ts";
import {
  EDGES,
  MIDDLE,
  nextPlace,
  ORIGIN,
  SQUARES,
} from "../../../../../client/games/horror/editor/tiles/places.ts";
import {
  blankTile,
  markAt,
  propAt,
  turnedDecal,
  turnedTile,
  withDecals,
} from "../../../../../client/games/horror/editor/tiles/tile-edits.ts";
import { furnish } from "../../../../../client/games/horror/furnishing.ts";
import { edgeCentre } from "../../../../../client/games/horror/layout.ts";
import { type TileCard, tileValidator } from "../../../../../shared/games/horror/content/cards.ts";
import { PROPS } from "../../../../../shared/games/horror/content/props.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { OFFSETS, SIDES } from "../../../../../shared/games/horror/state/geometry.ts";
import { parsePlan, planOf } from "../../../../../shared/games/horror/state/plan.ts";
import { planFaults } from "../../../../../shared/games/horror/validation/plan.ts";
import { times } from "../../../../../shared/util/collections.ts";

const { wall, door, blockedDoor, wayOut, spawn, search, spot, start, erase } = BRUSHES;
const BLANK = blankTile("Cellar");
const OURS = Object.values(PACKS).flatMap(({ tiles }) => Object.values(tiles));

type Stroke = [Brush, ...[x: number, y: number][]];

function painted(tile: TileCard, ...strokes: Stroke[]): TileCard {
  return strokes.reduce(
    (each, [brush, ...points]) =>
      stroked(
        each,
        brush,
        points.map(([x, y]) => ({ x, y })),
      ),
    tile,
  );
}

/** All that the rules and the art read. */
function meaningOf({ plan, look }: TileCard) {
  const parsed = parsePlan(plan, ORIGIN);
  const decals = (look.decals ?? []).map(({ turns = 0, ...decal }) => ({ ...decal, turns }));
  return { ...parsed, solid: furnish(parsed, look.props), decals };
}

describe("the tile painter", () => {
  test("a new tile is valid", () => {
    expect(tileValidator.parse(BLANK)).toEqual(BLANK);
    expect([...planFaults(BLANK.plan)]).toEqual([]);
  });

  test("strokes snap to what their brush can paint", () => {
    const tile = painted(
      BLANK,
      [wall, [-0.4, 1.4], [0.5, 1.9], [1.6, 1.6]],
      [wall, [1.6, 0.1]],
      [wayOut, [1.2, 0.2]],
      [blockedDoor, [4, 2.8]],
      [door, [2, 4]],
      [start, [1, 2], [3, 2]],
      [spot, [0, 0], [3, 3]],
      [propBrush("desk"), [0, 4], [1, 4]],
      [erase, [4, 0]],
    );
    expect(tile.plan).toEqual([
      "+-+-+k+-+-+",
      "|z .|. . .|",
      "+   +     +",
      "|. . . . .|",
      "+-+-+     +",
      "d. 1 2 3 .b",
      "+         +",
      "|. . . * .|",
      "+         +",
      "|D D . . z|",
      "+-+-+-+-+-+",
    ]);
  });

  test("painting what is there takes it away, but a longer wall only grows", () => {
    const short: Stroke = [wall, [0, 1.5]];
    expect(painted(BLANK, short, short)).toEqual(BLANK);
    expect(painted(BLANK, [propBrush("stove"), [1, 1]], [propBrush("stove"), [1, 1]])).toEqual(BLANK);
    expect(painted(BLANK, short, [wall, [0, 1.5], [2, 1.5]]).plan[4]).toBe("+-+-+-+   +");
  });

  test("the spot, the way out and the last start move, and are never doubled", () => {
    const tile = painted(
      BLANK,
      [spot, [1, 1]],
      [spot, [2, 1]],
      [wayOut, [2, -0.5]],
      [wayOut, [2, 4.5]],
      [start, [0, 2], [4, 2], [4, 3], [3, 3]],
    );
    expect([tile.plan[0], tile.plan[3], tile.plan[5], tile.plan[7], tile.plan[10]]).toEqual([
      "+-+-+d+-+-+",
      "|. . * . .|",
      "d1 2 3 4 5d",
      "|. . . 6 .|",
      "+-+-+k+-+-+",
    ]);
  });

  test("furniture keeps its prop when other furniture of its kind comes or goes", () => {
    const tile = painted(
      BLANK,
      [propBrush("ammoBoxes"), [3, 3]],
      [propBrush("crates"), [1, 1], [2, 1]],
      [erase, [1, 1]],
    );
    expect(tile.look.props).toEqual({ crates: ["crates", "ammoBoxes"] });
    for (const prop of PROPS)
      expect(propAt(painted(tile, [propBrush(prop), [0, 1]]), { x: 0, y: 1 })).toBe(prop);
  });

  test("the eraser takes a wall near it, then what is on the square, then its decal", () => {
    const tile = painted(BLANK, [wall, [1.5, 1]], [search, [1, 1]], [decalBrush("rug"), [2, 2], [1, 1]]);
    const at = { x: 1, y: 1 };
    expect(describePlace(tile, at)).toBe("Column 2, row 2: Search mark, Rug.");
    expect(describePlace(painted(tile, [erase, [1.3, 1.2]]), { x: 1.5, y: 1 })).toBe(
      "East edge of column 2, row 2: No wall.",
    );
    expect(describePlace(painted(tile, [erase, [1, 1]]), at)).toBe("Column 2, row 2: Floor, Rug.");
    expect(painted(tile, [erase, [1, 1]], [erase, [1, 1]], [erase, [1.5, 1]])).toEqual(BLANK);
  });

  test("no stroke makes what a plan cannot hold", () => {
    const random = seededRandom("strokes");
    const brushes = [...Object.values(BRUSHES), propBrush("stove"), decalBrush("rug")];
    let tile = BLANK;
    for (let count = 0; count < 600; count++) {
      const trail = times(1 + (count % 3), () => ({ x: 7 * random() - 1.5, y: 7 * random() - 1.5 }));
      tile = stroked(tile, brushes[Math.floor(random() * brushes.length)], trail);
      expect(tileValidator.safeParse(tile).error).toBeUndefined();
      expect(
        [...planFaults(tile.plan)].filter(({ message }) => /takes one of|at most one/.test(message)),
      ).toEqual([]);
    }
  });

  test("a fault names its squares or its door", () => {
    const partsOf = (...strokes: Stroke[]) =>
      [...planFaults(painted(BLANK, ...strokes).plan)].map(({ parts }) => parts);
    expect(partsOf([wall, [0.5, 0]], [wall, [0, 0.5]])).toEqual([[{ x: 0, y: 0 }]]);
    expect(partsOf([propBrush("desk"), [4, 2]])).toMatchObject([[{ x: 4, y: 2, side: "E" }]]);
  });

  test("the arrow keys reach every place of every brush", () => {
    for (const { stops } of Object.values(BRUSHES)) {
      const reached = new Set([stops[0]]);
      for (const from of reached)
        for (const side of SIDES) reached.add(nextPlace(stops, from, OFFSETS[side]));
      expect(reached.size).toBe(stops.length);
    }
    expect(nextPlace(wall.stops, MIDDLE, OFFSETS.E)).toEqual({ x: 2.5, y: 2 });
  });

  test("every tile of ours can be painted from a new one", () => {
    const doorBrushes = { closed: door, blocked: blockedDoor, locked: wayOut };
    const bare = painted(BLANK, ...[...SQUARES, ...EDGES].map(({ x, y }): Stroke => [erase, [x, y]]));
    for (const ours of OURS) {
      const { walls, doors, solid, spawns, searches, starts, spot: item, decals } = meaningOf(ours);
      const clicks = (brush: Brush, places) => places.map(({ x, y }): Stroke => [brush, [x, y]]);
      const tile = painted(
        bare,
        ...clicks(
          wall,
          walls.map(edgeCentre).filter((edge) => markAt(bare, edge) === " "),
        ),
        ...doors.flatMap((each) => clicks(doorBrushes[each.state], [edgeCentre(each)])),
        ...solid.flatMap((square) => clicks(propBrush(square.prop), [square])),
        ...clicks(spawn, spawns),
        ...clicks(search, searches),
        ...clicks(start, starts),
        ...clicks(spot, item ? [item] : []),
        ...decals.map(
          ({ decal, area: [x, y, width, height] }): Stroke => [
            decalBrush(decal),
            [x, y],
            [x + width - 1, y + height - 1],
          ],
        ),
      );
      const turned = decals.map(({ turns }, index) =>
        times(turns, () => 0).reduce(turnedDecal, tile.look.decals[index]),
      );
      expect(meaningOf(withDecals(tile, turned)), ours.name).toEqual(meaningOf(ours));
    }
  });

  test("turning a tile is as the rules turn it, and four turns bring it back", () => {
    for (const card of OURS) {
      const byRules = planOf({ tiles: { card } }, { card: "card", cell: ORIGIN, turns: 1 });
      expect(parsePlan(turnedTile(card).plan, ORIGIN), card.name).toEqual(byRules);
      expect(meaningOf(times(4, () => 0).reduce(turnedTile, card)), card.name).toEqual(meaningOf(card));
    }
    const { look } = turnedTile(painted(BLANK, [decalBrush("rug"), [0, 0], [2, 1]]));
    expect(look.decals).toEqual([{ decal: "rug", area: [3, 0, 2, 3], turns: 1 }]);
  });
});
