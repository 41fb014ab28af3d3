import type { Mission } from "../../../content/mission.ts";
import type { Rules } from "../../../content/rules.ts";
import { multiplied } from "../../../content/values.ts";

type Dread = NonNullable<Rules["dread"]>;

/** What Easy and Hard make of the Dread between two Shapes. */
const GAP_FACTORS = { easy: 1.6, hard: 0.6 };
/** These missions bring most of their monsters by trigger, which fewer Shapes alone do little to ease. */
const EASY_DREAD = { perShot: 2 };

/** A mission's own steps of Dread, at each difficulty. Bioterror never brings the stalker: only the mission does. */
export function stationRules(
  dread: Partial<Dread> & Pick<Dread, "arrivalEvery" | "overrunAt">,
  others: Mission["rules"] = {},
): Pick<Mission, "rules" | "difficulties"> {
  return {
    rules: { bioterror: { monster: "fastZombie" }, dread, ...others },
    difficulties: {
      easy: { dread: { arrivalEvery: multiplied(dread.arrivalEvery, GAP_FACTORS.easy), ...EASY_DREAD } },
      hard: { dread: { arrivalEvery: multiplied(dread.arrivalEvery, GAP_FACTORS.hard) } },
    },
  };
}
