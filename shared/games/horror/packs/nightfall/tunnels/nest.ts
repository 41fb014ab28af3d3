import type { Mission } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { tunnelPack, tunnelRules } from "./rules.ts";

const BROOD_CHAMBER = { tile: "broodChamber" };

const nest: Mission = {
  name: "The Nest",
  look: { icon: "eggs", ambience: "drips" },
  listing: { place: "The tunnels", minutes: 20, rating: 2 },
  goal: "Find the Brood Chamber and burn out the nest, while the tunnels cave in behind you.",
  briefing: [
    "The swollen ones come up through the drains. Somewhere below, something is laying them.",
    "The roof is going. Each round the farthest empty room may cave in, even one that you have only just opened.",
    "What is swollen bursts. Stand well off, and let it burst on something else.",
  ],
  rule: 57,
  map: {
    layout: [placed("ladderShaft", 0, 0, 0)],
    pack: tunnelPack(7, [
      { tile: "gangCamp", third: "bottom" },
      { tile: "broodChamber", third: "bottom" },
    ]),
  },
  objectives: [
    { type: "kill", id: "nest", text: "Burn out the nest in the Brood Chamber", monster: "nest", count: 1 },
    { type: "kill", id: "mother", text: "Kill the Mother", monster: "mother", count: 1, isHidden: true },
    {
      type: "work",
      id: "burner",
      text: "Force the locker in the Gangers' Camp, for their weed burner",
      site: "gangLocker",
      count: 1,
      isOptional: true,
      reward: [{ type: "give", item: "weedBurner" }],
    },
  ],
  losing: { deaths: byParty(1, 1, 2, 2, 3) },
  triggers: [
    {
      on: { type: "round", round: 1 },
      effects: [{ type: "say", text: "Bricks begin to fall. No empty room will stand for long." }],
    },
    { on: { type: "round", round: 1 }, repeats: true, effects: [{ type: "collapse", room: "far" }] },
    { on: { type: "laid", tile: "gangCamp" }, effects: [{ type: "site", site: "gangLocker", room: "here" }] },
    {
      on: { type: "laid", ...BROOD_CHAMBER },
      effects: [
        {
          type: "say",
          text: "The nest fills the chamber, and breathes. Every second round, something hatches.",
        },
        { type: "spawn", monsters: ["nest", "eggSac", "eggSac"], room: "here" },
      ],
    },
    {
      on: { type: "round", round: 2 },
      repeats: true,
      effects: [{ type: "spawn", monsters: ["bloater"], room: BROOD_CHAMBER }],
    },
    {
      on: { type: "met", objective: "nest" },
      effects: [
        {
          type: "say",
          text: "The nest splits, and what was laying the eggs climbs out. Do not be beside her when she dies.",
        },
        { type: "lights", room: BROOD_CHAMBER, on: true },
        { type: "spawn", monsters: ["mother"], room: BROOD_CHAMBER },
        { type: "objective", objective: "mother" },
      ],
    },
  ],
  endings: {
    victory: "The Mother bursts, and brings the roof down on her brood. Through the hole there is sky.",
    summary: "The nest is burnt. {saved} of {all} climbed out.",
    defeat: "The tunnels keep them.",
  },
  ...tunnelRules({ arrivalEvery: byParty(10, 8, 6, 5, 5), overrunAt: byParty(105, 110, 124, 146, 162) }),
};

export const NEST: Place = {
  monsters: {
    nest: {
      name: "Nest",
      look: { body: "nest", colour: "#ff8fb3", skin: "#a84a62" },
      ap: 0,
      wounds: 1,
      woundsPerSurvivor: 3,
      dice: 2,
      modifier: 0,
      hunts: false,
      isUnique: true,
    },
    mother: {
      name: "Mother",
      look: { body: "spider", colour: "#ff9f43", skin: "#b06a44", marks: ["growths"] },
      ap: 4,
      wounds: 4,
      woundsPerSurvivor: 2,
      dice: 3,
      modifier: 1,
      hunts: true,
      isUnique: true,
      bursts: { wounds: 2 },
    },
  },
  items: {
    weedBurner: {
      name: "Weed burner",
      look: { icon: "flamethrower" },
      gun: { range: 2, hitsOn: 4, wounds: 2, shots: 3, noise: 0 },
    },
  },
  sites: {
    gangLocker: {
      name: "Gangers' locker",
      look: { icon: "flamethrower" },
      task: "Force the locker",
      actions: 2,
      ap: 1,
      noise: 3,
    },
  },
  missions: { nest },
};
