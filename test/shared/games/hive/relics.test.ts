import { expect, test } from "vitest";
import { attack, MIDNIGHT, move, position } from "../../../support/hive.ts";

const take = (unit, relic) => ({ type: "take", unit, relic });
const give = (unit, relic, target) => ({ type: "give", unit, relic, target });

test("rule 31: taking a Relic is an action, and so is giving one", () => {
  const scene = position({ a1: "leader @0", a2: "heavy @0", b1: "leader @3" }, { lying: { sniper: 0 } });
  scene.act(take("a1", "sniper"));
  scene.refuses(give("a1", "sniper", "a2"), 13, "cannot-pay");
  scene.refuses(give("a2", "sniper", "a1"), 31);
  scene.act(MIDNIGHT);
  scene.act(give("a1", "sniper", "a2"));
  expect([scene.relics("a2"), scene.actions("a1", "a2")]).toEqual([["sniper"], [0, 1]]);
});

test("rule 31: a holder's killer gets all its Relics, from a distance too", () => {
  const scene = position({ a1: "leader sniper @0", b1: "leader @1 1h +healer +raider", b2: "heavy @1" });
  scene.act(attack("a1", "b1", "sniper"));
  expect(scene.relics("a1")).toEqual(["healer", "raider"]);
});

test("rule 32: a Relic changes hands within one location, to any other character", () => {
  const scene = position(
    { a1: "leader @0 +sniper +healer", a2: "npc @0", a3: "heavy @1", b1: "leader @0", m: "monster @0" },
    { lying: { raider: 0 } },
  );
  scene.refuses(take("a3", "raider"), 32);
  scene.refuses(take("b1", "sniper"), 32);
  for (const target of ["a1", "a3", "m"]) scene.refuses(give("a1", "sniper", target), 32);
  scene.turnsAfter(give("a1", "sniper", "b1"), give("b1", "sniper", "a2"));
  expect([scene.relics("a1"), scene.relics("a2")]).toEqual([["healer"], ["sniper"]]);
  scene.refuses(take("a2", "raider"), 28);
  scene.refuses(give("a2", "sniper", "a1"), 28);
});

test("rule 32: a Monster that kills a holder keeps the Relics until it is killed", () => {
  const scene = position({
    a1: "leader @1 1h +raider",
    a2: "heavy attacker @0",
    b1: "leader @3",
    m: "monster @0 3h",
  });
  scene.act(move("a1", 0));
  expect(scene.relics("m")).toEqual(["raider"]);
  scene.act(attack("a2", "m", "attacker!"));
  expect(scene.relics("a2")).toEqual(["raider"]);
});

test("rule 33: a Relic gives its ability, whatever the role may pick", () => {
  const scene = position({ a1: "wyrd @0 +sniper", b1: "leader @1" });
  scene.act(attack("a1", "b1", "psyker sniper"));
  expect(scene.hits("b1")).toEqual([2]);
});

test("rule 33: a Relic never doubles an ability, and an NPC gains nothing", () => {
  const scene = position({ a1: "leader blitzer @0 +blitzer", a2: "npc @0 +sniper", b1: "leader @1" });
  scene.refuses(move("a1", [1, 2, 3], "blitzer!"), 10);
  scene.refuses(attack("a2", "b1", "sniper"), 10);
});
