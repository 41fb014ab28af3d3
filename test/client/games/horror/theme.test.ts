import { expect, test } from "vitest";
import { appearanceOf, survivorAppearance } from "../../../../client/games/horror/art/theme.ts";
import { MONSTER_KINDS } from "../../../../shared/games/horror/content/types.ts";
import { SURVIVORS } from "../../../../shared/games/horror/packs/nightfall/survivors.ts";
import { leastDifference, VISIONS } from "../../../support/colours.ts";

const survivors = Object.keys(SURVIVORS).map(survivorAppearance);
const monsters = MONSTER_KINDS.map((kind) => appearanceOf({ id: kind, kind }));

test.each(Object.keys(VISIONS))("with %s, survivors differ from each other and from monsters", (vision) => {
  const faces = new Set([...survivors, ...monsters].map(({ face }) => face));
  const { pair, difference } = leastDifference([...faces], vision);
  expect(faces.size).toBe(survivors.length + 1);
  expect(difference, pair.join(" and ")).toBeGreaterThan(15);
});

test("every model has an emblem of its own, so that none is known by its colour alone", () => {
  const emblems = [...survivors, ...monsters].map(({ emblem }) => emblem);
  expect(new Set(emblems).size).toBe(emblems.length);
});
