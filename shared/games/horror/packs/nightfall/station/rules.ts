import { mapValues } from "../../../../../util/collections.ts";
import type { Mission } from "../../../content/mission.ts";
import type { Rules } from "../../../content/rules.ts";
import { multiplied } from "../shorthand.ts";

type Dread = NonNullable<Rules["dread"]>;

/** What Easy and Hard make of the Dread between two Shapes. */
const GAP_FACTORS = { easy: 1.4, hard: 0.6 };

/** A mission's own steps of Dread, at each difficulty. Bioterror never brings the stalker: only the mission does. */
export function stationRules(
  dread: Partial<Dread> & Pick<Dread, "arrivalEvery" | "overrunAt">,
  others: Mission["rules"] = {},
): Pick<Mission, "rules" | "difficulties"> {
  return {
    rules: { bioterror: { monster: "fastZombie" }, dread, ...others },
    difficulties: mapValues(GAP_FACTORS, (factor) => ({
      dread: { arrivalEvery: multiplied(dread.arrivalEvery, factor) },
    })),
  };
}
