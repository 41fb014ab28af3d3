import { expect, test } from "vitest";
import { clipsOf, hitKindOf } from "../../../../client/games/hive/scene/clips.ts";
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
  const clips = clipsOf(table, preview(table, 0, intent).events);
  return clips.filter(({ events }) => events[0].type === "hit");
}

test("each hit of an action is shown as its own kind of blow, and only a death adds a knell", () => {
  const clips = [
    ...hitsOf(attack("a1", "b1", "psyker charger", { before: [2] })),
    ...hitsOf(attack("a2", "b1", "sniper")),
  ];
  expect(clips.map(({ before, events }) => hitKindOf(before, events[0]))).toEqual([
    "strain",
    "bite",
    "cut",
    "shot",
  ]);
  expect(clips.map((clip) => soundsOf(clip).length)).toEqual([1, 1, 2, 1]);
});
