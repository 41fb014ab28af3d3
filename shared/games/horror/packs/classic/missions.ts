import type { Mission } from "../../content/mission.ts";
import { FRONT_HALL, placed, wayOut } from "../station/map.ts";
import { holdOutStages } from "./difficulties.ts";

const escapeMission: Mission = {
  name: "Escape",
  look: { icon: "door" },
  listing: { place: "The police station", minutes: 30, rating: 1 },
  goal: "Find the key card and the Exit, and get half of the survivors out.",
  briefing: [],
  rule: 3,
  map: { layout: [FRONT_HALL], pack: wayOut(12) },
  objectives: [{ type: "leave", id: "leave", text: "Get out alive", count: "half" }],
  losing: {},
  triggers: [],
  endings: {
    victory: "The survivors win.",
    summary: "The survivors win. {saved} of {all} got out.",
    defeat: "Too few are left to get out.",
  },
};

const holdOut: Mission = {
  name: "Hold Out",
  look: { icon: "sunrise" },
  listing: { place: "The police station", minutes: 30, rating: 2 },
  goal: "Keep someone alive until dawn.",
  briefing: [],
  rule: 44,
  map: {
    // A ring of rooms to fall back through, with the best searches in its far corners.
    layout: [
      FRONT_HALL,
      placed("canteen", 0, -1, 0),
      placed("infirmary", 1, -1, 0),
      placed("lockerRoom", 1, 0, 1),
      placed("workshop", 1, 1, 1),
      placed("garage", 0, 1, 2),
      placed("kitchen", -1, 1, 2),
      placed("dispatch", -1, 0, 3),
      placed("armoury", -1, -1, 3),
    ],
  },
  objectives: [{ type: "last", id: "dawn", text: "Keep someone alive until dawn", rounds: 18, perLength: 1 }],
  losing: {},
  triggers: [],
  endings: {
    victory: "Dawn breaks. The survivors win.",
    summary: "The survivors win. {saved} of {all} saw the dawn.",
    defeat: "Nobody sees the dawn.",
  },
  difficulties: {
    easy: { reinforcements: holdOutStages(1.2, 1.8, 2.4) },
    normal: { reinforcements: holdOutStages(1.7, 2.5, 3.3) },
    hard: { reinforcements: holdOutStages(2.3, 3.4, 4.4) },
  },
};

const lastSeats: Mission = {
  ...escapeMission,
  name: "Last Seats",
  look: { icon: "van" },
  listing: { place: "The police station", minutes: 30, rating: 2 },
  goal: "Find the key card. The van is one seat short. Each survivor who gets out wins alone.",
  rule: 45,
  objectives: [{ type: "leave", id: "leave", text: "Beat the others to the van", count: 1, seatsShort: 1 }],
  areRivals: true,
  endings: {
    victory: "The van leaves.",
    summary: "The van leaves with {names}.",
    defeat: "Nobody reaches the van.",
  },
};

export const MISSIONS = { escape: escapeMission, holdOut, lastSeats };
