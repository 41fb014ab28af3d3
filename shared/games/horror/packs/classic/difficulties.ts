import type { Pack } from "../../content/pack.ts";
import type { Rates, Stage } from "../../content/rules.ts";

/** Monsters a round against two, three and four survivors. */
const rates = (two: number, three: number, four: number): Rates => ({ 2: two, 3: three, 4: four });

function stage(fromRound: number, byMonster: Record<string, Rates>): Stage {
  return {
    fromRound,
    arrivals: Object.entries(byMonster).map(([monster, each]) => ({ monster, rates: each })),
  };
}

const STRAGGLERS = rates(0.25, 0.4, 0.5);

/** The last stage on every difficulty, which nobody outlasts. */
const OVERRUN = stage(24, { zombie: rates(1, 1.5, 2), fastZombie: rates(1, 1.5, 2), hound: rates(2, 3, 4) });

/** The stages of a mission with an Exit, from the first rate of Hounds. It doubles when Fast Zombies join in. */
export function escapeStages(two: number, three: number, four: number): Stage[] {
  const [base, double] = [rates(two, three, four), rates(2 * two, 2 * three, 2 * four)];
  return [
    stage(3, { zombie: STRAGGLERS, hound: base }),
    stage(8, { zombie: STRAGGLERS, fastZombie: base, hound: double }),
    OVERRUN,
  ];
}

/** The stages of Hold Out, from the first rate of Zombies. */
export function holdOutStages(two: number, three: number, four: number): Stage[] {
  const [full, half] = [rates(two, three, four), rates(two / 2, three / 2, four / 2)];
  return [
    stage(1, { zombie: full }),
    stage(4, { zombie: half, fastZombie: half, hound: half }),
    stage(9, { zombie: half, fastZombie: full, hound: full }),
  ];
}

export const DIFFICULTIES: Pack["difficulties"] = {
  easy: {
    encounters: [
      { monsters: [] },
      { monsters: ["zombie"] },
      { monsters: ["zombie", "zombie"] },
      { monsters: ["zombie", "zombie"] },
      { monsters: ["fastZombie", "zombie"] },
      "bioterror",
    ],
    reinforcements: escapeStages(0.25, 0.45, 0.9),
  },
  hard: {
    encounters: [
      { monsters: ["zombie", "zombie"] },
      { monsters: ["zombie", "zombie", "zombie"] },
      { monsters: ["fastZombie", "zombie", "zombie"] },
      { monsters: ["fastZombie", "fastZombie", "zombie"] },
      { monsters: ["fastZombie", "hound", "hound"] },
      "bioterror",
    ],
    reinforcements: escapeStages(0.5, 1, 1.6),
  },
};
