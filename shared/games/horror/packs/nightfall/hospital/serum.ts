import type { Mission } from "../../../content/mission.ts";
import { byParty } from "../../../content/values.ts";
import { placed } from "../../station/map.ts";
import { spawnIn } from "../shorthand.ts";
import { hospitalRules, SHAPE } from "./rules.ts";

const shapeIn = (tile: string) => spawnIn(tile, "hospitalShape");

/** Time is cheap until the box is lifted and dear after, so it pays to post a relay along the way first. */
export const serum: Mission = {
  name: "Cold Chain",
  look: { icon: "coolBox", ambience: "hum" },
  listing: { place: "The hospital", minutes: 25, rating: 2 },
  goal: "Carry the serum from the Cold Store to those who have come for it.",
  briefing: [
    "Forty doses, in a box that takes both hands. A team is waiting at the top of the lift.",
    "Off its shelf the box sounds an alarm, which adds 3 to Dread every round.",
    "Only the box has to get there. Hand to hand, it travels faster than anyone can run.",
  ],
  rule: 57,
  map: {
    layout: [
      placed("casualty", 0, 0, 0),
      placed("longWard", 1, 0, 2),
      placed("liftLobby", 2, 0, 0),
      placed("securityPost", 3, 0, 1),
      placed("xRay", 0, -1, 3),
      placed("nursesStation", 1, -1, 0),
      placed("waitingRoom", 2, -1, 0),
      placed("helipad", 3, -1, 0),
      placed("coldStore", 0, -2, 3),
      placed("theatre", 1, -2, 1),
      placed("criticalWard", 2, -2, 0),
      placed("walkway", 2, 1, 0),
      placed("ambulanceBay", 2, 2, 0),
    ],
  },
  objectives: [
    { type: "take", id: "box", text: "Take the serum box from the Cold Store", item: "serum", count: 1 },
    {
      type: "reach",
      id: "lift",
      text: "Carry it to the Lift Lobby",
      tile: "liftLobby",
      carrying: "serum",
      after: ["box"],
    },
    { type: "work", id: "roof", text: "Load it on the Helipad", site: "cradle", count: 1, isHidden: true },
    {
      type: "work",
      id: "street",
      text: "Load it in the Ambulance Bay",
      site: "cradle",
      count: 1,
      isHidden: true,
    },
    {
      type: "reach",
      id: "surgeon",
      text: "Take a dose to the surgeon in the Operating Theatre, for her gun and supplies",
      tile: "theatre",
      carrying: "serum",
      after: ["box"],
      isOptional: true,
      reward: [
        {
          type: "say",
          text: "The surgeon takes her dose through the hatch, and pushes out all that she has.",
        },
        { type: "give", item: "adrenaline" },
        { type: "give", item: "shotgun", room: "here" },
        { type: "give", item: "firstAidKit", room: "here" },
      ],
    },
  ],
  losing: { deaths: byParty(1, 1, 2, 2, 3) },
  triggers: [
    {
      on: { type: "setUp" },
      effects: [
        { type: "oneOf", choices: [[shapeIn("xRay")], [shapeIn("nursesStation")], [shapeIn("coldStore")]] },
      ],
    },
    {
      on: { type: "round", round: 3 },
      fromParty: 3,
      effects: [{ type: "oneOf", choices: [[shapeIn("waitingRoom")], [shapeIn("securityPost")]] }],
    },
    {
      on: { type: "entered", tile: "theatre" },
      effects: [
        {
          type: "say",
          text: "The surgeon has shut herself in the scrub room. Her patient is off the table.",
        },
        { type: "spawn", monsters: ["screamer"], room: "here" },
      ],
    },
    {
      on: { type: "met", objective: "box" },
      effects: [{ type: "say", text: "The box begins to shrill." }, SHAPE],
    },
    { on: { type: "round", round: 1, since: "box" }, repeats: true, effects: [{ type: "dread", by: 3 }] },
    {
      on: { type: "met", objective: "lift" },
      effects: [
        { type: "say", text: "The lift opens. The team is in it, and has been dead for some time." },
        { type: "spawn", monsters: ["zombie", "screamer"], room: { tile: "liftLobby" } },
        {
          type: "oneOf",
          choices: [
            [
              { type: "say", text: "Their radio is still on: the pilot will wait, but not for long." },
              { type: "objective", objective: "roof" },
              { type: "site", site: "cradle", room: { tile: "helipad" } },
              { type: "spawn", monsters: ["bioWeapon"], room: { tile: "helipad" } },
            ],
            [
              { type: "say", text: "Their radio is still on: the driver will wait, but not for long." },
              { type: "objective", objective: "street" },
              { type: "site", site: "cradle", room: { tile: "ambulanceBay" } },
              { type: "spawn", monsters: ["bioWeapon"], room: { tile: "ambulanceBay" } },
            ],
          ],
        },
      ],
    },
  ],
  endings: {
    victory: "The serum is away, still cold.",
    summary: "The survivors win. The serum is away, and {saved} of {all} lived.",
    defeat: "Too few are left to carry it.",
  },
  ...hospitalRules([40, 24, 15, 11, 9], [152, 125, 120, 115, 112]),
};
