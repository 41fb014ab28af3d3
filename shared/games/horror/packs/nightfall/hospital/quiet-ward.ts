import type { Effect, EffectOf } from "../../../content/effects.ts";
import type { Mission, Trigger } from "../../../content/mission.ts";
import { placed } from "../../station/map.ts";
import { spawnIn } from "../shorthand.ts";
import { hospitalRules } from "./rules.ts";

/** One of these is locked, so that the straight way is never open. */
const BARRED_WARDS = ["longWard", "childrensWard"];

const setDoors = (tile: string, state: EffectOf<"door">["state"]): EffectOf<"door"> => ({
  type: "door",
  door: { room: { tile } },
  state,
});

/** One of two wards is the fuller. */
const crowd = (one: string, other: string): Effect => ({
  type: "oneOf",
  choices: [
    [spawnIn(one, "sleeper", "sleeper"), spawnIn(other, "sleeper")],
    [spawnIn(one, "sleeper"), spawnIn(other, "sleeper", "sleeper")],
  ],
});

const ring = (round: number, text: string, ...tiles: string[]): Trigger => ({
  on: { type: "round", round, since: "release" },
  effects: [{ type: "say", text }, ...tiles.map((tile): Effect => ({ type: "wake", room: { tile } }))],
});

/** A creep through the wards, and then a run as they wake one after another. */
export const quietWard: Mission = {
  name: "The Quiet Ward",
  look: { icon: "silence", ambience: "hum" },
  listing: { place: "The hospital", minutes: 30, rating: 3 },
  goal: "Cross the wards to the Fire Stairs, and get everyone out.",
  briefing: [
    "The lift has died at the fourth floor. The staff sedated everyone here before they ran.",
    "A shot or a scream wakes the Sleepers near it, even through a wall. So does stopping next to one.",
    "The stairs unlock from the Nurses' Station. Nobody is left behind.",
  ],
  rule: 57,
  map: {
    layout: [
      placed("liftLobby", 0, 0, 0),
      placed("longWard", 1, 0, 0),
      placed("childrensWard", 2, 0, 0),
      placed("nursesStation", 3, 0, 0),
      placed("laundry", 0, 1, 2),
      placed("maternityWard", 1, 1, 2),
      placed("criticalWard", 2, 1, 0),
      placed("plantRoom", 3, 1, 1),
      placed("recoveryWard", 3, -1, 0),
      placed("isolationWard", 2, -1, 2),
      placed("fireStairs", 1, -1, 3),
    ],
  },
  objectives: [
    {
      type: "reach",
      id: "release",
      text: "Unlock the stairs from the Nurses' Station",
      tile: "nursesStation",
    },
    {
      type: "leave",
      id: "leave",
      text: "Get everyone down the Fire Stairs",
      count: "all",
      after: ["release"],
    },
    {
      type: "work",
      id: "gas",
      text: "Open the valve in the Plant Room, so that nothing in the Isolation Ward wakes",
      site: "anaesthetic",
      count: 1,
      isOptional: true,
      reward: [
        { type: "say", text: "Gas hisses along the pipes. In the Isolation Ward the breathing stops." },
        { type: "destroy", room: { tile: "isolationWard" } },
      ],
    },
  ],
  losing: { deaths: 0 },
  triggers: [
    {
      on: { type: "setUp" },
      effects: [
        { type: "site", site: "anaesthetic", room: { tile: "plantRoom" } },
        crowd("longWard", "maternityWard"),
        crowd("childrensWard", "criticalWard"),
        crowd("recoveryWard", "isolationWard"),
        { type: "oneOf", choices: BARRED_WARDS.map((tile) => [setDoors(tile, "locked")]) },
      ],
    },
    {
      on: { type: "entered", tile: "maternityWard" },
      effects: [
        { type: "say", text: "The night sister is still on her rounds. Keep your torches off her." },
        {
          type: "oneOf",
          choices: [[spawnIn("criticalWard", "screamer")], [spawnIn("plantRoom", "screamer")]],
        },
      ],
    },
    {
      on: { type: "met", objective: "release" },
      effects: [
        { type: "door", door: "exit", state: "closed" },
        {
          type: "say",
          text: "The switch frees every door on the floor, and starts the morning bells. They will ring ward by ward, and reach the last in three rounds.",
        },
        ...BARRED_WARDS.map((tile) => setDoors(tile, "closed")),
      ],
    },
    ring(1, "The bell rings in the Long and Maternity Wards.", "longWard", "maternityWard"),
    ring(2, "The bell rings in the Children's and Critical Wards.", "childrensWard", "criticalWard"),
    ring(3, "The bell rings in the Recovery and Isolation Wards.", "recoveryWard", "isolationWard"),
  ],
  endings: {
    victory: "The door swings shut on the fourth floor.",
    summary: "The survivors win. {saved} of {all} got down the stairs.",
    defeat: "Not everyone will leave the fourth floor.",
  },
  ...hospitalRules([20, 18, 16, 16, 16], [85, 95, 100, 105, 110], 0.6),
};
