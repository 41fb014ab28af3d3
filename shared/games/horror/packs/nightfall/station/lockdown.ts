import type { PlainEffect } from "../../../content/effects.ts";
import type { Mission, Objective, Trigger } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { FRONT_HALL, placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { stationRules } from "./rules.ts";

const CELLS = { tile: "cellBlock" };
const GUARD_ROOM = { tile: "guardRoom" };

/** Where the ducts from the Cell Block may come out, by tile. */
const DUCTS = { gym: "Gym", briefingRoom: "Briefing Room", lockerRoom: "Locker Room" };

/** The two ways to deal with a breakout. */
function answersTo([tile, name]: [string, string]): Objective[] {
  const common = { tile, either: tile, isHidden: true } as const;
  return [
    { type: "clear", id: `${tile}Cleared`, text: `Clear the ${name}`, ...common },
    { type: "seal", id: `${tile}Sealed`, text: `Seal the ${name}`, ...common },
  ];
}

function breakout(duct: [string, string]): PlainEffect[] {
  const [tile, name] = duct;
  return [
    {
      type: "say",
      text: `The cells go quiet. They have found the ducts, and a grille falls in the ${name}.`,
    },
    { type: "spawn", monsters: ["inmate", "inmate", "zombie"], room: { tile } },
    ...answersTo(duct).map(({ id }) => ({ type: "objective", objective: id }) as const),
  ];
}

const CELL_OPENS: Trigger = {
  on: { type: "round", round: 2 },
  repeats: true,
  until: "cells",
  effects: [{ type: "spawn", monsters: ["zombie"], room: CELLS }],
};

const lockdown: Mission = {
  name: "Lockdown",
  look: { icon: "bars" },
  listing: { place: "The police station", minutes: 20, rating: 2 },
  goal: "Seal the Cell Block in the west, and clear the Guard Room in the east.",
  briefing: [
    "Something is leaning on the switches in the Guard Room. The klaxon will not stop, and the cells are opening one by one.",
    "Block both doors of the Cell Block, with none of you inside. Clear the Guard Room, to stop the noise.",
    "They are at opposite ends of the building, and neither will wait.",
  ],
  rule: 57,
  map: {
    layout: [
      FRONT_HALL,
      placed("booking", -1, 0, 0),
      placed("interrogation", -2, 0, 2),
      placed("cellBlock", -2, -1, 0),
      placed("canteen", -1, -1, 0),
      placed("gym", 0, -1, 0),
      placed("briefingRoom", 1, -1, 0),
      placed("guardRoom", 2, -1, 0),
      placed("infirmary", 2, 0, 1),
      placed("lockerRoom", 1, 0, 2),
      placed("armoury", -1, 1, 2),
    ],
  },
  objectives: [
    {
      type: "seal",
      id: "cells",
      text: "Seal the Cell Block",
      ...CELLS,
      reward: [{ type: "door", door: { room: CELLS }, state: "locked" }],
    },
    {
      type: "clear",
      id: "klaxon",
      text: "Clear the Guard Room",
      ...GUARD_ROOM,
      reward: [{ type: "lights", room: "all", on: true }],
    },
    ...Object.entries(DUCTS).flatMap(answersTo),
    {
      type: "work",
      id: "cage",
      text: "Force the cage in the Armoury, for its riot gun",
      site: "gunCage",
      count: 1,
      isOptional: true,
      reward: [{ type: "give", item: "riotGun" }],
    },
  ],
  losing: { deaths: byParty(0, 1, 1, 1, 2) },
  triggers: [
    {
      on: { type: "setUp" },
      effects: [
        { type: "site", site: "gunCage", room: { tile: "armoury" } },
        { type: "spawn", monsters: ["shape"], room: GUARD_ROOM },
        { type: "door", door: { room: GUARD_ROOM }, state: "blocked" },
      ],
    },
    CELL_OPENS,
    { ...CELL_OPENS, fromParty: 4 },
    { ...CELL_OPENS, fromParty: 5 },
    {
      on: { type: "setUp" },
      fromParty: 4,
      effects: [{ type: "spawn", monsters: ["inmate", "inmate", "shape"], room: GUARD_ROOM }],
    },
    { on: { type: "round", round: 1 }, repeats: true, until: "klaxon", effects: [{ type: "dread", by: 3 }] },
    {
      on: { type: "round", round: 3 },
      repeats: true,
      until: "klaxon",
      effects: [{ type: "spawn", monsters: ["inmate"], room: GUARD_ROOM }],
    },
    {
      on: { type: "met", objective: "cells" },
      effects: [{ type: "oneOf", choices: Object.entries(DUCTS).map(breakout) }],
    },
  ],
  endings: {
    victory: "The station is quiet, and yours. The survivors win.",
    summary: "The survivors win. {saved} of {all} saw the station locked down.",
    defeat: "The prisoners have the station.",
  },
  ...stationRules({
    arrivalEvery: byParty(32, 18, 13, 11, 10),
    overrunAt: byParty(100, 115, 122, 160, 175),
    eventEvery: 30,
  }),
};

export const LOCKDOWN: Place = {
  missions: { lockdown },
  monsters: {
    inmate: {
      name: "Inmate",
      look: {
        body: "heavy",
        colour: "#ff9d3c",
        pose: "dragging",
        skin: "#a3ab86",
        outfit: "stripes",
        clothes: "#e8842a",
        gear: ["ballAndChain"],
        marks: ["blood"],
      },
      ap: 2,
      wounds: 2,
      dice: 2,
      modifier: 0,
      hunts: false,
    },
  },
  items: {
    riotGun: {
      name: "Riot gun",
      look: { icon: "shotgun" },
      gun: { range: 3, hitsOn: 4, wounds: 2, shots: 7 },
    },
  },
  sites: {
    gunCage: {
      name: "Gun cage",
      look: { icon: "bars" },
      task: "Force the cage",
      actions: 2,
      ap: 2,
      noise: 2,
    },
  },
  tiles: {
    cellBlock: {
      name: "Cell Block",
      look: {
        floor: "concrete",
        colour: "#4a3a2c",
        props: { bench: ["bunk"], table: ["cardTable"] },
        decals: [
          { decal: "bars", area: [0, 0, 4, 1] },
          { decal: "bars", area: [0, 2, 1, 2], turns: 1 },
          { decal: "tallyMarks", area: [3, 1, 1, 1] },
          { decal: "tallyMarks", area: [1, 3, 1, 1] },
          { decal: "ballAndChain", area: [3, 3, 2, 2] },
        ],
      },
      text: "The cells open one by one, until both doors are blocked.",
      sign: "Block both doors",
      plan: [
        "+-+-+-+-+-+",
        "|z|z|z|z|B|",
        "+ + + + + +",
        "|. . . . .|",
        "+-+       +",
        "|z . T . .d",
        "+-+       +",
        "|z . . . .|",
        "+-+       +",
        "|B . . . ?|",
        "+-+-+d+-+-+",
      ],
    },
    guardRoom: {
      name: "Guard Room",
      look: {
        floor: "treadPlate",
        colour: "#4a2a30",
        props: { machine: ["monitors"], desk: ["klaxon", "desk"], lockers: ["keyRack"] },
      },
      text: "Until it is cleared, the klaxon adds 3 Dread each round.",
      sign: "Klaxon: +3 Dread",
      plan: [
        "+-+-+-+-+-+",
        "|? G G G G|",
        "+         +",
        "|. . . z G|",
        "+         +",
        "d. . D . G|",
        "+         +",
        "|. . D . z|",
        "+         +",
        "|L . . . .|",
        "+-+-+d+-+-+",
      ],
    },
  },
};
