import { expect, test } from "vitest";
import { SeededDice } from "../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { horrorBots } from "../../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { ANY_SURVIVOR } from "../../../../shared/games/horror/packs/classic/survivors.ts";
import { FRONT_HALL, placed } from "../../../../shared/games/horror/packs/station/map.ts";
import { times } from "../../../../shared/util/collections.ts";
import { mergePatch } from "../../../../shared/util/merge-patch.ts";
import { contentWith } from "../../../support/horror.ts";

const LAST_ROUND = 16;

/** The Exit is south of the Front Hall. The Canteen, the Infirmary and the Locker Room make a ring with the hall. */
const LAYOUT = [
  FRONT_HALL,
  placed("canteen", 0, -1, 0),
  placed("infirmary", 1, -1, 0),
  placed("lockerRoom", 1, 0, 1),
  placed("exit", 0, 1, 2),
];
const look = { icon: "lever" };
const figure = { body: "average", colour: "#ffffff" };
const site = (more = {}) => ({ name: "Site", look, task: "Work", actions: 2, ap: 2, ...more });
const person = { ...ANY_SURVIVOR, name: "Person", look: figure, job: "", edge: "", startsWith: [] };
const CARDS = {
  items: {
    fuse: { name: "Fuse", look },
    crate: { name: "Crate", look, takesBothHands: true },
    harpoon: { name: "Harpoon", look, gun: { range: 6, hitsOn: 3, wounds: 5, shots: 4 } },
  },
  decks: { spares: ["fuse"] },
  monsters: { nest: { name: "Nest", look: figure, ap: 0, wounds: 2, dice: 1, modifier: 0, hunts: false } },
  survivors: {
    child: { ...person, ap: 4, bystander: { apAlone: 1 } },
    generator: { ...person, ap: 0, wounds: 2, bystander: { apAlone: 0 } },
  },
  sites: {
    pump: site(),
    fuseBox: site({ needs: "fuse" }),
    dispenser: site({ whenDone: [{ type: "give", item: "fuse" }] }),
    release: site({ whenDone: [{ type: "door", door: "exit", state: "closed" }] }),
    furnace: site({ whenDone: [{ type: "destroy", room: "here" }] }),
  },
};

const room = (tile) => ({ tile });
const give = (item, tile) => ({ type: "give", item, room: room(tile) });
const put = (site, tile) => ({ type: "site", site, room: room(tile) });
const spawn = (monster, tile) => ({ type: "spawn", monsters: [monster], room: room(tile) });
const join = (survivor, tile) => ({ type: "join", survivor, room: room(tile) });
const lock = (tile) => ({ type: "door", door: { room: room(tile) }, state: "locked" });
const OPEN_EXIT = { type: "door", door: "exit", state: "closed" };
const LEAVE = { type: "leave", count: "all" };
/** It is no match for three survivors, so that the test is of the bot's reading and not of the dice. */
const weakStalker = (killedBy) => ({
  monsters: { bioWeapon: { dice: 1, modifier: -3, stalks: { killedBy } } },
});

/** Three bots play a mission in which only its own effects bring monsters. Gives the last table. */
function play({ objectives, setUp = [], triggers = [], content = {}, map, protect }) {
  const base = contentWith({
    scenario: "nightfall",
    content: CARDS,
    rules: {
      dread: { arrivalEvery: 500, eventEvery: 500, overrunAt: 499 },
      encounters: times(6, () => ({ monsters: [] })),
    },
    mission: {
      map: map ?? { layout: LAYOUT, pack: null },
      objectives: objectives.map((objective, index) => ({ id: `o${index}`, text: "Do it", ...objective })),
      triggers: [{ on: { type: "setUp" }, effects: setUp }, ...triggers],
      losing: { lastRound: LAST_ROUND, protect },
    },
  });
  const dice = new SeededDice("missions");
  let { table } = start(horror, mergePatch(base, content), [["mara"], ["ines", "teo"]], dice);
  while (!table.winner) {
    const [seat] = horror.seatsToAct(table);
    for (const intent of horrorBots.byName.normal({ table, seat, seed: "test", people: [] })) {
      const decision = decide(horror, table, seat, intent, dice);
      expect(decision.refusal).toBeUndefined();
      table = decision.table;
    }
  }
  return table;
}

test.each(
  Object.entries({
    "take several items": {
      objectives: [{ type: "take", item: "fuse", count: 2 }],
      setUp: [give("fuse", "infirmary"), give("fuse", "exit")],
    },
    "find an item in a special deck": {
      objectives: [{ type: "take", item: "fuse", count: 1 }],
      setUp: [{ type: "cache", deck: "spares", room: room("infirmary") }],
    },
    "reach a room with a load": {
      objectives: [{ type: "reach", tile: "exit", carrying: "crate" }],
      setUp: [give("crate", "infirmary")],
    },
    "find a bystander and bring it to a room": {
      objectives: [{ type: "reach", tile: "exit", escorting: "child" }],
      triggers: [{ on: { type: "entered", tile: "infirmary" }, effects: [join("child", "infirmary")] }],
    },
    "leave with a bystander and a load": {
      objectives: [{ ...LEAVE, escorting: "child", carrying: "crate" }],
      setUp: [OPEN_EXIT, join("child", "canteen"), give("crate", "lockerRoom")],
      protect: ["child"],
    },
    "destroy things": {
      objectives: [{ type: "kill", monster: "nest", count: 2 }],
      setUp: [spawn("nest", "infirmary"), spawn("nest", "exit")],
    },
    "kill any monsters": {
      objectives: [{ type: "kill", count: 2 }],
      setUp: [spawn("zombie", "infirmary"), spawn("nest", "exit")],
    },
    "protect a thing": {
      objectives: [{ type: "last", rounds: 6 }],
      setUp: [join("generator", "canteen")],
      triggers: [{ on: { type: "round", round: 2 }, repeats: true, effects: [spawn("zombie", "infirmary")] }],
      protect: ["generator"],
    },
    "hold a room": { objectives: [{ type: "hold", tile: "infirmary", rounds: 3 }] },
    "clear a room": {
      objectives: [{ type: "clear", tile: "infirmary" }],
      setUp: [spawn("nest", "infirmary")],
    },
    "seal a room": { objectives: [{ type: "seal", tile: "lockerRoom" }] },
    "seal the stalker in": {
      objectives: [{ type: "seal", tile: "lockerRoom", monster: "bioWeapon" }],
      triggers: [{ on: { type: "round", round: 4 }, effects: [spawn("bioWeapon", "exit")] }],
      content: weakStalker([]),
    },
    "work sites": {
      objectives: [{ type: "work", site: "pump", count: 2 }],
      setUp: [put("pump", "canteen"), put("pump", "exit")],
    },
    "work a site with an item that another site gives": {
      objectives: [{ type: "work", site: "fuseBox", count: 1 }],
      setUp: [put("fuseBox", "exit"), put("dispenser", "infirmary")],
    },
    "destroy a thing that stands on a site": {
      objectives: [{ type: "work", site: "pump", count: 1 }],
      setUp: [spawn("nest", "canteen"), put("pump", "canteen")],
    },
    "meet an optional objective that another waits for": {
      objectives: [
        { type: "hold", tile: "infirmary", rounds: 1, isOptional: true },
        { type: "reach", tile: "exit", after: ["o0"] },
      ],
    },
    "fetch the key to a locked room": {
      objectives: [{ type: "reach", tile: "infirmary" }],
      setUp: [lock("infirmary"), give("keyCard", "exit")],
    },
    "unlock the Exit by a site": { objectives: [LEAVE], setUp: [put("release", "infirmary")] },
    "wait for the Exit to be unlocked": {
      objectives: [LEAVE],
      triggers: [{ on: { type: "round", round: 5 }, effects: [OPEN_EXIT] }],
    },
    "stay inside until the rest is done": {
      objectives: [LEAVE, { type: "work", site: "pump", count: 1 }],
      setUp: [OPEN_EXIT, put("pump", "infirmary")],
    },
    "go round a collapsed room": {
      objectives: [{ type: "reach", tile: "infirmary" }],
      triggers: [{ on: { type: "setUp" }, effects: [{ type: "collapse", room: room("lockerRoom") }] }],
    },
    "explore for a room, and take up the objective that it brings": {
      objectives: [
        {
          type: "reach",
          tile: "crimeLab",
          reward: [put("pump", "frontHall"), { type: "objective", objective: "o1" }],
        },
        { type: "work", site: "pump", count: 1, isHidden: true },
      ],
      map: { pack: { size: 4 } },
      content: weakStalker([]),
    },
    "kill the stalker with the one weapon that can": {
      objectives: [{ type: "kill", monster: "bioWeapon", count: 1 }],
      setUp: [give("harpoon", "canteen"), spawn("bioWeapon", "exit")],
      content: weakStalker(["harpoon"]),
    },
    "lure the stalker to a site that destroys it": {
      objectives: [{ type: "kill", monster: "bioWeapon", count: 1 }],
      setUp: [put("furnace", "canteen")],
      triggers: [{ on: { type: "round", round: 4 }, effects: [spawn("bioWeapon", "exit")] }],
      content: weakStalker([]),
    },
  }),
)("bots %s", (_, mission) => {
  expect(play(mission).winner).toBe("survivors");
});

test("of two objectives that will do, bots take the nearer", () => {
  const table = play({
    objectives: ["infirmary", "canteen"].map((tile) => ({ type: "reach", tile, either: "way" })),
  });
  expect(Object.keys(table.met)).toEqual(["o1"]);
});

test("bots take up an optional objective only if it is cheap", () => {
  const metWith = (tile) =>
    play({
      objectives: [LEAVE, { type: "work", site: "pump", count: 1, isOptional: true }],
      setUp: [OPEN_EXIT, put("pump", tile)],
    }).met;
  expect(metWith("canteen")).toHaveProperty("o1");
  expect(metWith("infirmary")).not.toHaveProperty("o1");
});
