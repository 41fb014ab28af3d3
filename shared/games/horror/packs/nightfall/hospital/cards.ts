import { byParty } from "../../../content/values.ts";
import { ANY_SURVIVOR } from "../../classic/survivors.ts";
import type { Place } from "../places.ts";
import { shapeConcealing } from "../shorthand.ts";

export const MONSTERS: Place["monsters"] = {
  screamer: {
    name: "Screamer",
    look: {
      body: "slight",
      colour: "#ffd75e",
      pose: "screaming",
      skin: "#d9d3b4",
      hair: "wild",
      hairColour: "#d8d4c8",
      outfit: "gown",
      clothes: "#b8a04e",
      marks: ["claws"],
    },
    ap: 2,
    wounds: 2,
    dice: 1,
    modifier: 0,
    hunts: false,
    screams: 5,
  },
  sleeper: {
    name: "Sleeper",
    look: {
      body: "average",
      colour: "#8fb8c9",
      pose: "sleeping",
      skin: "#a9bdb4",
      hair: "short",
      hairColour: "#3a3a38",
      outfit: "gown",
      clothes: "#7fa9bf",
    },
    ap: 0,
    wounds: 1,
    dice: 2,
    modifier: 1,
    hunts: false,
    sleeps: { monster: "patient", hears: 4 },
  },
  patient: {
    name: "Patient",
    look: {
      body: "average",
      colour: "#7fe3c4",
      pose: "dragging",
      skin: "#a9bdb4",
      headgear: "bandages",
      outfit: "gown",
      clothes: "#6fc2ab",
      gear: ["dripStand"],
      marks: ["blood"],
    },
    ap: 4,
    wounds: 1,
    dice: 2,
    modifier: 0,
    hunts: false,
  },
  hospitalShape: shapeConcealing({ curtain: 2, zombie: 3, screamer: 3, twoZombies: 2, fastZombie: 2 }),
};

export const SHAPES: Place["shapes"] = {
  curtain: { name: "A curtain", monsters: [] },
  screamer: { name: "A Screamer", monsters: ["screamer"], threat: 3 },
};

export const BYSTANDERS: Place["survivors"] = {
  nora: {
    ...ANY_SURVIVOR,
    name: "Nora Pell",
    look: {
      body: "slight",
      colour: "#e8dcc0",
      pose: "cowering",
      skin: "#efcdb4",
      hair: "bun",
      hairColour: "#8c5a36",
      outfit: "coat",
      clothes: "#eef0ea",
      gear: ["glasses", "flask"],
    },
    job: "Laboratory technician",
    edge: "With nobody near her she can hardly make herself move.",
    ap: 5,
    wounds: 4,
    startsWith: [],
    bystander: { apAlone: 2 },
  },
};

export const ITEMS: Place["items"] = {
  serum: { name: "Serum box", look: { icon: "coolBox" }, takesBothHands: true },
};

export const SITES: Place["sites"] = {
  monitor: {
    name: "Heart monitor",
    look: { icon: "bell" },
    task: "Pull the plug",
    actions: 1,
    ap: 1,
    dreadPerRound: 3,
  },
  pager: {
    name: "Paging desk",
    look: { icon: "speaker" },
    task: "Page the far wing",
    actions: byParty(2, 3, 3, 4, 4),
    ap: 1,
  },
  cradle: {
    name: "Cargo cradle",
    look: { icon: "coolBox" },
    task: "Strap the box in",
    actions: 2,
    ap: 1,
    needs: "serum",
  },
  anaesthetic: {
    name: "Anaesthetic line",
    look: { icon: "gasMask" },
    task: "Open the valve",
    actions: 2,
    ap: 1,
  },
};

/** Rule 50. */
export const EVENTS: Place["events"] = {
  emergencyLights: {
    name: "The emergency lights come on",
    text: "There is nowhere dark to keep a Screamer, and one is on its way.",
    effects: [
      { type: "lights", room: "here", on: true },
      { type: "lights", room: "beside", on: true },
      { type: "spawn", monsters: ["screamer"] },
    ],
  },
  flatline: {
    name: "A monitor flatlines",
    text: "It adds to Dread each round, until someone pulls the plug.",
    effects: [{ type: "site", site: "monitor", room: "here" }],
  },
  callBell: {
    name: "A call bell rings",
    text: "Whatever sleeps in the next room wakes, and something comes to answer it.",
    effects: [
      { type: "wake", room: "near" },
      { type: "spawn", monsters: ["hospitalShape"] },
    ],
  },
  sheetMoves: {
    name: "A sheet moves",
    text: "You took it for a body. Keep away from it, and keep quiet.",
    effects: [{ type: "spawn", monsters: ["sleeper"], room: "here" }],
  },
  crashCart: {
    name: "A crash cart rolls by",
    text: "Nobody is pushing it. It stops in the next room.",
    effects: [{ type: "cache", deck: "medicine", room: "near" }],
  },
};
