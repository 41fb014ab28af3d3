import type { ScenarioId } from "./scenarios.ts";
import type { Content, Rates } from "./types.ts";

export const DIFFICULTY_IDS = ["easy", "normal", "hard"] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

/** What a difficulty puts in place of the standard numbers. */
interface Difficulty {
  readonly name: string;
  readonly numbers: Partial<Content>;
  /** On top of `numbers`. */
  readonly byScenario: Readonly<Partial<Record<ScenarioId, Partial<Content>>>>;
}

/** Monsters a round against two, three and four survivors. */
const rates = (two: number, three: number, four: number): Rates => ({ 2: two, 3: three, 4: four });

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  easy: {
    name: "Easy",
    numbers: {
      encounters: [
        { monsters: [] },
        { monsters: [] },
        { monsters: ["zombie"] },
        { monsters: ["zombie"] },
        { monsters: ["fastZombie"] },
        "bioterror",
      ],
      reinforcements: [
        { fromRound: 5, zombies: rates(0.25, 0.5, 0.75) },
        { fromRound: 14, zombies: rates(0.5, 1, 1.5) },
        { fromRound: 26, zombies: rates(2, 3, 4) },
      ],
    },
    byScenario: {
      holdOut: {
        reinforcements: [
          { fromRound: 1, zombies: rates(1, 1.5, 2) },
          { fromRound: 8, zombies: rates(1.5, 2, 3), fastZombies: rates(0.25, 0.5, 0.5) },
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
          { fromRound: 1, zombies: rates(1, 2, 2.5) },
          { fromRound: 5, zombies: rates(1.5, 2, 3), fastZombies: rates(0.5, 0.5, 1) },
          {
            fromRound: 10,
            zombies: rates(2, 3, 4),
            fastZombies: rates(0.5, 1, 1),
            hounds: rates(0.5, 0.5, 1),
          },
        ],
      },
    },
  },
  hard: {
    name: "Hard",
    numbers: {
      encounters: [
        { monsters: ["zombie"] },
        { monsters: ["zombie"] },
        { monsters: ["zombie", "zombie"] },
        { monsters: ["zombie", "zombie"] },
        { monsters: ["fastZombie", "zombie"] },
        "bioterror",
      ],
      reinforcements: [
        { fromRound: 3, zombies: rates(0.5, 1, 1.5) },
        { fromRound: 8, zombies: rates(1, 1.5, 2), fastZombies: rates(0.25, 0.25, 0.5) },
        { fromRound: 18, zombies: rates(2, 3, 4), fastZombies: rates(0.5, 0.5, 1) },
      ],
    },
    byScenario: {
      holdOut: {
        reinforcements: [
          { fromRound: 1, zombies: rates(1.5, 2, 3), fastZombies: rates(0.25, 0.5, 0.5) },
          { fromRound: 5, zombies: rates(2, 3, 4), fastZombies: rates(0.5, 1, 1) },
          { fromRound: 10, zombies: rates(2, 3, 4), fastZombies: rates(1, 1.5, 2), hounds: rates(1, 1, 1.5) },
        ],
      },
    },
  },
};
