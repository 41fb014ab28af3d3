import { expect, test } from "vitest";
import { ABILITIES, CARDS } from "../../../../shared/games/hive/content/cards.ts";
import { checkMember } from "../../../../shared/games/hive/content/gang.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { formsOf } from "../../../../shared/games/hive/state/stacks.ts";
import { attack, build, gang, MIDNIGHT, newMatch, order, position, SPYRERS } from "../../../support/hive.ts";

const check = (builds, others = []) => hive.checkLineup(gang("Rats", builds), others, hive.options.parse({}));
const promote = (unit) => ({ type: "promote", unit });

test.each([
  ["leader", "ganger", "ganger"],
  ["wyrd psyker devourer", "heavy attacker sniper", "leader leader medic"],
  ["spyrer psyker psyker", "spyrer attacker"],
])("rule 10: %s, %s and the rest make a team", (...builds) => {
  expect(check(builds)).toBeUndefined();
});

test.each([
  ["no Leader", ["heavy", "ganger", "ganger"]],
  ["two Leaders", ["leader", "leader", "ganger"]],
  ["two Heavies", ["leader", "heavy", "heavy"]],
  ["two Wyrds", ["leader", "wyrd", "wyrd"]],
  ["two members", ["leader", "heavy"]],
  ["a Spyrer in a gang", ["leader", "heavy", "spyrer"]],
  ["a lone Spyrer", ["spyrer"]],
  ["three picks", ["leader medic sniper raider", "heavy", "ganger"]],
  ["a barred pick", ["leader", "heavy medic", "ganger"]],
  ["three copies", ["leader", "heavy attacker attacker", "ganger"]],
  ["a double that does not exist", ["leader sniper sniper", "heavy", "ganger"]],
  ["a Ganger's doubled Attacker", ["leader", "heavy", "ganger attacker attacker"]],
])("rule 10: a team with %s is refused", (_, builds) => {
  expect(check(builds)).toMatchObject({ rule: 10 });
});

test.each([
  ["leader", "devourer psyker"],
  ["heavy", "leader medic devourer psyker"],
  ["ganger", "leader devourer psyker"],
  ["wyrd", "leader medic sniper blitzer"],
  ["spyrer", "leader medic"],
])("rule 10: a %s may pick anything but %s", (role, barred) => {
  expect(ABILITIES.filter((pick) => checkMember({ role, picks: [pick] })).join(" ")).toBe(barred);
});

test("rule 10: a match has one Spyre Hunt Team at most, on 10 Hits each", () => {
  expect(check(["spyrer", "spyrer"], [SPYRERS])).toMatchObject({ code: "taken", rule: 10 });
  expect(newMatch([gang("Rats"), SPYRERS]).table.units.map(({ hits }) => hits)).toEqual([5, 5, 5, 10, 10]);
});

test("rule 10: two copies give the doubled form as well as the simple one", () => {
  expect(formsOf(CARDS, build("heavy attacker sniper"))).toEqual(["attacker", "attacker!", "sniper"]);
  expect(formsOf(CARDS, build("ganger medic medic"))).toEqual(["fighter", "medic", "medic!"]);
});

test("rule 10: a Ganger uses Attacker, but not in a stack", () => {
  const scene = position({ a1: "ganger attacker @0", b1: "leader @0", b2: "heavy @0" });
  scene.refuses(attack("a1", ["b1", "b2"], "fighter attacker"), 10);
  scene.act(attack("a1", "b1", "attacker"));
  expect(scene.hits("b1")).toEqual([3]);
});

test("rule 11: once the Leader is dead, one Heavy or Ganger may spend an action to trade its role for Leader", () => {
  const scene = position({ a1: "leader @0 1h", a2: "heavy @0", a3: "ganger @0", b1: "leader @0" });
  scene.refuses(promote("a2"), 11);
  scene.act(attack("b1", "a1"));
  scene.act(promote("a2"));
  expect(scene.unit("a2")).toMatchObject({ role: "leader", actions: 0 });
  scene.refuses(promote("a3"), 11);
  scene.act(MIDNIGHT);
  scene.refuses(attack("a2", "b1", "attacker"), 10);
  scene.act(order("a2", "a3"));
});

test("rule 11: a Wyrd or a Spyrer never becomes Leader", () => {
  const scene = position({ a1: "wyrd @0", b1: "spyrer @0" });
  scene.refuses(promote("a1"), 11);
  scene.refuses(promote("b1"), 11);
});

test("rule 12: the new Leader keeps its picks and Hits, and loses its old limits", () => {
  const scene = position({ a1: "ganger attacker charger @0 4h", b1: "leader @1" });
  scene.act(promote("a1"));
  scene.act(MIDNIGHT);
  scene.act(attack("a1", "b1", "attacker charger", { before: [1] }));
  expect(scene.hits("a1", "b1")).toEqual([4, 3]);
});

test("teams of one name, and teammates of one name, are numbered", () => {
  const twins = {
    ...gang("Rats"),
    members: gang("Rats").members.map((member) => ({ ...member, name: "Vex" })),
  };
  const { table } = newMatch([twins, gang("Rats")]);
  expect(table.teams.map(({ name }) => name)).toEqual(["Rats", "Rats 2"]);
  expect(table.units.slice(0, 3).map(({ name }) => name)).toEqual(["Vex", "Vex 2", "Vex 3"]);
});
