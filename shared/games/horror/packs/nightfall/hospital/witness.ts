import type { EffectOf } from "../../../content/effects.ts";
import type { Mission } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { placed } from "../../station/map.ts";
import { hospitalRules, SHAPE } from "./rules.ts";

const hidesIn = (tile: string): EffectOf<"join"> => ({ type: "join", survivor: "nora", room: { tile } });

/** Out and back, with the witness somewhere behind the survivors and alone. */
export const witness: Mission = {
  name: "The Witness",
  look: { icon: "eye", ambience: "hum" },
  listing: { place: "The hospital", minutes: 30, rating: 2 },
  goal: "Find Nora Pell, and get her out with half of the survivors.",
  briefing: [
    "Nora Pell saw how it began. They put her in a private room, with a guard on the door.",
    "The guard has the card for the ambulance gate. He stopped answering at midnight.",
    "She will not go far alone. Walk her out over the walkway, and keep her close.",
  ],
  rule: 57,
  map: {
    layout: [placed("casualty", 0, 0, 0), placed("walkway", 0, 1, 0), placed("ambulanceBay", 0, 2, 0)],
    pack: {
      size: 4,
      tiles: [
        "waitingRoom",
        "xRay",
        "laundry",
        "theatre",
        "pharmacy",
        "securityPost",
        "chapel",
        "longWard",
        "childrensWard",
        "criticalWard",
      ],
      landmarks: [
        { tile: "nursesStation", third: "middle" },
        { tile: "privateRoom", third: "bottom" },
      ],
      spare: "hospitalCorridor",
    },
  },
  objectives: [
    { type: "reach", id: "find", text: "Find the Private Room", tile: "privateRoom" },
    { type: "take", id: "keyCard", text: "Take the guard's key card", item: "keyCard", count: 1 },
    {
      type: "leave",
      id: "leave",
      text: "Walk Nora out by the Ambulance Bay",
      count: "half",
      escorting: "nora",
      after: ["find", "keyCard"],
    },
    {
      type: "work",
      id: "pager",
      text: "Draw them off with the paging desk at the Nurses' Station: 15 off Dread",
      site: "pager",
      count: 1,
      after: ["find"],
      isOptional: true,
      reward: [
        { type: "say", text: "Your voice booms in the far wing. Feet shuffle towards it." },
        { type: "dread", by: -15 },
      ],
    },
  ],
  losing: { deaths: byParty(1, 1, 2, 2, 3), protect: ["nora"] },
  triggers: [
    {
      on: { type: "met", objective: "find" },
      effects: [
        {
          type: "say",
          text: "The bed is empty. She took you for them, and hid as you went by. Behind you, she cries out.",
        },
        { type: "oneOf", choices: [[hidesIn("casualty")], [hidesIn("nursesStation")]] },
        { type: "site", site: "pager", room: { tile: "nursesStation" } },
        SHAPE,
      ],
    },
    {
      on: { type: "round", round: 2, since: "find" },
      effects: [
        { type: "say", text: "Something else was sent to find her." },
        { type: "spawn", monsters: ["bioWeapon"], room: { tile: "privateRoom" } },
        { type: "spawn", monsters: ["hospitalShape"], room: { tile: "ambulanceBay" } },
      ],
    },
  ],
  endings: {
    victory: "Nora Pell is out, with all that she knows.",
    summary: "The survivors win. Nora Pell got out, with {saved} of {all}.",
    defeat: "Too few are left to walk her out.",
  },
  ...hospitalRules([19, 11, 9, 8, 7], [100, 97, 100, 108, 118]),
};
