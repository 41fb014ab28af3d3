import { expect, test } from "vitest";
import { tallyCampaigns } from "../../../shared/engine/simulation/campaign.ts";

const course = (results, ending) => ({
  matches: [...results].map((result) => ({ road: result, isWon: result === "w" })),
  ending,
  refused: 1,
});

test("a tally counts what follows each run of two, within one campaign", () => {
  const rules = { roads: ["w", "l", "never"], endings: ["good", "bad"] };
  const tally = tallyCampaigns(rules, [course("wwwll", "bad"), course("lllww", "bad"), course("l")]);
  expect(tally).toMatchObject({
    matches: 3,
    finished: 2,
    refused: 3,
    roads: { w: 5, l: 6, never: 0 },
    endings: { good: 0, bad: 2 },
    afterTwoWins: { played: 2, won: 1, rate: 0.5 },
    afterTwoLosses: { played: 2, won: 1, rate: 0.5 },
  });
  expect(tally.byMatch.map(({ played, won }) => `${won}/${played}`)).toEqual([
    "1/3",
    "1/2",
    "1/2",
    "1/2",
    "1/2",
  ]);
  expect(tallyCampaigns(rules, [course("wl")]).afterTwoWins).toEqual({ played: 0, won: 0 });
});
