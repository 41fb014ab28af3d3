import { expect, test } from "vitest";
import {
  layersOf,
  pathOf,
  rulesAt,
  withoutRule,
  withRule,
} from "../../../../../client/games/horror/editor/rules/layers.ts";
import { rulesFor } from "../../../../../shared/games/horror/content/pack.ts";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { withValueAt } from "../../../../../shared/util/paths.ts";

const pack = PACKS.nightfall;
const NORMAL = { difficulty: "normal" } as const;

test("a mission's layer at each difficulty shows the rules that it is played by", () => {
  for (const [id, each] of Object.entries(MISSIONS)) {
    for (const layer of layersOf(id).filter(({ mission, difficulty }) => mission && difficulty))
      expect(rulesAt(each.pack, layer)).toEqual(rulesFor(each.pack, each.mission, layer.difficulty));
  }
});

test("a patch holds only the number that is changed, but the whole of a list", () => {
  expect(withRule(pack, NORMAL, ["dread", "perShot"], 1)).toEqual({ dread: { perShot: 1 } });
  expect(withRule(pack, NORMAL, ["bioterror", "counts", 0], 9)).toEqual({
    bioterror: { counts: [9, 1, 2, 2, 3, 3] },
  });
});

test("a rule that is switched off and on again leaves no patch", () => {
  const off = withRule(pack, NORMAL, ["teeth"], undefined);
  expect(off).toEqual({ teeth: null });
  expect(withRule(withValueAt(pack, pathOf(NORMAL), off), NORMAL, ["teeth"], { margin: 1 })).toBeUndefined();

  const on = withRule(PACKS.classic, NORMAL, ["actTogether"], true);
  expect(on).toEqual({ actTogether: true });
  expect(
    withRule(withValueAt(PACKS.classic, pathOf(NORMAL), on), NORMAL, ["actTogether"], undefined),
  ).toBeUndefined();
});

test("the pack's own rules lose a rule that is switched off", () => {
  expect(withRule(pack, {}, ["teeth"], undefined)).not.toHaveProperty("teeth");
});

test("a reset keeps the other changes", () => {
  const patch = { dread: { perShot: 1 }, teeth: { margin: 2 } };
  expect(withoutRule(patch, ["dread", "perShot"])).toEqual({ teeth: { margin: 2 } });
});
