import type { Mission, Trigger } from "../../../content/mission.ts";
import { byParty, copies } from "../../../content/values.ts";
import { FRONT_HALL, placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { LIT } from "../shorthand.ts";
import { stationRules } from "./rules.ts";

const RADIO = { tile: "radioRoom" };

/** Each is two rooms from the radio, so a wave is heard a round or two before it arrives. */
const FRONTS = {
  kitchen: "Glass breaks in the Kitchen, to the west.",
  squadRoom: "A desk goes over in the Squad Room, to the east.",
  frontHall: "The front doors give, to the south.",
};

/** From the call on, so many Shapes come in on a front that is drawn by lot. */
function waves(every: number, monsters: string[]): Trigger {
  const choices = Object.entries(FRONTS).map(([tile, text]) => [
    { type: "say", text } as const,
    { type: "spawn", monsters, room: { tile } } as const,
  ]);
  return {
    on: { type: "round", round: every, since: "call" },
    repeats: true,
    effects: [{ type: "oneOf", choices }],
  };
}

const radioRoom: Mission = {
  name: "The Radio Room",
  look: { icon: "mast" },
  listing: { place: "The police station", minutes: 25, rating: 2 },
  goal: "Call for help, hold the Radio Room while they take a bearing, and stay alive until they come.",
  briefing: [
    "There is a helicopter somewhere over the town, and one radio that can reach it.",
    "Gather what you can first. Once you call, everything in the street will hear.",
    "Someone must stay in the room while they take a bearing. Know your way out of it, all the same.",
  ],
  rule: 57,
  map: {
    layout: [
      placed("radioRoom", 0, -2, 0),
      placed("atrium", 0, -1, 0),
      FRONT_HALL,
      placed("roof", 0, -3, 0),
      placed("kitchen", -1, -1, 2),
      placed("records", -1, -2, 3),
      placed("squadRoom", 1, -1, 0),
      placed("longCorridor", 1, -2, 1),
    ],
    pack: {
      size: 3,
      tiles: ["armoury", "firingRange", "infirmary", "workshop", "evidenceStore", "chiefsOffice", "kennels"],
      landmarks: [],
      spare: "crossing",
    },
  },
  objectives: [
    { type: "work", id: "call", text: "Call for help from the Radio Room", site: "transmitter", count: 1 },
    { type: "hold", id: "bearing", text: "Hold the Radio Room", ...RADIO, rounds: 7, after: ["call"] },
    {
      type: "last",
      id: "rescue",
      text: "Stay alive until the helicopter comes",
      rounds: 5,
      after: ["bearing"],
      either: "rescue",
    },
    {
      type: "last",
      id: "earlyRescue",
      text: "Stay alive until the helicopter sees the beacon",
      rounds: 4,
      after: ["bearing"],
      either: "rescue",
      isHidden: true,
    },
    {
      type: "work",
      id: "beacon",
      text: "Light the beacon on the Roof, and help comes a round sooner",
      site: "roofBeacon",
      count: 1,
      after: ["call"],
      isOptional: true,
      reward: [
        { type: "objective", objective: "earlyRescue" },
        { type: "lights", room: "here", on: true },
      ],
    },
  ],
  losing: { deaths: 0 },
  triggers: [
    { on: { type: "setUp" }, effects: [{ type: "site", site: "transmitter", room: RADIO }] },
    {
      on: { type: "met", objective: "call" },
      effects: [
        { type: "say", text: "A voice: “We hear you. Keep that set live. Can you show us a light?”" },
        { type: "site", site: "roofBeacon", room: { tile: "roof" } },
        { type: "spawn", monsters: ["shape"], room: { tile: "roof" } },
      ],
    },
    waves(1, ["shape"]),
    { ...waves(2, ["shape", "hound"]), fromParty: 3 },
    { ...waves(1, ["shape", "fastZombie"]), fromParty: 4 },
    { ...waves(1, ["shape", "hound"]), fromParty: 6 },
    {
      on: { type: "met", objective: "bearing" },
      effects: [
        {
          type: "say",
          text: "“We have you.” Then the set dies, and the ceiling begins to crack. Get out of that room.",
        },
        { type: "lights", room: "all", on: false },
        { type: "door", door: { room: RADIO }, state: "open" },
        { type: "spawn", monsters: ["bioWeapon"], room: RADIO },
        { type: "spawn", monsters: ["fastZombie"], room: { tile: "roof" } },
      ],
    },
  ],
  endings: {
    victory: "A searchlight fills the windows. The survivors win.",
    summary: "The survivors win. {saved} of {all} were there when help came.",
    defeat: "The helicopter circles once, and turns away.",
  },
  ...stationRules({
    arrivalEvery: byParty(8, 12, 14, 10, 8),
    overrunAt: byParty(200, 220, 240, 260, 280),
    events: copies({ windowBreaks: 1, alarm: 1, radio: 2 }),
    eventEvery: 25,
  }),
  // The waves come by trigger, so the steps of Dread hardly change how hard it is.
  difficulties: {
    easy: { darkness: { lightBonus: 3 }, teeth: { margin: 2 }, dread: { arrivalEvery: 20 } },
    hard: { darkness: { lightBonus: 0 }, teeth: { margin: 6 }, dread: { arrivalEvery: 5 } },
  },
};

export const RADIO_ROOM: Place = {
  missions: { radioRoom },
  sites: {
    transmitter: {
      name: "Radio",
      look: { icon: "mast" },
      task: "Call for help",
      actions: 2,
      ap: 2,
      noise: 3,
    },
    roofBeacon: {
      name: "Beacon",
      look: { icon: "bulb" },
      task: "Light the beacon",
      actions: 3,
      ap: 2,
      noise: 2,
    },
  },
  tiles: {
    radioRoom: {
      name: "Radio Room",
      look: {
        floor: "carpet",
        colour: "#27494a",
        props: { machine: ["radioSet"], desk: ["microphoneDesk", "radioSet"] },
        decals: [{ decal: "radioWaves", area: [1, 1, 3, 3] }],
      },
      ...LIT,
      plan: [
        "+-+-+d+-+-+",
        "|G G . z ?|",
        "+         +",
        "|G * 1 5 .|",
        "+         +",
        "d. 4 . 2 .d",
        "+         +",
        "|. 6 3 D .|",
        "+         +",
        "|? . . D z|",
        "+-+-+d+-+-+",
      ],
    },
    roof: {
      name: "Roof",
      look: {
        floor: "concrete",
        colour: "#262d3a",
        props: { machine: ["satelliteDish", "airConditioner"], crates: ["airConditioner"] },
        decals: [
          { decal: "slates", area: [0, 0, 5, 5] },
          { decal: "skylight", area: [3, 3, 2, 1] },
        ],
      },
      plan: [
        "+-+-+-+-+-+",
        "|z . . . .|",
        "+         +",
        "|. G . G .|",
        "+         +",
        "|. . . * z|",
        "+   +-+   +",
        "|. .|. . .|",
        "+   + +   +",
        "|? .|.|. X|",
        "+-+-+d+-+-+",
      ],
    },
  },
};
