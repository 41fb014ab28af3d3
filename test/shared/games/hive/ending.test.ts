import { expect, test } from "vitest";
import { hive } from "../../../../shared/games/hive/game.ts";
import { actPlansOf } from "../../../../shared/games/hive/rules/legal.ts";
import {
  attack,
  gang,
  MIDNIGHT,
  move,
  newMatch,
  order,
  PASS,
  position,
  SPYRERS,
} from "../../../support/hive.ts";
import { ofType } from "../../../support/scene.ts";

const resign = (by) => ({ type: "resign", by });
const quaking = (scene, safe) => scene.given({ type: "quakeAnnounced", safe, fromDay: scene.table.day });
const THREE_TEAMS = { a1: "leader @0", a2: "heavy @0", b1: "leader @0", c1: "leader @0" };

test("rule 7: the last team left wins", () => {
  const scene = position({ a1: "leader @0", a2: "heavy @0", b1: "leader @0 1h", c1: "leader @0 1h" });
  scene.act(attack("a1", "b1"));
  expect(scene.winners).toBeUndefined();
  scene.refuses({ ...PASS, by: 1 }, 8);
  scene.act(attack("a2", "c1"));
  expect(scene.winners).toEqual([0]);
});

test("rule 8: an NPC does not keep a team in, and a member in Reserve does", () => {
  const scene = position({ a1: "leader @0", b1: "leader @0 1h", b2: "npc @0" });
  scene.act(attack("a1", "b1"));
  expect(scene.winners).toEqual([0]);

  const early = newMatch([gang("Rats"), SPYRERS]).deploy(0);
  early.act(move("0.0", 1));
  expect(early.winners).toBeUndefined();
});

test("rule 8: victory waits for the whole action, and no team left is a draw", () => {
  const scene = position({ a1: "wyrd psyker raider @1 3h", b1: "leader @1", m: "monster @0" });
  scene.act(attack("a1", "b1", "psyker! raider", { after: [0] }));
  expect(scene.winners).toEqual([]);
});

test("rule 8: once the match is decided, nothing moves and nothing is on offer", () => {
  const scene = position({ a1: "heavy raider @0", a2: "npc @0", a3: "leader @3", b1: "leader @0 1h" });
  scene.act(attack("a1", "b1", "raider", { after: [1] }));
  expect(scene.unit("a2").at).toBe(0);
  scene.refuses(move("a3", 4), undefined, "match-over");
  expect(actPlansOf(scene.table, scene.unit("a3"))).toEqual([]);
});

test("rule 9: three quiet days announce a quake, which strikes from the next day and never stops", () => {
  const scene = position(
    { a1: "leader @2", a2: "heavy @4", b1: "leader @4", b2: "npc @4", m: "monster @0" },
    { day: 1, quake: true },
  );
  scene.act(MIDNIGHT);
  scene.act(MIDNIGHT);
  scene.act(MIDNIGHT, [3]);
  expect(scene.table.quake).toEqual({ safe: 2, fromDay: 4 });
  expect(scene.hits("a2")).toEqual([5]);
  scene.act(MIDNIGHT);
  scene.act(attack("a2", "b1"));
  scene.act(MIDNIGHT);
  expect(scene.hits("a1", "a2", "b1", "b2", "m")).toEqual([5, 3, 2, 3, 5]);
});

test.each([
  ["an enemy", "b1", 6],
  ["an enemy's NPC", "b2", 6],
  ["a teammate", "a2", 3],
  ["the Monster", "m", 3],
])("rule 9: with %s hurt on Day 3, the quiet days are counted rightly", (_, target, announcedOn) => {
  const units = { a1: "leader @0", a2: "heavy @0", b1: "spyrer @0", b2: "npc @0", m: "monster @0" };
  const scene = position(units, { quake: true });
  scene.act(attack("a1", target));
  while (scene.table.day < announcedOn) scene.act(MIDNIGHT);
  scene.act(MIDNIGHT, [1]);
  expect(scene.table.quake.fromDay).toBe(announcedOn + 1);
});

test("rule 9: the quake is on by default, and never comes when it is off", () => {
  expect(hive.options.parse({}).quake).toBe(true);
  expect(ofType(position(THREE_TEAMS, { day: 20 }).act(MIDNIGHT), "quakeAnnounced")).toEqual([]);
});

test("rule 9: no quake is announced for a day that will not be played", () => {
  const atTheLimit = position(THREE_TEAMS, { quake: true, dayLimit: 3 });
  const lastBite = position({ a1: "leader @0 1h", b1: "leader @3", m: "monster @0" }, { quake: true });
  for (const scene of [atTheLimit, lastBite]) {
    scene.act(MIDNIGHT);
    expect(scene.table.ending).toBeDefined();
    expect(scene.table.quake).toBeUndefined();
  }
});

test("rule 9: the quake strikes after the Monster, and the Relics of those it kills drop", () => {
  const units = { a1: "leader @0 2h +sniper", a2: "heavy @3", b1: "leader @3", m: "monster @0" };
  const scene = quaking(position(units), 3);
  expect(ofType(scene.act(MIDNIGHT), "hit").map(({ cause }) => cause)).toEqual(["attack", "quake"]);
  expect(scene.table.relics.sniper).toEqual({ at: 0 });
});

test("rule 9: a quake that kills everyone is a draw", () => {
  const scene = quaking(position({ a1: "leader @0 1h", b1: "leader @1 1h" }), 3);
  scene.act(MIDNIGHT);
  expect(scene.winners).toEqual([]);
});

test("rule 9: at the day limit, only Hits that enemies really lost are counted", () => {
  const scene = position(
    {
      a1: "wyrd psyker @0",
      a2: "heavy @0",
      a3: "leader @0",
      b1: "heavy @0",
      b2: "leader @0 1h",
      m: "monster @0",
    },
    { dayLimit: 3 },
  );
  scene.act(attack("a1", "b2", "psyker!"));
  scene.act(attack("a2", "m", "attacker"));
  scene.act(attack("a3", "a2"));
  scene.act(attack("b1", "a3", "attacker"));
  expect(scene.table.teams.map(({ dealt }) => dealt)).toEqual([1, 2]);
  scene.act(MIDNIGHT);
  expect([scene.winners, scene.table.day]).toEqual([[1], 3]);
});

test("rule 9: at the day limit a tie is a draw, whatever a team that is out had dealt", () => {
  const scene = position(THREE_TEAMS, { dayLimit: 3 });
  scene.act(attack("a1", "b1"));
  scene.act(resign(0));
  scene.act(MIDNIGHT);
  expect(scene.winners).toEqual([]);
});

test("rule 9: at the day limit the best of the teams left wins, though a team that is out dealt more", () => {
  const scene = position({ a1: "heavy @0", b1: "leader @0", c1: "leader @0" }, { dayLimit: 3 });
  scene.turnsAfter(attack("a1", "b1", "attacker"), attack("b1", "c1"), resign(0), MIDNIGHT);
  expect(scene.winners).toEqual([1]);
});

test("rule 9: the last team left on the last day wins, however little it dealt", () => {
  const scene = position({ a1: "leader @0 1h", b1: "leader @0", m: "monster @0" }, { dayLimit: 3 });
  scene.act(attack("a1", "b1"));
  scene.act(MIDNIGHT);
  expect(scene.table.ending).toEqual({ winner: 1, reason: "lastTeam" });
});

test("rule 9: a team that resigns leaves the board, and its Relics drop where their holders stood", () => {
  const scene = position({ a1: "leader @1 +sniper", a2: "npc @2 +raider", b1: "leader @3", c1: "leader @5" });
  scene.act(resign(0));
  expect(scene.hits("a1", "a2")).toEqual([0, 0]);
  expect(scene.table.relics).toEqual({ sniper: { at: 1 }, raider: { at: 2 } });
  scene.refuses(resign(0), 8);
  scene.act(resign(2));
  expect(scene.winners).toEqual([1]);
});

test("rule 9: resigning during deployment frees the team's place and its turn", () => {
  const scene = newMatch(["A", "B", "C", "D", "E"].map((name) => gang(name))).deploy(0);
  expect(scene.turnsAfter(resign(0), resign(1), { type: "deploy", at: 0 })).toEqual([1, 2, 3]);
  scene.deploy(3).act(resign(4));
  expect(scene.table).toMatchObject({ day: 1, turn: 2 });
});

test("rule 9: a team that resigns in Reserve never lands", () => {
  const scene = newMatch([gang("Rats"), gang("Cogs"), SPYRERS], { pace: "daily" }).deploy(0, 3);
  scene.act(MIDNIGHT);
  scene.act(resign(2));
  expect(ofType(scene.act(MIDNIGHT), "deployed")).toEqual([]);
});

test.each([
  ["out of turn leaves the turn alone", [resign(1)], [0]],
  ["in turn hands the turn on", [resign(0)], [1]],
  [
    "during another team's order leaves the order alone",
    [order("a1", "a2"), resign(1), move("a2", 1)],
    [0, 0, 2],
  ],
  ["during its own order ends the order", [order("a1", "a2"), resign(0), move("b1", 1)], [0, 1, 2]],
])("rule 9: a team resigning %s", (_, intents, turns) => {
  expect(position(THREE_TEAMS, { pace: "live" }).turnsAfter(...intents)).toEqual(turns);
});

test.each([{ pace: "live" }, { earlyDays: true }])(
  "rule 9: the day ends when the only team it waits for resigns (%o)",
  (options) => {
    const scene = position(THREE_TEAMS, options);
    scene.turnsAfter(PASS, move("b1", 1), resign(2));
    expect(scene.table.day).toBe(4);
  },
);
