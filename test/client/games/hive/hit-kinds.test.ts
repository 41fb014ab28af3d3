import { expect, test } from "vitest";
import { beatsOf, blowOf } from "../../../../client/games/hive/scene/clips.ts";
import { soundsOf } from "../../../../client/games/hive/scene/sounds.ts";
import { preview } from "../../../../shared/games/hive/rules/actions.ts";
import { attack, position } from "../../../support/hive.ts";

const { table } = position({
  a1: "wyrd charger @1",
  a2: "leader sniper @1",
  b1: "leader @2 3h",
  m: "monster @2",
});

function hitsOf(intent) {
  const beats = beatsOf(table, preview(table, 0, intent).events);
  return beats.filter(({ events }) => events[0].type === "hit");
}

test("each hit of an action is shown as its own kind of blow, and only a death adds a knell", () => {
  const beats = [
    ...hitsOf(attack("a1", "b1", "psyker charger", { before: [2] })),
    ...hitsOf(attack("a2", "b1", "sniper")),
  ];
  expect(beats.map(({ before, events }) => blowOf(before, events[0]))).toEqual([
    "strain",
    "bite",
    "cut",
    "shot",
  ]);
  expect(beats.map((beat) => soundsOf(beat).length)).toEqual([1, 1, 2, 1]);
});
