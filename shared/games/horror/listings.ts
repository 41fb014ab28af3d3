import type { MissionListing, Missions } from "../../engine/missions.ts";
import { must, sum } from "../../util/collections.ts";
import { STANDARD_LENGTH } from "./content/content.ts";
import type { Pack } from "./content/pack.ts";
import { DIFFICULTY_IDS } from "./content/rules.ts";
import { findMission, MISSIONS } from "./packs/catalogue.ts";
import { contentFor, type Options } from "./packs/options.ts";
import { HORDE } from "./rules/mission/seats.ts";
import type { Horror } from "./types.ts";

export function listingOf(scenario: string): MissionListing {
  const { pack, mission } = findMission(scenario);
  return {
    id: scenario,
    name: mission.name,
    goal: mission.goal,
    rules: pack.name,
    ...must(mission.listing, `listing of ${scenario}`),
    difficulties: DIFFICULTY_IDS.map((id) => ({ id, options: { scenario, difficulty: id } })),
  };
}

/** The tiles to draw and the rounds to last, which take about as long as each other. */
function extentOf(options: Options, pack?: Pack): number {
  const { map, objectives } = contentFor(options, pack).mission;
  return (map.pack?.size ?? 0) + sum(objectives.map((each) => (each.type === "last" ? each.rounds : 0)));
}

/** The mission's own figure, in proportion to the length that was chosen. A players' mission may give none. */
export function minutesFor(options: Options, pack?: Pack): number | undefined {
  const minutes = findMission(options.scenario, pack).mission.listing?.minutes;
  if (minutes === undefined) return undefined;
  const standard = extentOf({ ...options, houseRules: undefined, tiles: STANDARD_LENGTH }, pack);
  return standard === 0 ? minutes : Math.round((minutes * extentOf(options, pack)) / standard);
}

export const missions: Missions<Horror> = {
  get list() {
    return Object.keys(MISSIONS).map(listingOf);
  },
  beatenBy: ({ scenario, difficulty, houseRules }, lineup) =>
    houseRules || lineup.includes(HORDE) ? undefined : { id: scenario, difficulty },
};
