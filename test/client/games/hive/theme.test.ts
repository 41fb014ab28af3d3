import { expect, test } from "vitest";
import { crestOf } from "../../../../client/games/hive/art/crests.ts";
import { lookOf, poseOf } from "../../../../client/games/hive/art/figures/figure.ts";
import { gaugeOf } from "../../../../client/games/hive/art/gauge.ts";
import { teamColour } from "../../../../client/games/hive/art/theme.ts";
import { MAX_TEAMS } from "../../../../shared/games/hive/content/options.ts";
import { times } from "../../../../shared/util/collections.ts";
import { leastDifference, VISIONS } from "../../../support/colours.ts";
import { gang, newMatch, SPYRERS } from "../../../support/hive.ts";

test.each(Object.keys(VISIONS))("all the teams' colours stay apart with %s", (vision) => {
  const { pair, difference } = leastDifference(times(MAX_TEAMS, teamColour), vision);
  expect(difference, pair.join(" and ")).toBeGreaterThan(10);
});

const gangs = [
  SPYRERS,
  gang("Twins", ["leader", "ganger", "ganger"]),
  ...times(MAX_TEAMS - 2, (seat) => gang(`Gang ${seat}`, ["leader", "heavy", "wyrd"])),
];
const { table } = newMatch(gangs, { teams: MAX_TEAMS, npcs: true, monster: 10 });

test("teams with one emblem differ in the outline of their crests", () => {
  expect(new Set(times(MAX_TEAMS, (seat) => String(crestOf(table, seat).outline))).size).toBe(MAX_TEAMS);
});

test("no two units share a pose unless they have one role and different teams", () => {
  const twins = table.units.flatMap((a) =>
    table.units
      .filter((b) => a !== b && poseOf(lookOf(table, a)) === poseOf(lookOf(table, b)))
      .map((b) => a.role === b.role && a.team !== b.team),
  );
  expect(new Set(twins)).toEqual(new Set([true]));
});

test("a gauge keeps one colour down to its first notch, and changes at each (rule 14)", () => {
  const leader = table.units.find(({ role }) => role === "leader");
  const colours = [5, 4, 3, 2, 1].map((hits) => gaugeOf(table, { ...leader, hits }).colour);
  expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 0, 0, 3, 4]);
  expect(gaugeOf(table, leader)).toMatchObject({ hits: 5, most: 5, notches: [1, 2] });
});
