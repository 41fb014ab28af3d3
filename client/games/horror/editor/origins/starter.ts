import type { Mission } from "../../../../../shared/games/horror/content/mission.ts";
import { FRONT_HALL, placed } from "../../../../../shared/games/horror/packs/station/map.ts";

/**
 * Small enough to take in at a glance, with one of each thing that a mission is made of. Its texts are the editor's
 * own, which follow a change of objectives, or else suit any mission.
 */
export const STARTER: Mission = {
  name: "My mission",
  look: { icon: "door" },
  goal: "Find the Key card. Get half of the party out.",
  briefing: ["The lights are out, and you are not alone."],
  rule: 57,
  map: { layout: [FRONT_HALL, placed("crimeLab", 0, -1, 0), placed("exit", 1, -1, 0)] },
  objectives: [
    { type: "take", id: "keyCard", text: "Find the Key card", item: "keyCard", count: 1 },
    { type: "leave", id: "leave", text: "Get half of the party out", count: "half", after: ["keyCard"] },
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
    summary: "The survivors win. {saved} of {all} made it.",
    defeat: "Too few are left.",
  },
};
