import { expect, test } from "vitest";
import { CLASSIC } from "../../../../shared/games/horror/packs/classic/pack.ts";
import { fightOdds, shotOdds, unjamOdds } from "../../../../shared/games/horror/rules/survivors/odds.ts";
import { position } from "../../../support/horror.ts";

test.each([
  ["handgun", 15],
  ["rifle", 21],
  ["shotgun", 26],
])("a %s hits %i times in 36, and jams once", (kind, hits) => {
  expect(shotOdds(CLASSIC.items[kind].gun)).toEqual({ hit: hits / 36, miss: (35 - hits) / 36, jam: 1 / 36 });
});

test("unjamming works 30 times in 36, and breaks the gun once", () => {
  const match = position("M");
  expect(unjamOdds(match.table, match.model("mara"))).toEqual({
    cleared: 30 / 36,
    stuck: 5 / 36,
    broken: 1 / 36,
  });
});

// The higher of two dice is k in 2k - 1 rolls of 36. It beats k - 1 faces of one die, or k with 1 in its favour.
test.each([
  ["from the front", {}, 125, 36, 55],
  ["from behind", { facing: { "zombie-1": "E" } }, 161, 25, 30],
  ["with a knife", { items: { mara: ["knife"] } }, 161, 25, 30],
])("a survivor's attack on a Zombie %s", (_, options, win, tie, lose) => {
  const match = position("M Z", options);
  expect(fightOdds(match.table, match.model("mara"), match.model("zombie-1"))).toEqual({
    win: expect.closeTo(win / 216, 12),
    tie: expect.closeTo(tie / 216, 12),
    lose: expect.closeTo(lose / 216, 12),
  });
});
