import type { Mission } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { FRONT_HALL, wayOut } from "../../station/map.ts";

export const nightfall: Mission = {
  name: "Nightfall",
  look: { icon: "moon" },
  listing: { place: "The police station", minutes: 25, rating: 1 },
  goal: "Find the key card and the Exit, and get half of the survivors out before the station is overrun.",
  briefing: [
    "The power went an hour ago, and the front doors will not hold.",
    "The back way needs a key card, last seen in the Crime Lab.",
    "Every shot tells them where you are.",
  ],
  rule: 57,
  map: { layout: [FRONT_HALL], pack: wayOut(8) },
  objectives: [
    { type: "take", id: "keyCard", text: "Take the key card from the Crime Lab", item: "keyCard", count: 1 },
    { type: "leave", id: "leave", text: "Get out by the Exit", count: "half", after: ["keyCard"] },
  ],
  losing: { deaths: byParty(1, 1, 2, 2, 3) },
  triggers: [
    {
      on: { type: "dread", level: byParty(35, 40, 45, 50, 55), label: "The stalker" },
      effects: [{ type: "spawn", monsters: ["bioWeapon"] }],
    },
    {
      on: { type: "laid" },
      after: "keyCard",
      repeats: true,
      effects: [{ type: "spawn", monsters: ["shape"], room: "here" }],
    },
    {
      on: { type: "laid", tile: "exit" },
      effects: [
        { type: "say", text: "They found the back way first." },
        { type: "spawn", monsters: ["shape"], room: "here" },
      ],
    },
  ],
  endings: {
    victory: "The survivors win.",
    summary: "The survivors win. {saved} of {all} got out.",
    defeat: "Too few are left to get out.",
  },
};
