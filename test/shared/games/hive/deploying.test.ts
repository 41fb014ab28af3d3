import { expect, test } from "vitest";
import { hive } from "../../../../shared/games/hive/game.ts";
import { deployChoices } from "../../../../shared/games/hive/rules/deploying.ts";
import { times } from "../../../../shared/util/collections.ts";
import { attack, gang, MIDNIGHT, move, newMatch, PASS, position, SPYRERS } from "../../../support/hive.ts";
import { ofType } from "../../../support/scene.ts";

const gangs = (count) => times(count, (seat) => gang(`Gang ${seat}`));
const SNEAKS = gang("Sneaks", undefined, true);
const deploy = (at, by) => ({ type: "deploy", at, by });

/** A gang in location 2, and a team in Reserve. */
function dayTwo(reserve, options = {}) {
  const scene = newMatch([gang("Rats"), reserve], { infiltration: true, ...options }).deploy(2);
  scene.act(options.pace === "daily" ? MIDNIGHT : PASS);
  expect(scene.table.day).toBe(2);
  return scene;
}

test("rule 1: the ring's ends join, and only neighbours are adjacent", () => {
  const scene = position({ a1: "leader @0", a2: "heavy @6", b1: "leader @3" });
  scene.refuses(move("a1", 2), 24);
  scene.refuses(move("a2", 7), 24);
  scene.act(move("a1", 6));
  scene.act(move("a2", 0));
  expect([scene.unit("a1").at, scene.unit("a2").at]).toEqual([6, 0]);
});

test("rule 2: two to eight teams, on a ring of named locations that grows with them", () => {
  const tables = times(7, (index) => newMatch(gangs(index + 2), { teams: 8 }).table);
  expect(tables.map(({ ring }) => ring)).toEqual([7, 7, 9, 11, 13, 15, 17]);
  expect(new Set(tables[6].content.districts).size).toBe(17);
  expect(hive.checkStart(gangs(1), hive.options.parse({}))).toMatchObject({ rule: 2 });
  expect([1, 9].map((teams) => hive.options.safeParse({ teams }).success)).toEqual([false, false]);
});

test("rule 2: a player runs one team only", () => {
  position({ a1: "leader @0", b1: "leader @3" }).refuses({ ...move("b1", 4), by: 0 }, 2, "not-your-model");
});

test("rule 3: a team deploys together, NPC and all, and only once", () => {
  const scene = newMatch(gangs(2), { npcs: true }).deploy(4);
  expect(scene.table.units.filter(({ team }) => team === 0).map(({ at }) => at)).toEqual([4, 4, 4, 4]);
  scene.refuses(deploy(1, 0), 3);
  scene.refuses(deploy(7, 1), 1);
});

test("rule 4: the Monster and the Relics are placed at random, one Relic on the Monster", () => {
  const tops = { locations: [5, 3], relics: ["sniper", "raider"] };
  const scene = newMatch(gangs(2), { monster: 10, relics: true }, tops);
  expect(scene.unit("monster")).toMatchObject({ at: 5, hits: 10 });
  expect(scene.relics("monster")).toEqual(["sniper"]);
  expect(scene.table.relics.raider).toEqual({ at: 3 });
});

test("rule 4: teams deploy in the order drawn, which is also unit order, and nothing else happens meanwhile", () => {
  const scene = newMatch(gangs(3), { npcs: true, monster: 5 }, { seats: [2, 0, 1] });
  expect(scene.table.units.map(({ id }) => id).join(" ")).toBe(
    "2.0 2.1 2.2 2.npc 0.0 0.1 0.2 0.npc 1.0 1.1 1.2 1.npc monster",
  );
  scene.refuses(deploy(1, 0), 4, "not-your-turn");
  expect(scene.turnsAfter(deploy(1), deploy(3))).toEqual([0, 1]);
  scene.refuses(move("2.0", 2), 4);
  scene.refuses(PASS, 4);
  scene.refuses({ type: "provoke", unit: "monster" }, 4);
  expect(scene.deploy(5).table).toMatchObject({ day: 1, turn: 2 });
});

test("rule 4: not with a team or the Monster, and not next to a team while there is a choice", () => {
  const scene = newMatch(gangs(3), { monster: 5 }).deploy(2);
  expect(deployChoices(scene.table, 1)).toEqual([4, 5, 6]);
  for (const at of [0, 2, 3]) scene.refuses(deploy(at), 4);
  expect(deployChoices(scene.deploy(5).table, 2)).toEqual([1, 3, 4, 6]);
});

test("rule 4: the truce is on by default at the daily pace only", () => {
  expect(["live", "daily"].map((pace) => hive.options.parse({ pace }).truce)).toEqual([false, true]);
});

test("rule 4: under the truce nobody Attacks on Day 1, not even the Monster", () => {
  const units = { a1: "leader @1", a2: "heavy charger @1", b1: "leader @1", m: "monster @0" };
  const scene = position(units, { day: 1, truce: true });
  scene.refuses(attack("a1", "b1"), 4);
  scene.refuses(attack("a2", "m", "charger", { before: [0] }), 4);
  scene.act(move("a2", 0));
  scene.refuses({ type: "provoke", unit: "m" }, 4);
  scene.act(MIDNIGHT);
  scene.act(attack("a1", "b1"));
  expect(scene.hits("a2", "b1")).toEqual([5, 4]);
});

test("rule 5: Spyrers wait in Reserve, where they cannot act, until Day 2", () => {
  const scene = newMatch([SPYRERS, gang("Rats")], { pace: "daily" }).deploy(2);
  expect(scene.table.day).toBe(1);
  scene.refuses(deploy(4, 0), 5);
  scene.refuses(move("0.0", 1), 5);
  scene.act(MIDNIGHT);
  scene.refuses(move("0.0", 1), 5);
  expect(deployChoices(scene.table, 0)).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("rule 5: at the live pace Spyrers may deploy in another team's turn, which goes on", () => {
  const scene = newMatch([gang("Rats"), gang("Cogs"), SPYRERS]).deploy(0, 3);
  expect(scene.turnsAfter(PASS, PASS, deploy(3, 2), move("1.0", 4))).toEqual([1, 1, 1, 2]);
});

test("rule 5: when every team Infiltrates, play begins on Day 2", () => {
  expect(newMatch([SNEAKS, SPYRERS], { infiltration: true }).table).toMatchObject({ day: 2, turn: 1 });
});

test("rule 6: Spyrers deploy for free, and keep their turn and their actions", () => {
  const scene = dayTwo(SPYRERS);
  expect(scene.turnsAfter(deploy(2), attack("1.0", "0.0", "attacker!"))).toEqual([1, 0]);
  expect(scene.hits("0.0")).toEqual([2]);
});

test("rule 6: a unit in Reserve cannot be targeted", () => {
  dayTwo(SPYRERS, { pace: "daily" }).refuses(attack("0.0", "1.0"), 6);
});

test("rule 6: a gang Infiltrates only if the host allows it, and has no actions on Day 2", () => {
  expect(hive.checkLineup(SNEAKS, [], hive.options.parse({}))).toMatchObject({ rule: 6 });
  const scene = dayTwo(SNEAKS, { npcs: true }).deploy(2);
  expect(scene.actions("1.0", "1.1", "1.2", "1.npc")).toEqual([0, 0, 0, 0]);
  expect(scene.table.turn).toBe(0);
  scene.act(PASS);
  expect(scene.actions("1.0", "1.npc")).toEqual([1, 1]);
});

test("rule 6: a team still in Reserve when Day 2 ends lands at random, before the Monster acts", () => {
  const scene = dayTwo(SPYRERS, { pace: "daily", monster: 5 });
  const events = scene.act(MIDNIGHT, [1]);
  expect(ofType(events, "deployed")).toMatchObject([{ team: 1, at: 0, atRandom: true }]);
  expect(scene.hits("1.0", "1.1")).toEqual([9, 10]);
  expect(scene.actions("1.0", "1.1", "monster")).toEqual([1, 1, 1]);
});

test("rule 30: landing at random is entering, so the Monster spares a weaker character", () => {
  const scene = dayTwo(SPYRERS, { pace: "daily", monster: 5 });
  scene.given({ type: "moved", unit: "0.0", from: 2, to: 0, abandoned: false });
  scene.act(MIDNIGHT, [1]);
  expect(scene.hits("0.0", "1.0")).toEqual([5, 9]);
});

test("rule 6: at the live pace, Day 2 waits for a team in Reserve until it passes", () => {
  const scene = dayTwo(SPYRERS);
  scene.act(PASS);
  scene.act(PASS, [5]);
  expect([scene.table.day, scene.unit("1.0").at]).toEqual([3, 4]);
});
