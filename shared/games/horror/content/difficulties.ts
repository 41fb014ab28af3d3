import type { ScenarioId } from "./scenarios.ts";
import type { Content, Rates, Reinforcement } from "./types.ts";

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
      reinforcements: [
        { fromRound: 3, zombies: STRAGGLERS, hounds: rates(0.25, 0.45, 0.9) },
        {
          fromRound: 8,
          zombies: STRAGGLERS,
          fastZombies: rates(0.25, 0.45, 0.9),
          hounds: rates(0.5, 0.9, 1.8),
        },
        OVERRUN,
      ],
    },
    byScenario: {
      holdOut: {
        reinforcements: [
          { fromRound: 1, zombies: rates(1.2, 1.8, 2.4) },
          {
            fromRound: 4,
            zombies: rates(0.6, 0.9, 1.2),
            fastZombies: rates(0.6, 0.9, 1.2),
            hounds: rates(0.6, 0.9, 1.2),
          },
          {
            fromRound: 9,
            zombies: rates(0.6, 0.9, 1.2),
            fastZombies: rates(1.2, 1.8, 2.4),
            hounds: rates(1.2, 1.8, 2.4),
          },
        ],
      },
    },
  },
  normal: {
    name: "Normal",
    numbers: {},
    byScenario: {
      holdOut: {
        reinforcements: [
          { fromRound: 1, zombies: rates(1.7, 2.5, 3.3) },
          {
            fromRound: 4,
            zombies: rates(0.85, 1.25, 1.65),
            fastZombies: rates(0.85, 1.25, 1.65),
            hounds: rates(0.85, 1.25, 1.65),
          },
          {
            fromRound: 9,
            zombies: rates(0.85, 1.25, 1.65),
            fastZombies: rates(1.7, 2.5, 3.3),
            hounds: rates(1.7, 2.5, 3.3),
          },
        ],
      },
    },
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
      reinforcements: [
        { fromRound: 3, zombies: STRAGGLERS, hounds: rates(0.5, 1, 1.6) },
        { fromRound: 8, zombies: STRAGGLERS, fastZombies: rates(0.5, 1, 1.6), hounds: rates(1, 2, 3.2) },
        OVERRUN,
      ],
    },
    byScenario: {
      holdOut: {
        reinforcements: [
          { fromRound: 1, zombies: rates(2.3, 3.4, 4.4) },
          {
            fromRound: 4,
            zombies: rates(1.15, 1.7, 2.2),
            fastZombies: rates(1.15, 1.7, 2.2),
            hounds: rates(1.15, 1.7, 2.2),
          },
          {
            fromRound: 9,
            zombies: rates(1.15, 1.7, 2.2),
            fastZombies: rates(2.3, 3.4, 4.4),
            hounds: rates(2.3, 3.4, 4.4),
          },
        ],
      },
    },
  },
};
