import { expect, test } from "vitest";
import { PACK } from "../../../../../shared/games/horror/campaign/cards.ts";
import { NIGHT } from "../../../../../shared/games/horror/campaign/night/night.ts";
import STORED from "../../../../fixtures/campaign-ids.json" with { type: "json" };

const { roads, advances, scars } = NIGHT;
const { survivors, items } = PACK;

test.each(Object.entries({ roads, advances, scars, survivors, items }))(
  "no id of the %s that a stored campaign may hold has gone",
  (part, cards) => {
    expect(Object.keys(cards)).toEqual(expect.arrayContaining(STORED[part]));
    expect(STORED[part]).not.toEqual([]);
  },
);
