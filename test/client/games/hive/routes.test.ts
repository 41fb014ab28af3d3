import { expect, test } from "vitest";
import { stepsOf } from "../../../../client/games/hive/ending/recap.ts";
import {
  assignLanes,
  describeRoute,
  lastPlacesOf,
  routeOf,
} from "../../../../client/games/hive/ending/routes.ts";
import { applyAll } from "../../../../shared/engine/play.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { position } from "../../../support/hive.ts";

test("each unit ends where it fell, resigned or still stands, and a route tells where its team went", () => {
  const opening = position({ a1: "leader @1", a2: "heavy @1", b1: "leader @4", c1: "leader @5" }).table;
  const units = opening.units.map((unit) => ({ ...unit, at: undefined }));
  const events = [
    { ...opening, units, type: "begun" },
    { type: "deployed", team: 0, at: 1 },
    { type: "deployed", team: 1, at: 4 },
    { type: "moved", unit: "a2", from: 1, to: 2 },
    { type: "moved", unit: "a2", from: 2, to: 3 },
    { type: "died", unit: "a2" },
    { type: "teamLeft", team: 2, why: "resigned" },
    { type: "teamLeft", team: 1, why: "resigned" },
  ];
  const table = applyAll(hive, opening, events);
  const steps = stepsOf(table, events);
  const places = lastPlacesOf(table, steps);
  expect(places.map(({ unit, fate, at }) => `${unit.id} ${fate} ${at}`)).toEqual([
    "a2 fell 3",
    "b1 left 4",
    "a1 standing 1",
  ]);

  const [, one, two, three, four] = [0, 1, 2, 3, 4].map((at) => `the ${districtName(table, at)}`);
  expect([0, 1, 2].map((team) => describeRoute(table, routeOf(table, steps, team), places))).toEqual([
    `Team set out from ${one} and reached ${two} and ${three}. a2 fell in ${three}.`,
    `Team never left ${four}.`,
    "Team never deployed.",
  ]);
});

test("teams share a lane unless they were in the same district", () => {
  const route = (start, ...stops) => ({ start, moves: stops.map((to) => ({ to })) });
  const routes = [route(0, 1), route(3, 4), route(2, 1), route(1), route(undefined)];
  expect([...assignLanes(routes).values()]).toEqual([0, 0, 1, 2, 0]);
});
