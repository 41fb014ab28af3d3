import { expect, test } from "vitest";
import { SERVER } from "../../../../shared/engine/game.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { attack, gang, MIDNIGHT, move, newMatch, order, PASS, position } from "../../../support/hive.ts";

const WAIVE = { type: "waive" };
const TEAMS = { a1: "leader leader @0", a2: "heavy @0", a3: "ganger @0", b1: "leader @3", c1: "leader @5" };
const live = (units = TEAMS, day = 1) => position(units, { pace: "live", day });
const pass = (by) => ({ ...PASS, by });

test("rule 13: each unit has one action a day", () => {
  const scene = position(TEAMS);
  scene.act(move("a1", 1));
  scene.refuses(move("a1", 2), 13, "cannot-pay");
  scene.act(move("a2", 1));
  scene.act(MIDNIGHT);
  scene.act(move("a1", 2));
});

test.each([
  [3, ["", "attacker", "attacker!", "attacker devourer"]],
  [2, ["", "attacker"]],
  [1, [""]],
  [0, []],
])("rule 14: with %i Hits a unit can use %j", (hits, allowed) => {
  const scene = position({ a1: `spyrer attacker devourer @0 ${hits}h`, b1: "leader @0" });
  const rules = ["", "attacker", "attacker!", "attacker devourer"].map(
    (use) => hive.check(scene.table, 0, attack("a1", "b1", use))?.rule ?? use,
  );
  expect(rules).toEqual([...allowed, 14, 14, 14, 14].slice(0, 4));
});

test.each([
  move("a1", 1),
  attack("a1", "b1"),
  { type: "promote", unit: "a1" },
  { type: "take", unit: "a1", relic: "raider" },
  { type: "give", unit: "a1", relic: "sniper", target: "b1" },
])("rule 15: a basic action needs only 1 Hit (%j)", (intent) => {
  const scene = position({ a1: "heavy @0 1h +sniper", b1: "leader @0" }, { lying: { raider: 0 } });
  scene.act(intent);
  expect(scene.actions("a1")).toEqual([0]);
});

test("rule 15: Hits are checked only when the action starts", () => {
  const scene = position({ a1: "heavy charger @1 3h", b1: "leader @0", m: "monster @0" });
  scene.act(attack("a1", "b1", "attacker charger", { before: [0] }));
  expect(scene.hits("a1", "b1")).toEqual([2, 3]);
});

test("rule 16: midnight ends a day, and only the server says when that is", () => {
  const scene = position(TEAMS);
  scene.refuses({ ...MIDNIGHT, by: 0 }, 16);
  expect(hive.legalIntents(scene.table, SERVER)).toEqual([MIDNIGHT]);
  scene.act(MIDNIGHT);
  expect(scene.table.day).toBe(4);
});

test("rule 16: midnight does not end the deployment, or a live day", () => {
  newMatch([gang("Rats"), gang("Cogs")], { pace: "daily" }).refuses(MIDNIGHT, 16);
  live().refuses(MIDNIGHT, 16);
});

test("rule 17: players act whenever they like, and unused actions lapse", () => {
  const scene = position(TEAMS);
  scene.turnsAfter(move("c1", 4), order("a1", "a2"), move("b1", 2), move("a3", 1));
  expect(hive.seatsToAct(scene.table)).toEqual([0]);
  scene.act(MIDNIGHT);
  expect(scene.actions("a1", "a2", "b1")).toEqual([1, 1, 1]);
});

test("rule 17: first come, first served, so only a live action can be stale", () => {
  expect([position(TEAMS), live()].map(({ table }) => hive.judgedAfresh(table, move("a1", 1)))).toEqual([
    true,
    false,
  ]);
});

test("rule 17: a pass only says that a team is done, and the day still waits for midnight", () => {
  const scene = position(TEAMS);
  scene.turnsAfter(pass(0), pass(1), pass(2), move("a1", 1));
  expect([scene.table.day, hive.seatsToAct(scene.table)]).toEqual([3, []]);
  scene.refuses(pass(0), 17);
});

test("rule 17: with early days, the day ends once everyone has passed or has nothing left to do", () => {
  const scene = position(TEAMS, { earlyDays: true });
  scene.turnsAfter(pass(0), move("b1", 2));
  expect(scene.table.day).toBe(3);
  scene.act(pass(2));
  expect([scene.table.day, hive.seatsToAct(scene.table)]).toEqual([4, [0, 1, 2]]);
});

test("rule 18: teams take turns, one action each, until nobody has anything left to do", () => {
  const scene = live();
  scene.refuses(move("b1", 2), 18, "not-your-turn");
  scene.refuses(pass(1), 18, "not-your-turn");
  const turns = scene.turnsAfter(move("a1", 1), move("b1", 2), move("c1", 4), move("a2", 1), move("a3", 1));
  expect([turns, scene.table.day]).toEqual([[1, 2, 0, 0, 1], 2]);
});

test("rule 18: a pass ends a team's day", () => {
  const scene = live({ ...TEAMS, b2: "heavy @3" });
  expect(scene.turnsAfter(PASS, move("b1", 2), PASS)).toEqual([1, 2, 1]);
  scene.refuses(move("a1", 1), 18, "not-your-turn");
});

test("rule 18: the first turn moves on one seat each day, in the order drawn", () => {
  const gangs = ["A", "B", "C"].map((name) => gang(name));
  const scene = newMatch(gangs, { quake: false }, { seats: [1, 0, 2] }).deploy(0, 2, 4);
  expect(scene.table.turn).toBe(1);
  expect(scene.turnsAfter(...Array(9).fill(PASS))).toEqual([0, 2, 0, 2, 1, 2, 1, 0, 1]);
});

test("rule 18: an order keeps the turn, for the ordered units alone, until each has acted", () => {
  const scene = live({ ...TEAMS, a4: "npc @0" });
  scene.act(order("a1", ["a2", "a4"], "leader!"));
  scene.refuses(move("a3", 1), 18);
  expect(scene.turnsAfter(attack("a4", "a3"))).toEqual([0]);
  scene.refuses(move("a4", 1), 18);
  expect(scene.turnsAfter(move("a2", 1))).toEqual([1]);
  expect(scene.actions("a2", "a4")).toEqual([1, 1]);
});

test("rule 18: waiving gives up the extra actions and the turn, but not the day", () => {
  const scene = live();
  scene.refuses(WAIVE, 18);
  expect(scene.turnsAfter(order("a1", ["a2", "a3"], "leader!"), WAIVE, PASS, PASS)).toEqual([0, 1, 2, 0]);
  expect(scene.actions("a2", "a3")).toEqual([1, 1]);
});

test("rule 18: passing during an order ends the order too", () => {
  expect(live().turnsAfter(order("a1", "a2"), PASS, move("b1", 2))).toEqual([0, 1, 2]);
});

test("rule 18: making the Monster act needs no turn and uses none", () => {
  for (const by of [0, 2]) {
    expect(live({ ...TEAMS, m: "monster @0" }).turnsAfter({ type: "provoke", unit: "m", by })).toEqual([0]);
  }
});

test("rule 18: the turn moves on when the Monster kills the unit that was keeping it", () => {
  const scene = live({ ...TEAMS, a2: "heavy @0 1h", m: "monster @0" });
  expect(scene.turnsAfter(order("a1", "a2"), { type: "provoke", unit: "m", by: 2 })).toEqual([0, 1]);
});
