import type { PackPatch } from "../../../content/pack.ts";
import { LIGHTS_ON, LIT } from "../shorthand.ts";

/** Rule 55. */
export const ROOM_RULES: PackPatch["tiles"] = {
  frontHall: LIT,
  atrium: LIT,
  dispatch: LIT,
  serverRoom: LIT,
  armoury: { text: "Searches find guns and ammunition.", sign: "Finds: guns", deck: "armoury" },
  firingRange: { text: "Searches find guns and ammunition.", sign: "Finds: guns", deck: "armoury" },
  infirmary: { text: "Searches find medicine.", sign: "Finds: medicine", deck: "medicine" },
  workshop: { text: "Searches find something sharp.", sign: "Finds: blades", deck: "tools" },
  kitchen: { text: "Searches find something sharp.", sign: "Finds: blades", deck: "tools" },
  boilerRoom: {
    text: "The switch lights this room and its neighbours.",
    sign: "Main switch",
    whenLaid: [{ type: "site", site: "switch", room: "here" }],
  },
  kennels: {
    text: "The first one in wakes a Hound.",
    sign: "Wakes a Hound",
    whenEntered: [{ type: "spawn", monsters: ["hound"], room: "here" }],
  },
  morgue: {
    text: "The first one in wakes the dead.",
    sign: "Wakes the dead",
    whenEntered: [{ type: "spawn", monsters: ["zombie"], room: "here" }],
  },
  chiefsOffice: {
    text: "A quiet place: the first one in takes 5 off Dread.",
    sign: "Enter: −5 Dread",
    whenEntered: [{ type: "dread", by: -5 }],
  },
};

export const SITES: PackPatch["sites"] = {
  switch: {
    name: "Light switch",
    look: { icon: "lever" },
    task: "Throw the switch",
    actions: 1,
    ap: 1,
    whenDone: [LIGHTS_ON, { type: "lights", room: "beside", on: true }],
  },
  alarm: {
    name: "Alarm",
    look: { icon: "bell" },
    task: "Stop the alarm",
    actions: 2,
    ap: 1,
    dreadPerRound: 2,
  },
};

/** Rule 50. */
export const EVENTS: PackPatch["events"] = {
  lightsFail: {
    name: "The lights fail",
    text: "Every room goes dark, and something takes its chance.",
    effects: [
      { type: "lights", room: "all", on: false },
      { type: "spawn", monsters: ["shape"] },
    ],
  },
  windowBreaks: {
    name: "A window breaks",
    text: "Something is in the room with you.",
    effects: [{ type: "spawn", monsters: ["shape"], room: "here" }],
  },
  alarm: {
    name: "An alarm rings",
    text: "It adds to Dread each round, until someone stops it.",
    effects: [{ type: "site", site: "alarm", room: "here" }],
  },
  doorJams: {
    name: "Something heavy falls",
    text: "The whole building shudders.",
    effects: [{ type: "door", door: "nearest", state: "blocked" }],
  },
  radio: {
    name: "The radio crackles",
    text: "A voice names a cache of ammunition.",
    effects: [{ type: "cache", deck: "armoury", room: "near" }],
  },
};
