import { describe, expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { doorsOf, roomsOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import { edgeKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { exitDoorOf, roomAt } from "../../../../../shared/games/horror/state/layout.ts";
import { monstersOf } from "../../../../../shared/games/horror/state/models.ts";
import { ofType } from "../../../../support/horror.ts";
import { atSetUp, goal, inRoom, QUIET_DREAD, said, say, smallMission } from "./small-mission.ts";

const running = (...effects) => smallMission({ triggers: [atSetUp(...effects)] });
const doorsIn = (tile, state) => ({ type: "door", door: { room: { tile } }, state });
const statesIn = ({ table }, room) => doorsOf(table, room).map(({ state }) => state);
const cardAt = ({ table }, at) => table.tiles[roomAt(table, at)].card;
const logOf = ({ table, events }, type) =>
  ofType(events, type).flatMap((event) => horror.describe(event, table)?.text ?? []);

describe("rule 57: effects", () => {
  test("say, and one of several by lot", () => {
    const oneOf = { type: "oneOf", choices: [[say("B")], [say("C"), say("D")]] };
    expect(logOf(smallMission({ triggers: [atSetUp(say("A"), oneOf)] }, { faces: [2] }), "said")).toEqual([
      "A",
      "C",
      "D",
    ]);
  });

  test.each([
    ["here", [0]],
    ["beside", [1, 3, 4, 5]],
    ["near", [1]],
    ["far", [2]],
    ["any", [3]],
    ["all", [0, 1, 2, 3, 4, 5]],
    [{ tile: "exit" }, [4]],
    [{ tile: "morgue" }, []],
  ])("the lights of %j", (room, lit) => {
    const triggers = [
      atSetUp({ type: "lights", room, on: true }),
      { on: { type: "round", round: 2 }, effects: [{ type: "lights", room: "all", on: false }] },
    ];
    const match = smallMission({ triggers }, { faces: room === "any" ? [3] : [] });
    expect(match.table.litRooms).toEqual(lit);
    match.endRound();
    expect(match.table.litRooms).toEqual([]);
  });

  test("a room's doors lock, so that they need a key, and unlock", () => {
    const match = running(doorsIn("atrium", "locked"));
    expect(statesIn(match, 1)).toEqual(["locked", "locked"]);
    match.put("mara", { x: 4, y: 2 });
    for (const action of ["open", "unlock"]) match.refuses({ type: "door", side: "E", action }, 14);
    expect(statesIn(running(doorsIn("atrium", "locked"), doorsIn("atrium", "closed")), 1)).toEqual([
      "closed",
      "closed",
    ]);
  });

  test("the way out changes only when it is named", () => {
    const exitOf = ({ table }) => table.doors[edgeKey(exitDoorOf(table))].state;
    const effects = [
      doorsIn("exit", "open"),
      { type: "door", door: "exit", state: "closed" },
      { type: "door", door: "exit", state: "sealed" },
    ];
    expect(effects.map((effect) => exitOf(running(effect)))).toEqual(["locked", "closed", "locked"]);
  });

  test("the nearest door is one", () => {
    expect(statesIn(running({ type: "door", door: "nearest", state: "blocked" }), 0).sort()).toEqual([
      "blocked",
      "closed",
      "closed",
      "closed",
    ]);
  });

  test("monsters come into a room, and the log says so, but a unique one comes once", () => {
    const spawn = inRoom("spawn", "atrium", { monsters: ["hound", "hound", "bioWeapon", "bioWeapon"] });
    const match = smallMission({ triggers: [{ on: { type: "entered" }, effects: [spawn] }] });
    const events = match.put("mara", "exit");
    expect(monstersOf(match.table).map((monster) => cardAt(match, monster))).toEqual([
      "atrium",
      "atrium",
      "atrium",
    ]);
    expect(logOf({ table: match.table, events }, "appeared")).toEqual([
      "Now in the Atrium: 2 Zombie Hounds and the Bio Weapon.",
    ]);
  });

  test("the log does not announce monsters that are there from the start", () => {
    const match = running(inRoom("spawn", "atrium", { monsters: ["hound"] }));
    expect([monstersOf(match.table).length, logOf(match, "appeared")]).toEqual([1, []]);
  });

  test("with no room they come in away from the survivors, and `destroy` kills those of a room", () => {
    const match = running(
      inRoom("spawn", "squadRoom", { monsters: ["nest"] }),
      { type: "spawn", monsters: ["zombie"] },
      inRoom("destroy", "squadRoom"),
    );
    expect(match.table.slain).toEqual({ nest: 1 });
    expect(monstersOf(match.table).map((monster) => roomAt(match.table, monster) > 0)).toEqual([true]);
  });

  test("an item goes to a survivor with room for it, and else on the floor or in the room named", () => {
    const rifle = { type: "give", item: "rifle" };
    const match = running(rifle, rifle, inRoom("give", "atrium", { item: "fuse" }));
    const lying = Object.values(match.table.items).filter(({ at }) => at);
    expect(match.kindsHeld("mara")).toEqual(["handgun", "rifle"]);
    expect(lying.map(({ kind, at }) => [kind, cardAt(match, at)])).toEqual([
      ["rifle", "frontHall"],
      ["fuse", "atrium"],
    ]);
    expect(logOf(match, "itemPlaced")).toEqual([
      "The rifle lies in the Front Hall.",
      "The fuse lies in the Atrium.",
    ]);
  });

  test("Dread changes, but not below nothing", () => {
    const dreadAfter = (by) =>
      smallMission({ rules: { dread: QUIET_DREAD }, triggers: [atSetUp({ type: "dread", by })] }).table.dread;
    expect([5, -5].map(dreadAfter)).toEqual([6, 0]);
  });

  test("a bystander joins once, and can only move", () => {
    const join = inRoom("join", "atrium", { survivor: "kid" });
    const match = running(join, join);
    expect(match.table.survivors.map(({ id }) => id)).toEqual(["mara", "ines", "kid"]);
    match.endRound();
    match.refuses({ type: "search", model: "kid" }, 57);
    expect([cardAt(match, match.model("kid")), match.apOf("kid")]).toEqual(["atrium", 2]);
  });
});

describe("rule 57: nothing is cut off", () => {
  const collapse = (tile) => inRoom("collapse", tile);
  const fallen = ({ table }) => table.tiles.filter(({ isCollapsed }) => isCollapsed).map(({ card }) => card);

  test("a room collapses on its monsters and items, and its doors are wall", () => {
    const match = running(
      inRoom("spawn", "atrium", { monsters: ["zombie"] }),
      inRoom("give", "atrium", { item: "dud" }),
      collapse("atrium"),
    );
    expect([fallen(match), doorsOf(match.table, 1), match.table.slain]).toEqual([
      ["atrium"],
      [],
      { zombie: 1 },
    ]);
    expect(Object.values(match.table.items).map(({ kind }) => kind)).not.toContain("dud");
  });

  test("a mark of Dread moves out of the rubble", () => {
    const triggers = [{ on: { type: "entered" }, effects: [collapse("atrium")] }];
    const match = smallMission({ rules: { dread: QUIET_DREAD }, triggers });
    match.given({ type: "marked", at: { x: 7, y: 2 }, isBought: true }).put("mara", "exit");
    expect([fallen(match), match.table.marks.map((mark) => cardAt(match, mark) === "atrium")]).toEqual([
      ["atrium"],
      [false],
    ]);
  });

  test("not the last way to a room, the way out, or a room with a survivor", () => {
    expect(fallen(running(...["atrium", "stairwell", "exit", "frontHall"].map(collapse)))).toEqual([
      "atrium",
    ]);
  });

  test("not when the only way round is through a locked door", () => {
    const locked = doorsIn("stairwell", "locked");
    expect(fallen(running(locked, collapse("atrium")))).toEqual([]);
    expect(doorsOf(running(locked, doorsIn("atrium", "sealed")).table, 1)).toHaveLength(2);
  });

  test("a door is sealed only while there is a way round", () => {
    expect(doorsOf(running(doorsIn("atrium", "sealed")).table, 1)).toHaveLength(1);
    expect(doorsOf(running(doorsIn("armoury", "sealed")).table, 5)).toHaveLength(1);
  });

  const take = goal("take", { item: "fuse", count: 1 });
  test.each([
    ["that an objective names", goal("reach", { tile: "armoury" }), say("-")],
    ["with an item that is needed", take, inRoom("give", "armoury", { item: "fuse" })],
    ["with a key", take, inRoom("give", "armoury", { item: "keyCard" })],
    ["with a cache that may hold one", take, inRoom("cache", "armoury", { deck: "fuses" })],
    ["whose searches may find one", goal("take", { item: "rifle", count: 1 }), say("-")],
    ["with a site", take, inRoom("site", "armoury", { site: "panel" })],
    [
      "with a thing to destroy",
      goal("kill", { monster: "nest", count: 1 }),
      inRoom("spawn", "armoury", { monsters: ["nest"] }),
    ],
  ])("not a room %s", (_, objective, effect) => {
    const match = smallMission({ objectives: [objective], triggers: [atSetUp(effect, collapse("armoury"))] });
    expect(fallen(match)).toEqual([]);
  });

  test("not a room where something is still to be put, or that a trigger still waits for", () => {
    const later = { on: { type: "round", round: 5 }, effects: [inRoom("give", "armoury", { item: "fuse" })] };
    const trap = { on: { type: "entered", tile: "armoury" }, effects: [] };
    for (const trigger of [later, trap])
      expect(fallen(smallMission({ triggers: [atSetUp(collapse("armoury")), trigger] }))).toEqual([]);

    const match = smallMission({
      triggers: [trap, { on: { type: "round", round: 2 }, effects: [collapse("armoury")] }],
    });
    for (const room of ["armoury", "frontHall"]) match.put("mara", room);
    match.endRound();
    expect(fallen(match)).toEqual(["armoury"]);
  });

  test("not the last door that leads on to a landmark", () => {
    const pack = {
      size: 2,
      tiles: ["atrium"],
      landmarks: [{ tile: "exit", third: "bottom" }],
      spare: "crossing",
    };
    const match = smallMission({
      map: { layout: [placed("frontHall", 0, 0, 0)], pack },
      triggers: [atSetUp(doorsIn("frontHall", "sealed"), say("done"))],
    });
    expect([said(match.events), roomsOf(match.table), statesIn(match, 0)]).toEqual([
      ["done"],
      [0],
      ["closed"],
    ]);
  });
});
