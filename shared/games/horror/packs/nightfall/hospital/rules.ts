import type { Effect } from "../../../content/effects.ts";
import type { Mission } from "../../../content/mission.ts";
import { byParty, multiplied } from "../../../content/values.ts";
import { EVENTS } from "./cards.ts";

type ByParty = Parameters<typeof byParty>;

export const SHAPE: Effect = { type: "spawn", monsters: ["hospitalShape"] };

const EMPTY = { monsters: [] };
const ONE = { monsters: ["hospitalShape"] };
const TWO = { monsters: ["hospitalShape", "zombie"] };
const SCREAMER = { monsters: ["screamer"] };

/**
 * The hospital's Shapes, events and encounters, with a mission's steps of Dread on Normal. `onHard` multiplies the gap
 * between arrivals, and its square root the last step.
 */
export function hospitalRules(
  arrivalEvery: ByParty,
  overrunAt: ByParty,
  onHard = 0.75,
): Pick<Mission, "rules" | "difficulties"> {
  const steps = (factor: number) => ({
    arrivalEvery: multiplied(byParty(...arrivalEvery), factor),
    overrunAt: multiplied(byParty(...overrunAt), Math.sqrt(factor)),
  });
  return {
    rules: {
      encounters: [EMPTY, EMPTY, ONE, ONE, SCREAMER, TWO],
      dread: { monster: "hospitalShape", events: Object.keys(EVENTS ?? {}), ...steps(1) },
    },
    difficulties: {
      easy: { encounters: [EMPTY, EMPTY, EMPTY, ONE, ONE, SCREAMER], dread: steps(1.25) },
      hard: { encounters: [EMPTY, ONE, ONE, SCREAMER, TWO, TWO], dread: { ...steps(onHard), perRound: 3 } },
    },
  };
}
