import { type Adjustable, type Review, reviewHouseRules } from "../../../engine/house-rules.ts";
import { CARDS, type Content, type HouseNumber, numberOf, RELICS } from "./cards.ts";
import type { Options } from "./options.ts";

type Spec = Omit<Adjustable<Content>, "key" | "usual" | "apply">;

function specsFor({ options, districts }: Content): Record<HouseNumber, Spec> {
  const unless = (isOn: boolean, reason: string) => (isOn ? undefined : reason);
  const noQuake = unless(options.quake, "The hive quake is switched off in the settings");
  const help = `A ring has at most ${districts.length} locations.`;
  return {
    locationsPerTeam: { rule: 2, label: "locations for every team", least: 1, most: 4, help },
    extraLocations: { rule: 2, label: "locations added to those", least: 1, most: 8 },
    // Rule 1, which is the source's, allows no fewer.
    minLocations: {
      rule: 2,
      label: "the fewest locations",
      least: CARDS.minLocations,
      most: districts.length,
    },
    truceDays: {
      rule: 4,
      label: "the truce",
      least: 1,
      most: 5,
      unit: ["day"],
      lockedBecause: unless(options.truce, "The truce is switched off in the settings"),
    },
    quietDaysToQuake: {
      rule: 9,
      label: "quiet days before a quake",
      least: 1,
      most: 10,
      lockedBecause: noQuake,
    },
    quakeHits: {
      rule: 9,
      label: "what a quake takes",
      least: 1,
      most: 10,
      unit: ["Hit"],
      lockedBecause: noQuake,
    },
    relicCount: {
      rule: 33,
      label: "Relics in play",
      least: 1,
      most: RELICS.length,
      lockedBecause: unless(options.relics, "Relics are switched off in the settings"),
    },
  };
}

function numbers(content: Content): Adjustable<Content>[] {
  return Object.entries(specsFor(content)).map(([key, spec]) => ({
    ...spec,
    key,
    usual: numberOf(content, key as HouseNumber),
    apply: (old, value) => ({ ...old, [key]: value }),
  }));
}

export function reviewOf(options: Options): Review<Content> {
  return reviewHouseRules({ ...CARDS, options }, [numbers], options.houseRules);
}
