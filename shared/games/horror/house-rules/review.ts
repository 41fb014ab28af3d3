import { type HouseRules, type Review, reviewHouseRules } from "../../../engine/house-rules.ts";
import type { Content } from "../content/content.ts";
import type { Donors } from "./borrowing.ts";
import { cardNumbers, everySurvivor } from "./card-numbers.ts";
import { missionNumbers } from "./mission-numbers.ts";
import { partySize, reinforcementRates, ruleNumbers } from "./rule-numbers.ts";
import { switchStages } from "./switches.ts";
import { reworded } from "./wording.ts";

/** From the general to the particular, so that one survivor's number wins over that of all. */
const NUMBER_STAGES = [
  partySize,
  missionNumbers,
  ruleNumbers,
  reinforcementRates,
  everySurvivor,
  cardNumbers,
];

export function reviewOf(usual: Content, donors: Donors, chosen: HouseRules | undefined): Review<Content> {
  const review = reviewHouseRules(usual, [...switchStages(donors), ...NUMBER_STAGES], chosen);
  return review.kept ? { ...review, content: reworded(usual, review.content) } : review;
}
