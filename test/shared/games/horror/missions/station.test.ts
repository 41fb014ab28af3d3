import { expect, test } from "vitest";
import { SeededDice } from "../../../../../shared/engine/dice.ts";
import { start } from "../../../../../shared/engine/play.ts";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { middleOf, tileOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import { edgeOnly } from "../../../../../shared/games/horror/state/geometry.ts";
import { exitDoorOf, roomAt } from "../../../../../shared/games/horror/state/layout.ts";
import { monstersOf, survivorsOf } from "../../../../../shared/games/horror/state/models.ts";
import { contentWith, HorrorScene, ofType } from "../../../../support/horror.ts";
import { handed } from "./small-mission.ts";
import { after, doorsIn, finish, met, play, required, roomOf, siteOf, statesIn } from "./staging.ts";

const NEVER = 500;
const STILL = { dread: { arrivalEvery: NEVER, eventEvery: NEVER, overrunAt: NEVER } };

function begin(scenario, party = ["mara", "ines"]) {
  const { table } = start(
    horror,
    contentWith({ scenario, rules: STILL }),
    [party],
    new SeededDice("station"),
  );
  return new HorrorScene(horror, table);
}

const cardAt = ({ table }, square) => tileOf(table, roomAt(table, square)).card;
const roomsWith = (scene, kind) =>
  monstersOf(scene.table).flatMap((monster) => (monster.kind === kind ? cardAt(scene, monster) : []));
const stalkerRooms = (scene) => scene.table.lurkers.map((lurker) => cardAt(scene, lurker));
const laid = (card, y) => ({
  type: "tileLaid",
  tile: { card, cell: { x: 0, y }, turns: 0 },
  doors: [],
  searches: [],
});
const passRound = (scene) => ["mara", "ines"].flatMap((model) => play(scene, { type: "endTurn", model }));

function atTheGenerator() {
  const scene = begin("blackout");
  after(scene, laid("workshop", 1), laid("generatorRoom", 2), handed("mara", "mainFuse-90"));
  finish(scene, "fuseBox");
  return scene;
}

test("Blackout: the power opens the shutter, and shows a monster in every room", () => {
  const scene = atTheGenerator();
  expect([scene.table.litRooms, monstersOf(scene.table)]).toEqual([[], []]);
  finish(scene, "diesel");
  expect(scene.table.litRooms).toEqual([0, 1, 2]);
  expect(roomsWith(scene, "zombie")).toEqual(["sallyPort", "workshop", "generatorRoom"]);
  expect(doorsIn(scene, "sallyPort")).toContainEqual({ ...exitDoorOf(scene.table), state: "open" });
  expect(required(scene)).toEqual(["leave"]);
});

test.each([
  ["brings the stalker to the shutter", ["diesel"], ["sallyPort"]],
  ["brings nothing once it is cut", ["sirenBox", "diesel"], []],
])("Blackout: the siren %s", (_, sites, rooms) => {
  const scene = atTheGenerator();
  for (const site of sites) finish(scene, site);
  expect(stalkerRooms(scene)).toEqual(rooms);
});

test("The Radio Room: waves wait for the call, and the stalker comes into the room that was held", () => {
  const scene = begin("radioRoom");
  expect(ofType(passRound(scene), "appeared")).toEqual([]);
  finish(scene, "transmitter");
  expect(ofType(passRound(scene), "appeared")).toHaveLength(1);
  after(scene, met("bearing"));
  expect(stalkerRooms(scene)).toEqual(["radioRoom"]);
  expect(new Set(statesIn(scene, "radioRoom"))).toEqual(new Set(["open"]));
  expect(required(scene)).toEqual(["rescue"]);
  finish(scene, "roofBeacon");
  expect(required(scene)).toEqual(["rescue", "earlyRescue"]);
});

test("Lockdown: sealed in, the prisoners break out elsewhere, and that room can be sealed too", () => {
  const scene = begin("lockdown");
  const block = (card) =>
    after(scene, { type: "doorsSet", doors: doorsIn(scene, card).map(edgeOnly), state: "blocked" });
  after(scene, met("klaxon"));
  block("cellBlock");
  expect(statesIn(scene, "cellBlock")).toEqual(["locked", "locked"]);
  const [breakout] = roomsWith(scene, "inmate");
  expect(required(scene)).toEqual([`${breakout}Cleared`, `${breakout}Sealed`]);
  block(breakout);
  expect(scene.table.winner).toBe("survivors");
});

test("The Case File: the file cannot be sent until Marsh has given up its last page", () => {
  const scene = begin("caseFile");
  after(scene, handed("mara", "lazarusFolder-90"), handed("mara", "wrongFolder-91"));
  expect(required(scene)).toEqual(["file"]);
  after(scene, handed("ines", "lazarusFolder-92"));
  expect([roomsWith(scene, "detective"), siteOf(scene, "faxMachine")]).toEqual([["morgue"], undefined]);
  after(scene, { type: "died", model: monstersOf(scene.table).find(({ kind }) => kind === "detective").id });
  finish(scene, "faxMachine");
  expect(scene.table.winner).toBe("survivors");
});

test("The Case File: the index puts a folder in some room", () => {
  const scene = begin("caseFile");
  finish(scene, "fileIndex");
  expect(Object.values(scene.table.items).filter(({ at }) => at)).toMatchObject([{ kind: "lazarusFolder" }]);
});

test("bots split into squads for objectives at opposite ends", () => {
  const scene = begin("lockdown", ["mara", "ines", "teo", "juno"]);
  while (scene.table.round < 3) {
    for (const intent of horrorBots.byName.normal({ table: scene.table, seat: 0, seed: "test", people: [] }))
      play(scene, intent);
  }
  const { x: middle } = middleOf(scene.table, roomOf(scene, "frontHall"));
  const [mara, ines, teo, juno] = survivorsOf(scene.table).map(({ x }) => Math.sign(x - middle));
  expect([teo, juno, mara * ines]).toEqual([mara, ines, -1]);
});
