import { expect, test } from "vitest";
import { attack, gang, MIDNIGHT, move, newMatch, order, position, SPYRERS } from "../../../support/hive.ts";

test("rule 27: its team directs an NPC while a member is with it", () => {
  const scene = position({ a1: "leader @0", a2: "npc @0", b1: "leader @0" });
  scene.act(attack("a2", "b1"));
  expect(scene.hits("b1")).toEqual([4]);
});

test("rule 27: an abandoned NPC spends its action at once on a Move towards the closest teammate", () => {
  const scene = position({ a1: "leader blitzer @0", a2: "heavy @3", a3: "npc @0", b1: "leader @4" });
  scene.act(move("a1", [6, 5], "blitzer"));
  expect(scene.unit("a3")).toMatchObject({ at: 6, actions: 0 });
  scene.act(MIDNIGHT);
  expect(scene.unit("a3")).toMatchObject({ at: 5, actions: 0 });
});

test("rule 28: each gang has one NPC with 5 Hits, and Spyrers have none", () => {
  const { units } = newMatch([gang("Rats"), SPYRERS], { npcs: true }).table;
  expect(units.filter(({ role }) => role === "npc")).toMatchObject([{ team: 0, hits: 5 }]);
});

test("rule 28: an NPC only Moves and Attacks", () => {
  const scene = position({ a1: "heavy @0", a2: "npc @0", b1: "leader @3" });
  scene.refuses({ type: "promote", unit: "a2" }, 28);
  scene.refuses(order("a2", "a1"), 28);
});

test("rule 28: it moves once for each action it has", () => {
  const scene = position({ a1: "leader @0 2h", a2: "heavy @3", a3: "npc @0", b1: "heavy @0" });
  scene.act(order("a1", "a3"));
  scene.act(attack("b1", "a1", "attacker"));
  expect(scene.unit("a3")).toMatchObject({ at: 2, actions: 0 });
});

test("rule 28: on a tie it moves to the next higher location, wrapping", () => {
  const scene = position({ a1: "leader @4", a2: "heavy @1", a3: "npc @6", b1: "leader @3" });
  scene.act(MIDNIGHT);
  expect(scene.unit("a3").at).toBe(0);
});

test("rule 28: NPCs move in unit order, so the first meets the Monster", () => {
  const scene = position({ b1: "leader @6", b2: "npc @1", a1: "leader @1", a2: "npc @6", m: "monster @0" });
  scene.act(MIDNIGHT);
  expect(scene.hits("b2", "a2")).toEqual([4, 5]);
});

test("rule 28: it leaves with its team, dropping its Relics", () => {
  const scene = position({ a1: "leader @0", b1: "leader @0 1h", b2: "npc @2 +sniper", c1: "leader @4" });
  scene.act(attack("a1", "b1"));
  expect([scene.unit("b2").at, scene.table.relics.sniper]).toEqual([undefined, { at: 2 }]);
});
