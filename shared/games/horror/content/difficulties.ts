import type { ScenarioId } from "./scenarios.ts";
import type { Content, Rates, Reinforcement } from "./types.ts";

/** Monsters a round against two, three and four survivors. */
const rates = (two: number, three: number, four: number): Rates => ({ 2: two, 3: three, 4: four });

const STRAGGLERS = rates(0.25, 0.4, 0.5);

/** The last stage on every difficulty, which nobody outlasts. */
const OVERRUN: Reinforcement = {
  fromRound: 24,
  zombies: rates(1, 1.5, 2),
  fastZombies: rates(1, 1.5, 2),
  hounds: rates(2, 3, 4),
};

/** The stages of a scenario with an Exit, from the first rate of Hounds. It doubles when Fast Zombies join in. */
export function escapeStages(two: number, three: number, four: number): Reinforcement[] {
  const [base, double] = [rates(two, three, four), rates(2 * two, 2 * three, 2 * four)];
  return [
    { fromRound: 3, zombies: STRAGGLERS, hounds: base },
    { fromRound: 8, zombies: STRAGGLERS, fastZombies: base, hounds: double },
    OVERRUN,
  ];
}

/** The stages of Hold Out, from the first rate of Zombies. */
function holdOutStages(two: number, three: number, four: number): Reinforcement[] {
  const [full, half] = [rates(two, three, four), rates(two / 2, three / 2, four / 2)];
  return [
    { fromRound: 1, zombies: full },
    { fromRound: 4, zombies: half, fastZombies: half, hounds: half },
    { fromRound: 9, zombies: half, fastZombies: full, hounds: full },
  ];
}

export const DIFFICULTY_IDS = ["easy", "normal", "hard"] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

/** What a difficulty puts in place of the standard numbers. */
interface Difficulty {
  readonly name: string;
  readonly numbers: Partial<Content>;
  /** On top of `numbers`. */
  readonly byScenario: Readonly<Partial<Record<ScenarioId, Partial<Content>>>>;
}

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  easy: {
    name: "Easy",
    numbers: {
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
    byScenario: { holdOut: { reinforcements: holdOutStages(1.2, 1.8, 2.4) } },
  },
  normal: {
    name: "Normal",
    numbers: {},
    byScenario: { holdOut: { reinforcements: holdOutStages(1.7, 2.5, 3.3) } },
  },
  hard: {
    name: "Hard",
    numbers: {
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
    byScenario: { holdOut: { reinforcements: holdOutStages(2.3, 3.4, 4.4) } },
  },
};
