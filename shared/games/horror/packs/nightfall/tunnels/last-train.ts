import type { Mission } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { ANY_SURVIVOR } from "../../classic/survivors.ts";
import { placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { spawnIn } from "../shorthand.ts";
import { tunnelRules } from "./rules.ts";

const CAB = { tile: "driversCab" };
const REAR = { tile: "rearCarriage" };

const into = (tile: string, ...monsters: string[]) => [spawnIn(tile, ...monsters)];

const lastTrain: Mission = {
  name: "The Last Train",
  look: { icon: "train", ambience: "drips" },
  listing: { place: "The tunnels", minutes: 30, rating: 3 },
  goal: "Power the line, clear it, and keep the driver alive until the train pulls out.",
  briefing: [
    "At dawn the army burns the town. One train is left, and its driver has locked herself in the cab.",
    "She wants power, and a clear line. Then she needs four rounds to build up air for the brakes.",
    "She says to keep away from the rear carriage.",
  ],
  rule: 57,
  map: {
    layout: [
      placed("concourse", 1, 1, 0),
      placed("eastPlatform", 1, 0, 0),
      placed("westPlatform", 0, 0, 0),
      placed("substation", 0, 1, 0),
      placed("runningTunnel", 2, 0, 0),
      placed("signalBox", 3, 0, 0),
      placed("carriage", 1, -1, 0),
      placed("driversCab", 2, -1, 0),
      placed("rearCarriage", 0, -1, 0),
    ],
  },
  objectives: [
    {
      type: "work",
      id: "power",
      text: "Close the breaker in the Substation",
      site: "railBreaker",
      count: 1,
    },
    {
      type: "work",
      id: "points",
      text: "Throw the points in the Signal Box",
      site: "pointsLever",
      count: 1,
      either: "line",
    },
    {
      type: "kill",
      id: "cull",
      text: "Clear the line by force: kill monsters, in any room",
      count: byParty(5, 7, 8, 10, 12),
      either: "line",
    },
    { type: "reach", id: "board", text: "Tell the driver, in her cab", ...CAB, after: ["power", "points"] },
    {
      type: "last",
      id: "air",
      text: "Keep the driver alive while the air builds",
      rounds: 4,
      after: ["board"],
    },
    {
      type: "work",
      id: "uncouple",
      text: "Cut the rear carriage loose",
      site: "coupling",
      count: 1,
      isHidden: true,
    },
    {
      type: "work",
      id: "tannoy",
      text: "Call the train at the wrong platform, to draw the dead away",
      site: "tannoy",
      count: 1,
      isOptional: true,
      reward: [
        {
          type: "say",
          text: "Your voice booms from the far side of the station, and a great many feet turn towards it.",
        },
        { type: "dread", by: -20 },
      ],
    },
  ],
  losing: { deaths: byParty(1, 2, 2, 3, 3), protect: ["trainDriver"] },
  triggers: [
    {
      on: { type: "setUp" },
      effects: [
        { type: "door", door: { room: REAR }, state: "locked" },
        { type: "door", door: { room: CAB }, state: "locked" },
        { type: "site", site: "railBreaker", room: { tile: "substation" } },
        { type: "oneOf", choices: [into("substation", "bloater"), into("substation", "tunnelShape")] },
        { type: "spawn", monsters: ["zombie", "bloater"], room: { tile: "runningTunnel" } },
        { type: "site", site: "pointsLever", room: { tile: "signalBox" } },
        {
          type: "oneOf",
          choices: [into("signalBox", "fastZombie"), into("signalBox", "tunnelShape", "tunnelShape")],
        },
      ],
    },
    {
      on: { type: "met", objective: "power" },
      effects: [
        {
          type: "say",
          text: "The rails hum. The train's windows flicker and light, and the driver draws her bolts.",
        },
        { type: "lights", room: { tile: "carriage" }, on: true },
        { type: "lights", room: { tile: "eastPlatform" }, on: true },
        { type: "lights", room: CAB, on: true },
        { type: "door", door: { room: CAB }, state: "closed" },
      ],
    },
    {
      on: { type: "met", objective: "board" },
      effects: [
        { type: "join", survivor: "trainDriver", room: CAB },
        { type: "say", text: "The compressor starts to hammer. Everything under the town can hear it." },
        { type: "site", site: "tannoy", room: { tile: "eastPlatform" } },
        { type: "spawn", monsters: ["bioWeapon"], room: { tile: "eastPlatform" } },
      ],
    },
    {
      on: { type: "round", round: 1, since: "board" },
      repeats: true,
      until: "air",
      effects: [
        {
          type: "oneOf",
          choices: [into("runningTunnel", "tunnelShape"), into("eastPlatform", "tunnelShape")],
        },
        { type: "dread", by: 6 },
      ],
    },
    {
      on: { type: "round", round: 2, since: "board" },
      effects: [
        { type: "say", text: "The carriage windows go in, and the lights go with them." },
        { type: "lights", room: "all", on: false },
        ...into("carriage", "bloater"),
      ],
    },
    {
      on: { type: "round", round: 2, since: "board" },
      fromParty: 3,
      effects: into("carriage", "fastZombie"),
    },
    {
      on: { type: "round", round: 3, since: "board" },
      fromParty: 4,
      effects: into("carriage", "fastZombie", "fastZombie"),
    },
    {
      on: { type: "round", round: 3, since: "board" },
      fromParty: 4,
      effects: into("runningTunnel", "hound", "hound"),
    },
    {
      on: { type: "met", objective: "air" },
      effects: [
        {
          type: "say",
          text: "The train lurches a yard, and stops. The rear carriage is off the rails, and its door has sprung.",
        },
        { type: "door", door: { room: REAR }, state: "open" },
        {
          type: "oneOf",
          choices: [
            into(REAR.tile, "zombie", "zombie"),
            into(REAR.tile, "bloater", "zombie"),
            into(REAR.tile, "fastZombie"),
          ],
        },
        ...into(REAR.tile, "bloater"),
        { type: "site", site: "coupling", room: REAR },
        { type: "objective", objective: "uncouple" },
      ],
    },
    { on: { type: "met", objective: "air" }, fromParty: 5, effects: into(REAR.tile, "fastZombie", "zombie") },
  ],
  endings: {
    victory:
      "The pin comes free. The platform slides away, then the tunnel, and then there are fields, and it is morning.",
    summary: "The last train is out, with {saved} of {all}: {names}.",
    defeat: "The train stands at the platform with its lights on.",
  },
  ...tunnelRules({ arrivalEvery: byParty(18, 10, 7, 6, 5), overrunAt: byParty(120, 130, 141, 154, 168) }),
};

export const LAST_TRAIN: Place = {
  survivors: {
    trainDriver: {
      ...ANY_SURVIVOR,
      name: "Noor Castell",
      look: {
        body: "average",
        colour: "#f2f2e6",
        pose: "standing",
        skin: "#b9835c",
        hair: "bob",
        hairColour: "#241a16",
        headgear: "peakedCap",
        outfit: "hiVis",
        clothes: "#e2761f",
        gear: ["signalFlag", "trainBadge"],
      },
      job: "Train driver",
      edge: "She cannot leave the controls, and nobody else can drive.",
      ap: 0,
      startsWith: [],
      bystander: { apAlone: 0 },
    },
  },
  sites: {
    railBreaker: {
      name: "Breaker",
      look: { icon: "lever" },
      task: "Close the breaker",
      actions: 2,
      ap: 1,
      noise: 2,
    },
    pointsLever: {
      name: "Points lever",
      look: { icon: "lever" },
      task: "Throw the points",
      actions: 2,
      ap: 1,
    },
    tannoy: { name: "Tannoy", look: { icon: "bell" }, task: "Make the announcement", actions: 1, ap: 2 },
    coupling: { name: "Coupling", look: { icon: "train" }, task: "Work the pin loose", actions: 2, ap: 2 },
  },
  missions: { lastTrain },
};
