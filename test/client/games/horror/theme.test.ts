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
