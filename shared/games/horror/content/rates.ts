import type { Rates, Reinforcement } from "./types.ts";

/** Monsters a round against two, three and four survivors. */
export const rates = (two: number, three: number, four: number): Rates => ({ 2: two, 3: three, 4: four });

export const STRAGGLERS = rates(0.25, 0.4, 0.5);

/** The last stage on every difficulty, which nobody outlasts. */
export const OVERRUN: Reinforcement = {
  fromRound: 24,
  zombies: rates(1, 1.5, 2),
  fastZombies: rates(1, 1.5, 2),
  hounds: rates(2, 3, 4),
};
