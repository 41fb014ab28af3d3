import { describe, expect, test } from "vitest";
import { Draft } from "../../../../../client/games/horror/editor/draft/draft.ts";
import {
  fateOf,
  fitted,
  freeCells,
  layoutOf,
  moved,
  startingAt,
} from "../../../../../client/games/horror/editor/map/layout-edits.ts";
import {
  drawTile,
  layTile,
  mapOf,
  roleOf,
} from "../../../../../client/games/horror/editor/map/map-actions.ts";
import {
  withLandmark,
  withoutTile,
  withTile,
} from "../../../../../client/games/horror/editor/map/pack-edits.ts";
import { borrow, copyOfPack } from "../../../../../client/games/horror/editor/origins/copies.ts";
import { BRUSHES, stroked } from "../../../../../client/games/horror/editor/tiles/brushes.ts";
import { DOORWAYS } from "../../../../../client/games/horror/editor/tiles/places.ts";
import { blankTile } from "../../../../../client/games/horror/editor/tiles/tile-edits.ts";
import { MAX_CELL } from "../../../../../shared/games/horror/content/mission.ts";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { doorwayOf } from "../../../../../shared/games/horror/state/layout.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { mapFaults } from "../../../../../shared/games/horror/validation/map.ts";

const MISSION = "myMission";
/** Its only door is to the north. */
const closet = DOORWAYS.slice(1).reduce(
  (tile, doorway) => stroked(tile, BRUSHES.erase, [doorway]),
  blankTile("Closet"),
);
const content = { tiles: { hall: blankTile("Hall"), closet, exit: PACKS.classic.tiles.exit } };
const HALL = placed("hall", 0, 0, 0);

const starter = () => new Draft(copyOfPack("starter"));

describe("laying out a map", () => {
  test("a tile turns so that its door meets another", () => {
    const turnsAt = (x: number, y: number) =>
      fitted(layoutOf(content, [HALL]), placed("closet", x, y, 0)).turns;
    expect([turnsAt(0, 1), turnsAt(-1, 0), turnsAt(0, -1), turnsAt(1, 0)]).toEqual([0, 1, 2, 3]);
  });

  test("a tile that is moved onto another changes places with it, and both are turned to fit", () => {
    const tiles = [HALL, placed("closet", 0, 1, 0)];
    expect(moved(content, tiles, 1, { x: 1, y: 0 })).toEqual([HALL, placed("closet", 1, 0, 3)]);
    expect(moved(content, tiles, 0, { x: 0, y: 1 })).toEqual([
      placed("hall", 0, 1, 0),
      placed("closet", 0, 0, 2),
    ]);
    expect(startingAt(tiles, 1)).toEqual(tiles.toReversed());
  });

  test("no tile goes past the edge of the map, and a missing card is carried along", () => {
    const tiles = [placed("hall", MAX_CELL, MAX_CELL, 0), placed("gone", 0, 0, 1)];
    expect(moved(content, tiles, 0, { x: MAX_CELL + 1, y: 0 })).toBe(tiles);
    expect(freeCells(tiles.slice(0, 1))).toHaveLength(2);
    expect(moved(content, tiles, 1, { x: 1, y: 0 })[1]).toEqual(placed("gone", 1, 0, 1));
  });

  test("each door has the fate that set-up gives it", () => {
    const layout = layoutOf(content, [HALL, placed("exit", 0, -1, 0), placed("closet", 1, 0, 0)]);
    const fates = (hasPack: boolean) =>
      (["N", "E", "S"] as const).map((side) => fateOf(layout, doorwayOf(HALL.cell, side), hasPack));
    expect(fates(true)).toEqual(["joined", "walledUp", "unexplored"]);
    expect(fates(false)).toEqual(["joined", "walledUp", "walledUp"]);
    expect(fateOf(layout, doorwayOf({ x: 0, y: -1 }, "N"), false)).toBe("wayOut");
  });

  test("one click lays any tile of ours where it makes no fault, as one step", () => {
    const draft = starter();
    for (const card of Object.keys(PACKS.classic.tiles)
      .filter((id) => !roleOf(mapOf(draft, MISSION), id))
      .slice(0, 15)) {
      borrow(draft, "tiles", card);
      layTile(draft, MISSION, card);
      expect([...mapFaults(draft.pack.value, mapOf(draft, MISSION), 6)], card).toEqual([]);
    }
    draft.undo();
    expect(mapOf(draft, MISSION).layout).toHaveLength(17);
  });
});

describe("the tiles to draw", () => {
  test("one click makes a valid pack with a spare, and one undo takes all of it back", () => {
    const draft = starter();
    const card = draft.add("tiles", "Cellar", blankTile("Cellar"));
    const before = draft.pack.value;
    drawTile(draft, MISSION, card);
    expect(mapOf(draft, MISSION).pack).toEqual({
      size: 1,
      tiles: [card],
      landmarks: [],
      spare: "crossroads",
    });
    expect(faultsIn(draft.pack.value)).toEqual([]);
    draft.undo();
    expect(draft.pack.value).toBe(before);
  });

  test("the way out is drawn as the last landmark, and a tile that is laid is drawn no more", () => {
    const draft = starter();
    draft.set(["missions", MISSION, "map", "layout", 2], undefined);
    drawTile(draft, MISSION, "exit");
    expect(mapOf(draft, MISSION).pack.landmarks).toEqual([{ tile: "exit", third: "bottom" }]);
    layTile(draft, MISSION, "exit");
    expect(mapOf(draft, MISSION).pack.landmarks).toEqual([]);
  });

  test("the size follows a small pack, and stays as the author set it in a large one", () => {
    const empty = { size: 1, tiles: [], landmarks: [], spare: "spare" };
    expect([..."abc"].reduce(withTile, empty).size).toBe(3);
    expect(withoutTile([..."abc"].reduce(withTile, empty), "b").size).toBe(2);
    const large = [..."abcdefghijkl"].reduce(withTile, empty);
    expect([large.size, withTile({ ...large, size: 5 }, "m").size]).toEqual([8, 5]);
  });

  test("landmarks keep the order of their thirds, as ours do", () => {
    const late = { tile: "exit", third: "bottom" } as const;
    const early = { tile: "lab", third: "top" } as const;
    const pack = { size: 1, tiles: ["lab"], landmarks: [late], spare: "spare" };
    expect(withLandmark(pack, early)).toEqual({ ...pack, size: 2, tiles: [], landmarks: [early, late] });
    for (const ours of Object.values(MISSIONS).flatMap(({ mission }) => mission.map.pack ?? [])) {
      expect(ours.landmarks.reduce(withLandmark, { ...ours, landmarks: [] }).landmarks).toEqual(
        ours.landmarks,
      );
    }
  });
});
