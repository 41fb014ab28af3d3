import type { Place } from "../places.ts";
import { shapeConcealing } from "../shorthand.ts";

export const MONSTERS: Place["monsters"] = {
  bloater: {
    name: "Bloater",
    look: {
      body: "bloated",
      colour: "#ffd166",
      pose: "shambling",
      skin: "#c2b864",
      outfit: "bare",
      clothes: "#57503c",
      marks: ["growths"],
    },
    ap: 3,
    wounds: 1,
    dice: 2,
    modifier: 0,
    hunts: false,
    bursts: { wounds: 1 },
  },
  eggSac: {
    name: "Egg Sac",
    look: { body: "sac", colour: "#ffe9b0", skin: "#dccb94" },
    ap: 0,
    wounds: 1,
    dice: 1,
    modifier: -5,
    hunts: false,
    bursts: { wounds: 1 },
  },
  tunnelShape: shapeConcealing({ rats: 3, zombie: 3, bloater: 3, bloaterAndZombie: 2, fastZombie: 1 }),
};

export const SHAPES: Place["shapes"] = {
  bloater: { name: "A Bloater", monsters: ["bloater"], threat: 2 },
  bloaterAndZombie: { name: "A Bloater and a Zombie", monsters: ["bloater", "zombie"], threat: 4 },
};

/** Rule 50. */
export const EVENTS: Place["events"] = {
  waterRises: {
    name: "The water rises",
    text: "Something swollen floats in on it.",
    effects: [{ type: "spawn", monsters: ["bloater"], room: "here" }],
  },
  cableShorts: {
    name: "A cable shorts",
    text: "The lamps blow here and in the tunnels around, and something comes to look.",
    effects: [
      { type: "lights", room: "here", on: false },
      { type: "lights", room: "beside", on: false },
      { type: "spawn", monsters: ["tunnelShape"] },
    ],
  },
  gasPocket: {
    name: "Sewer gas goes up",
    text: "It was heard a long way off. The fire gives some light.",
    effects: [
      { type: "lights", room: "here", on: true },
      { type: "dread", by: 5 },
    ],
  },
  sluiceDrops: {
    name: "A sluice drops",
    text: "The nearest door slams, and is blocked.",
    effects: [{ type: "door", door: "nearest", state: "blocked" }],
  },
  chalkArrow: {
    name: "A chalk arrow",
    text: "Someone came this way before you, and left what they could not carry.",
    effects: [{ type: "cache", deck: "armoury", room: "here" }],
  },
};
