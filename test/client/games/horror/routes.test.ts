import { expect, test } from "vitest";
import { awardsOf } from "../../../../client/board/story/awards.ts";
import { contestsOf } from "../../../../client/games/horror/ending/awards.ts";
import { placePins } from "../../../../client/games/horror/ending/map.ts";
import { describeRoute, routesOf } from "../../../../client/games/horror/ending/routes.ts";
import { squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { position } from "../../../support/horror.ts";
import { openingTable } from "./matches.ts";

const step = (model, x, y) => ({ type: "stepped", model, to: { x, y }, facing: "E", ap: 0 });

test("a route follows steps and swaps, begins where a replacement joined, and ends where its survivor left", () => {
  const scene = position("M I . . Z").given(
    { type: "swapped", model: "mara", target: "ines", facing: "E", ap: 0 },
    step("mara", 2, 0),
    { type: "roundStarted", round: 2 },
    { type: "died", model: "mara", killer: "zombie-1" },
    { type: "roundStarted", round: 3 },
    { type: "survivorJoined", model: "teo", seat: 0, at: { x: 3, y: 0 }, facing: "W" },
    step("teo", 2, 0),
    { type: "escaped", model: "teo" },
    { type: "roundStarted", round: 4 },
    { type: "abandoned", model: "ines" },
  );
  const routes = routesOf(scene.table, scene.staging);
  expect(routes.map(({ squares }) => squares.map(squareKey).join(" "))).toEqual([
    "0,0 1,0 2,0",
    "1,0 0,0",
    "3,0 2,0",
  ]);
  expect(routes.map((route) => describeRoute(scene.table, route))).toEqual([
    "Mara Quill fell in the Position in round 2. Route: Position.",
    "Ines Okafor gave up in the Position in round 4. Route: Position.",
    "Teo Brandt got out from the Position in round 3. Route: Position.",
  ]);
});

test("six who leave by one door in the map's corner get pins that are apart, and on the map", () => {
  const [door, size] = [{ x: 0, y: 0 }, 2];
  const pins = placePins(Array(6).fill(door), [door], size, { x: -1, y: -1, width: 20, height: 20 });
  for (const [index, pin] of pins.entries()) {
    expect(Math.min(pin.x, pin.y)).toBeGreaterThanOrEqual(0);
    for (const other of pins.slice(0, index))
      expect(Math.hypot(pin.x - other.x, pin.y - other.y)).toBeGreaterThanOrEqual(size);
  }
});

test("awards count monsters and not friends, and the Horde has one only if it won", () => {
  const died = (model, killer) => ({ type: "died", model, killer });
  const events = [
    died("zombie-1", "mara"),
    died("zombie-2", "mara"),
    died("zombie-3", "ines"),
    died("zombie-4", undefined),
    died("teo", "ines"),
    died("ines", "bioWeapon-5"),
  ];
  const awardsIf = (winner) =>
    awardsOf(contestsOf({ ...openingTable(), winner }, events)).map(
      ({ winners, deed }) => `${winners}: ${deed}`,
    );
  expect(awardsIf("survivors")).toEqual(["Mara Quill: Killed 2 monsters"]);
  expect(awardsIf("horde")).toEqual(["Bio Weapon: Killed 1 survivor", "Mara Quill: Killed 2 monsters"]);
});
