import type { Mission } from "../../../content/mission.ts";
import { byParty, copies } from "../../../content/values.ts";
import { placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { stationRules } from "./rules.ts";

const POWER_RETURNS = { type: "met", objective: "power" } as const;

/** Rooms with no lights of their own, and none a dead end. */
const BASEMENT = [
  "stairwell",
  "booking",
  "squadRoom",
  "lockerRoom",
  "longCorridor",
  "records",
  "garage",
  "gym",
  "canteen",
  "firingRange",
  "morgue",
  "infirmary",
];

const blackout: Mission = {
  name: "Blackout",
  look: { icon: "bulb" },
  listing: { place: "The police station", minutes: 25, rating: 2 },
  goal: "Start the generator, and get half of the survivors back to the Sally Port and out.",
  briefing: [
    "The way out is right here: two tons of steel shutter, and no current to lift it.",
    "The generator is somewhere in the basement. It wants a new fuse, and it does not start quietly.",
    "You will come back the way you went, so mind what you leave behind. Keep some shots for when you can see.",
  ],
  rule: 57,
  map: {
    layout: [placed("sallyPort", 0, 0, 0)],
    pack: {
      size: 4,
      tiles: BASEMENT,
      landmarks: [
        { tile: "workshop", third: "middle" },
        { tile: "generatorRoom", third: "bottom" },
      ],
      spare: "crossing",
    },
  },
  objectives: [
    { type: "take", id: "fuse", text: "Take the fuse from the Workshop", item: "mainFuse", count: 1 },
    {
      type: "work",
      id: "power",
      text: "Fit the fuse and start the generator",
      site: "diesel",
      count: 1,
      after: ["fuse"],
      reward: [
        { type: "lights", room: "all", on: true },
        { type: "door", door: "exit", state: "open" },
      ],
    },
    {
      type: "leave",
      id: "leave",
      text: "Get back to the Sally Port, and out",
      count: "half",
      after: ["power"],
    },
    {
      type: "work",
      id: "siren",
      text: "Trace the siren from the generator and cut its wires, or the power will set it off",
      site: "sirenBox",
      count: 1,
      isOptional: true,
      reward: [{ type: "dread", by: -5 }],
    },
  ],
  losing: { deaths: byParty(1, 1, 2, 2, 3) },
  triggers: [
    {
      on: { type: "laid", tile: "workshop" },
      effects: [{ type: "give", item: "mainFuse", room: "here" }],
    },
    {
      on: { type: "laid", tile: "generatorRoom" },
      effects: [{ type: "site", site: "sirenBox", room: "any" }],
    },
    {
      on: POWER_RETURNS,
      effects: [
        { type: "say", text: "Room by room the lights come on, and show what you walked past in the dark." },
        { type: "spawn", monsters: ["zombie"], room: "all" },
      ],
    },
    {
      on: POWER_RETURNS,
      until: "siren",
      effects: [
        { type: "say", text: "The siren winds up. Something heavy turns towards it." },
        { type: "spawn", monsters: ["bioWeapon"], room: { tile: "sallyPort" } },
      ],
    },
    {
      on: { type: "laid" },
      after: "power",
      repeats: true,
      effects: [{ type: "lights", room: "here", on: true }],
    },
  ],
  endings: {
    victory: "The shutter comes down behind them. The survivors win.",
    summary: "The survivors win. {saved} of {all} got out under the shutter.",
    defeat: "Too few are left to come up from the basement.",
  },
  ...stationRules(
    {
      arrivalEvery: byParty(22, 15, 12, 12, 11),
      overrunAt: byParty(85, 94, 104, 108, 113),
      events: copies({ windowBreaks: 1, doorJams: 1, footsteps: 1 }),
      eventEvery: byParty(40, 30, 30, 30, 30),
    },
    { darkness: { lightBonus: 2 } },
  ),
};

export const BLACKOUT: Place = {
  missions: { blackout },
  items: {
    mainFuse: { name: "Fuse", look: { icon: "plug" } },
  },
  events: {
    footsteps: {
      name: "Footsteps",
      text: "Something has come in behind you.",
      effects: [{ type: "spawn", monsters: ["shape"], room: "far" }],
    },
  },
  sites: {
    fuseBox: {
      name: "Fuse box",
      look: { icon: "plug" },
      task: "Fit the fuse",
      actions: 1,
      ap: 1,
      needs: "mainFuse",
      whenDone: [{ type: "site", site: "diesel", room: "here" }],
    },
    diesel: {
      name: "Generator",
      look: { icon: "generator" },
      task: "Crank the generator",
      actions: 3,
      ap: 2,
      noise: 5,
    },
    sirenBox: { name: "Siren", look: { icon: "bell" }, task: "Cut the siren's wires", actions: 2, ap: 2 },
  },
  tiles: {
    sallyPort: {
      name: "Sally Port",
      look: {
        floor: "concrete",
        colour: "#33403a",
        props: { car: ["prisonVan"] },
        decals: [{ decal: "shutter", area: [1, 0, 3, 1] }],
      },
      text: "The shutter opens when the power is back.",
      sign: "Needs power",
      plan: [
        "+-+-+k+-+-+",
        "|z . . . z|",
        "+         +",
        "|C . . . C|",
        "+         +",
        "|C 5 . 6 C|",
        "+         +",
        "|. 4 1 2 .|",
        "+-+     +-+",
        "|X ? 3 . X|",
        "+-+-+d+-+-+",
      ],
    },
    generatorRoom: {
      name: "Generator Room",
      look: {
        floor: "treadPlate",
        colour: "#4a4026",
        props: { machine: ["generator"], crates: ["barrels"] },
        decals: [
          { decal: "cables", area: [0, 1, 5, 1] },
          { decal: "lightningBolt", area: [2, 2, 2, 2] },
        ],
      },
      text: "Fit the fuse, and then crank. Each turn of the crank adds 5 Dread.",
      sign: "Fuse, then crank",
      whenLaid: [{ type: "site", site: "fuseBox", room: "here" }],
      plan: [
        "+-+-+-+-+-+",
        "|z G G G z|",
        "+         +",
        "|. . * . .|",
        "+         +",
        "d. . . . .d",
        "+ +-+   + +",
        "|. ?|. .|z|",
        "+   +   + +",
        "|X . . . .|",
        "+-+-+d+-+-+",
      ],
    },
  },
};
