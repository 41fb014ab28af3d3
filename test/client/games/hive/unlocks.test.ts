import { expect, test } from "vitest";
import { unlocksOf } from "../../../../client/games/hive/setup/unlocks.ts";

test.each([
  ["ganger", ["attacker", "medic"], []],
  ["ganger", ["healer", "blitzer"], ["Healer + Blitzer: Move 2, then restore 1 Hit to itself"]],
  ["ganger", ["sniper"], ["Fighter + Sniper: Attack 2 targets in an adjacent location for 1 each"]],
  ["wyrd", ["fighter"], ["Psyker + Fighter: Lose 1 Hit, then Attack 2 targets for 3 and 1"]],
  ["leader", ["raider", "blitzer"], ["Raider + Blitzer: Attack for 1, then Move 2"]],
  [
    "heavy",
    ["attacker", "charger"],
    [
      "Attacker!: Attack for 2 more",
      "Attacker + Charger: Move 1, then Attack for 2",
      "Attacker! + Charger: Move 1, then Attack for 3",
    ],
  ],
])("a %s with %j unlocks %j", (role, picks, lines) => {
  expect(unlocksOf({ role, picks }).map(({ name, text }) => `${name}: ${text}`)).toEqual(lines);
});
