import { wcagContrast } from "culori";
import { expect, test } from "vitest";
import { monsterAppearance, survivorAppearance } from "../../../../client/games/horror/art/theme.ts";
import { rosterOf } from "../../../../shared/games/horror/state/party.ts";
import { leastDifference, VISIONS } from "../../../support/colours.ts";
import { contentWith } from "../../../support/horror.ts";

const content = contentWith({ scenario: "nightfall" });
const survivors = Object.values(rosterOf(content)).map(survivorAppearance);
const monsters = Object.values(content.monsters).map(monsterAppearance);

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

test("every emblem stands out from its base", () => {
  for (const { face, ink } of [...survivors, ...monsters])
    expect(wcagContrast(face, ink), face).toBeGreaterThan(4.5);
});
