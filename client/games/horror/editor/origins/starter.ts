import type { Mission } from "../../../../../shared/games/horror/content/mission.ts";
import { FRONT_HALL, placed } from "../../../../../shared/games/horror/packs/station/map.ts";

/** Small enough to take in at a glance, with one of each thing that a mission is made of. */
export const STARTER: Mission = {
  name: "My mission",
  look: { icon: "door" },
  goal: "Find the key card, and get out.",
  briefing: ["The way out is locked, and the key card is next door."],
  rule: 57,
  map: { layout: [FRONT_HALL, placed("crimeLab", 0, -1, 0), placed("exit", 1, -1, 0)] },
  objectives: [
    { type: "take", id: "keyCard", text: "Take the key card", item: "keyCard", count: 1 },
    { type: "leave", id: "leave", text: "Get out by the Exit", count: "half", after: ["keyCard"] },
  ],
  losing: {},
  triggers: [
    {
      on: { type: "met", objective: "keyCard" },
      effects: [
        { type: "say", text: "Something heard that." },
        { type: "spawn", monsters: ["zombie", "zombie"], room: { tile: "exit" } },
      ],
    },
  ],
  endings: {
    victory: "The survivors win.",
    summary: "The survivors win. {saved} of {all} got out.",
    defeat: "Too few are left to get out.",
  },
};
