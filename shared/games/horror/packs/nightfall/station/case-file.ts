import type { Mission } from "../../../content/mission.ts";
import { byParty, copies } from "../../../content/values.ts";
import { FRONT_HALL, placed } from "../../station/map.ts";
import type { Place } from "../places.ts";
import { stationRules } from "./rules.ts";

/** Each has a cabinet, which draws from one deck, so nobody knows what it holds until it is searched. */
const OFFICES = ["records", "chiefsOffice", "squadRoom", "evidenceStore", "interrogation", "briefingRoom"];

const FILE_FOUND = { type: "met", objective: "file" } as const;

const caseFile: Mission = {
  name: "The Case File",
  look: { icon: "folder" },
  listing: { place: "The police station", minutes: 20, rating: 2 },
  goal: "Find the Lazarus file among six cabinets and send it out, before the army burns the block.",
  briefing: [
    "Detective Marsh knew how this began, and wrote it down. Then he misfiled it, on purpose.",
    "The Lazarus file is in two red folders. There are six cabinets, each in the middle of its room.",
    "The army burns the block at midnight. Spread out, and leave yourselves time to send it from the Server Room.",
  ],
  rule: 57,
  map: {
    layout: [
      FRONT_HALL,
      placed("atrium", 0, -1, 0),
      placed("records", -1, -1, 3),
      placed("chiefsOffice", -1, -2, 0),
      placed("booking", -1, 0, 0),
      placed("interrogation", -2, 0, 2),
      placed("briefingRoom", 1, -1, 1),
      placed("evidenceStore", 1, -2, 0),
      placed("lockerRoom", 1, 0, 2),
      placed("squadRoom", 2, 0, 0),
      placed("serverRoom", 0, -2, 0),
      placed("morgue", 0, 1, 0),
    ],
  },
  objectives: [
    {
      type: "take",
      id: "file",
      text: "Find both folders of the Lazarus file",
      item: "lazarusFolder",
      count: 2,
    },
    {
      type: "kill",
      id: "marsh",
      text: "Take the last page from Detective Marsh",
      monster: "detective",
      count: 1,
      isHidden: true,
      reward: [{ type: "site", site: "faxMachine", room: { tile: "serverRoom" } }],
    },
    {
      type: "work",
      id: "send",
      text: "Send the file from the Server Room",
      site: "faxMachine",
      count: 1,
      after: ["file"],
    },
    {
      type: "work",
      id: "index",
      text: "Search the index in the Server Room, to trace a copy of one folder",
      site: "fileIndex",
      count: 1,
      isOptional: true,
      reward: [{ type: "give", item: "lazarusFolder", room: "any" }],
    },
  ],
  losing: { deaths: byParty(1, 1, 1, 2, 2), lastRound: 13 },
  triggers: [
    {
      on: { type: "setUp" },
      effects: [
        ...OFFICES.map((tile) => ({ type: "cache", deck: "cabinets", room: { tile } }) as const),
        { type: "site", site: "fileIndex", room: { tile: "serverRoom" } },
        { type: "spawn", monsters: ["shape"], room: "any" },
        { type: "spawn", monsters: ["shape"], room: "any" },
      ],
    },
    {
      on: { type: "taken", item: "wrongFolder" },
      repeats: true,
      effects: [
        {
          type: "oneOf",
          choices: [
            [
              { type: "say", text: "Parking fines. Someone has kept a box of shells under them." },
              { type: "give", item: "ammunition" },
            ],
            [
              {
                type: "say",
                text: "The wrong case. The drawer comes out in your hands, and hits the floor.",
              },
              { type: "dread", by: 6 },
            ],
            [
              { type: "say", text: "Missing persons. One of them is behind the cabinet." },
              { type: "spawn", monsters: ["zombie"], room: "here" },
            ],
          ],
        },
      ],
    },
    {
      on: FILE_FOUND,
      effects: [
        {
          type: "say",
          text: "The last page is torn out. A note says: “On my person. Marsh.” In the Morgue, a drawer slides open.",
        },
        { type: "spawn", monsters: ["detective"], room: { tile: "morgue" } },
        { type: "objective", objective: "marsh" },
      ],
    },
    {
      on: FILE_FOUND,
      fromParty: 4,
      effects: [{ type: "spawn", monsters: ["zombie", "zombie", "zombie"], room: { tile: "morgue" } }],
    },
  ],
  endings: {
    victory: "Now somebody knows how it began. The survivors win.",
    summary: "The survivors win. {saved} of {all} saw the Lazarus file sent.",
    defeat: "The file burns unread.",
  },
  ...stationRules({ arrivalEvery: byParty(24, 8, 4, 3, 3), overrunAt: 250, eventEvery: 25 }),
  // A small party loses to the clock and not to the Shapes, so Easy saves it AP.
  difficulties: {
    easy: { costs: { door: 0, search: 0 }, dread: { arrivalEvery: byParty(38, 13, 6, 5, 5) } },
    hard: { dread: { arrivalEvery: byParty(6, 5, 3, 2, 2) } },
  },
};

export const CASE_FILE: Place = {
  missions: { caseFile },
  monsters: {
    detective: {
      name: "Detective",
      look: {
        body: "heavy",
        colour: "#e8d9a0",
        pose: "reaching",
        skin: "#a5ad94",
        hair: "short",
        hairColour: "#35302a",
        headgear: "fedora",
        headgearColour: "#66636e",
        outfit: "coat",
        clothes: "#b39a62",
        gear: ["magnifier"],
        marks: ["blood", "claws"],
      },
      ap: 3,
      wounds: 5,
      dice: 2,
      modifier: 1,
      hunts: true,
      isUnique: true,
    },
  },
  items: {
    lazarusFolder: { name: "Red folder", look: { icon: "folder" } },
    wrongFolder: { name: "Wrong folder", look: { icon: "papers" } },
  },
  decks: { cabinets: copies({ lazarusFolder: 2, wrongFolder: OFFICES.length - 2 }) },
  sites: {
    faxMachine: { name: "Fax machine", look: { icon: "folder" }, task: "Send the file", actions: 2, ap: 2 },
    fileIndex: { name: "Index", look: { icon: "papers" }, task: "Search the index", actions: 5, ap: 2 },
  },
};
