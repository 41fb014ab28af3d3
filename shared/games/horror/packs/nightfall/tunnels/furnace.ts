import type { PlainEffect } from "../../../content/effects.ts";
import type { Mission } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { tunnelPack, tunnelRules } from "./rules.ts";

const FURNACE_ROOM = { tile: "furnace" };

const pilotIn = (tile: string): PlainEffect[] => [{ type: "site", site: "pilotLight", room: { tile } }];

const furnace: Mission = {
  name: "The Furnace",
  look: { icon: "furnace", ambience: "drips" },
  listing: { place: "The tunnels", minutes: 25, rating: 3 },
  goal: "Turn on the gas, lure the stalker into the Furnace, block both doors from outside, and burn it.",
  briefing: [
    "It has followed you all night, and it has got up every time.",
    "The city incinerator has two iron doors, and lights itself once both are blocked. First it needs gas.",
    "Someone has to be the bait: in at one door and out at the other, or knock it down in there and run.",
  ],
  rule: 57,
  map: {
    layout: [
      placed("ladderShaft", 0, 0, 0),
      placed("furnace", 1, 0, 0),
      placed("controlRoom", 0, 1, 0),
      placed("coalBunker", 1, 1, 0),
    ],
    pack: tunnelPack(2, [{ tile: "gasMain", third: "bottom" }]),
  },
  objectives: [
    { type: "work", id: "gas", text: "Find the Gas Main, and open its valve", site: "gasValve", count: 1 },
    {
      type: "seal",
      id: "trap",
      text: "Shut the stalker in the Furnace: both doors blocked, and nobody inside",
      ...FURNACE_ROOM,
      monster: "bioWeapon",
      after: ["gas"],
    },
    { type: "kill", id: "burn", text: "Burn it", monster: "bioWeapon", count: 1, after: ["trap"] },
    {
      type: "work",
      id: "generator",
      text: "Start the generator, which lights the works and unlocks the watchman's shotgun",
      site: "worksGenerator",
      count: 1,
      isOptional: true,
      reward: [
        { type: "lights", room: "all", on: true },
        { type: "give", item: "shotgun" },
      ],
    },
  ],
  losing: { deaths: byParty(1, 1, 2, 2, 3) },
  triggers: [
    {
      on: { type: "setUp" },
      effects: [{ type: "site", site: "worksGenerator", room: { tile: "controlRoom" } }],
    },
    { on: { type: "laid", tile: "gasMain" }, effects: [{ type: "site", site: "gasValve", room: "here" }] },
    {
      on: { type: "met", objective: "gas" },
      effects: [
        { type: "say", text: "The pipes howl, and something answers. Lead it back to the Furnace." },
        { type: "spawn", monsters: ["bioWeapon"] },
      ],
    },
    {
      on: { type: "met", objective: "trap" },
      effects: [
        { type: "door", door: { room: FURNACE_ROOM }, state: "locked" },
        {
          type: "say",
          text: "The bolts drop, the igniter clicks, and nothing lights. It must be lit by hand. The doors will hold for this round and two more.",
        },
        { type: "oneOf", choices: [pilotIn("controlRoom"), pilotIn("coalBunker")] },
        { type: "spawn", monsters: ["tunnelShape", "bloater"], room: { tile: "coalBunker" } },
      ],
    },
    {
      on: { type: "round", round: 3, since: "trap" },
      effects: [
        {
          type: "say",
          text: "The bolts shear. The fire will still kill it, but only while it is in the Furnace.",
        },
        { type: "door", door: { room: FURNACE_ROOM }, state: "open" },
      ],
    },
  ],
  endings: {
    victory: "It beats on the iron for a long time. Then it does not get up.",
    summary: "The stalker is ash. {saved} of {all} lived to see it.",
    defeat: "It walks out of the tunnels alone.",
  },
  ...tunnelRules({ arrivalEvery: byParty(15, 12, 10, 9, 8), overrunAt: byParty(108, 88, 85, 92, 95) }),
};

export const FURNACE: Place = {
  sites: {
    gasValve: {
      name: "Gas valve",
      look: { icon: "valve" },
      task: "Open the valve",
      actions: 2,
      ap: 1,
      noise: 2,
    },
    worksGenerator: {
      name: "Generator",
      look: { icon: "lever" },
      task: "Start the generator",
      actions: 2,
      ap: 1,
      noise: 3,
    },
    pilotLight: {
      name: "Pilot light",
      look: { icon: "flame" },
      task: "Light the Furnace",
      actions: 3,
      ap: 2,
      // It comes back, so that a fire lit with the stalker outside does not lose the mission.
      whenDone: [
        { type: "destroy", room: FURNACE_ROOM },
        { type: "site", site: "pilotLight", room: "here" },
      ],
    },
  },
  missions: { furnace },
};
