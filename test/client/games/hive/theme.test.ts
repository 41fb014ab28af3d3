import { expect, test } from "vitest";
import { teamColour } from "../../../../client/games/hive/art/theme.ts";
import { MAX_TEAMS } from "../../../../shared/games/hive/content/options.ts";
import { times } from "../../../../shared/util/collections.ts";
import { leastDifference, VISIONS } from "../../../support/colours.ts";

test.each(Object.keys(VISIONS))("all the teams' colours stay apart with %s", (vision) => {
  const { pair, difference } = leastDifference(times(MAX_TEAMS, teamColour), vision);
  expect(difference, pair.join(" and ")).toBeGreaterThan(10);
});
