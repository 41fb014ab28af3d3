import { expect, test } from "vitest";
import { awardsOf } from "../../../../client/board/story/awards.ts";
import { contestsOf } from "../../../../client/games/hive/ending/awards.ts";
import { recapOf, stepsOf } from "../../../../client/games/hive/ending/recap.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { position } from "../../../support/hive.ts";

test("the recap names first blood, each death and the deadliest, and leaves out friendly fire", () => {
  const { table } = position({ a1: "wyrd @1 2h", a2: "heavy @1", b1: "leader @1 3h" });
  const hit = (by, unit, hits, cause = "attack") => ({ type: "hit", by, unit, hits, cause });
  const steps = stepsOf(table, [
    { ...table, type: "begun" },
    { type: "dayStarted", day: 2 },
    hit("a2", "a1", 1),
    hit("b1", "a2", 1),
    { type: "dayStarted", day: 3 },
    hit(undefined, "a1", 1, "quake"),
    hit("a2", "b1", 3),
    { type: "teamLeft", team: 1, why: "wiped" },
  ]);
  const place = `in the ${districtName(table, 1)}.`;
  expect(recapOf(steps).map(({ when, text }) => `${when}: ${text}`)).toEqual([
    `Day 2: b1 draws first blood from a2 ${place}`,
    `Day 3: The quake kills a1 ${place}`,
    `Day 3: a2 kills b1 ${place}`,
    "Day 3: Team are wiped out.",
  ]);
  expect(awardsOf(contestsOf(table, steps))[0]).toMatchObject({
    title: "Deadliest",
    winners: ["a2"],
    deed: "Dealt 3 Hits",
  });
});

test("two units of one name are told apart, and share a tie for the deadliest", () => {
  const { table } = position({ a1: "leader @1 2h", b1: "leader @1 2h" });
  const steps = stepsOf(table, [
    {
      ...table,
      type: "begun",
      teams: [
        { ...table.teams[0], name: "Rats" },
        { ...table.teams[1], name: "Cogs" },
      ],
      units: table.units.map((unit) => ({ ...unit, name: "Vex" })),
    },
    { type: "hit", by: "a1", unit: "b1", hits: 2, cause: "attack" },
    { type: "hit", by: "b1", unit: "a1", hits: 2, cause: "attack" },
  ]);
  const place = `in the ${districtName(table, 1)}.`;
  expect(recapOf(steps).map(({ text }) => text)).toEqual([
    `Vex of Rats draws first blood from Vex of Cogs ${place}`,
    `Vex of Rats kills Vex of Cogs ${place}`,
    `Vex of Cogs kills Vex of Rats ${place}`,
  ]);
  expect(awardsOf(contestsOf(steps.at(-1).before, steps))[0]).toMatchObject({
    winners: ["Vex of Rats", "Vex of Cogs"],
    deed: "Dealt 2 Hits each",
  });
});
