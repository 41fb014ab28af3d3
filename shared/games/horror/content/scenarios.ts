import type { Scenario, Tile } from "./types.ts";

export const SCENARIO_IDS = ["escape", "holdOut", "lastSeats"] as const;
export type ScenarioId = (typeof SCENARIO_IDS)[number];

const tile = (card: string, x: number, y: number, turns: number): Tile => ({ card, cell: { x, y }, turns });
const FRONT_HALL = tile("frontHall", 0, 0, 0);

export const SCENARIOS: Readonly<Record<ScenarioId, Scenario>> = {
  escape: {
    name: "Escape",
    goal: "Find the key card and the Exit, and get half of the survivors out.",
    layout: [FRONT_HALL],
  },
  holdOut: {
    name: "Hold Out",
    goal: "Keep someone alive until dawn.",
    // A ring of rooms to fall back through, with the best searches in its far corners.
    layout: [
      FRONT_HALL,
      tile("canteen", 0, -1, 0),
      tile("infirmary", 1, -1, 0),
      tile("lockerRoom", 1, 0, 1),
      tile("workshop", 1, 1, 1),
      tile("garage", 0, 1, 2),
      tile("kitchen", -1, 1, 2),
      tile("dispatch", -1, 0, 3),
      tile("armoury", -1, -1, 3),
    ],
    dawn: 18,
  },
  lastSeats: {
    name: "Last Seats",
    goal: "The van is one seat short. Each survivor who gets out wins alone.",
    layout: [FRONT_HALL],
    seatsShort: 1,
  },
};
