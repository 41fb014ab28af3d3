import { expect, test } from "vitest";
import { attack, move, order, position, treat } from "../../../support/hive.ts";

/** One unit in location 0, with three enemies in the location given. */
const against = (a1, at = 0) =>
  position({ a1, b1: `spyrer @${at}`, b2: `spyrer @${at}`, c1: `leader @${at}` });

test("rule 19: Attacker with Charger moves 1 and deals 2", () => {
  const scene = against("heavy charger @0", 1);
  scene.act(attack("a1", "b1", "attacker charger", { before: [1] }));
  expect([scene.unit("a1").at, scene.hits("b1")]).toEqual([1, [8]]);
});

test("rule 19: an ability does not stack with itself", () => {
  const scene = against("heavy attacker @0");
  scene.refuses(attack("a1", "b1", "attacker attacker!"), 19);
  scene.refuses(attack("a1", "b1", "attacker attacker"), 19);
});

test("rule 20: Attack and Move abilities join only through Charger or Raider", () => {
  const scene = against("heavy blitzer charger @0", 2);
  scene.refuses(attack("a1", "b1", "attacker blitzer", { before: [1, 2] }), 20);
  scene.act(attack("a1", "b1", "attacker blitzer charger", { before: [1, 2] }));
  expect(scene.hits("b1")).toEqual([8]);
});

test("rule 20: Move abilities stack with each other, and doubled forms stack too", () => {
  const scene = against("heavy healer healer @0 3h +blitzer");
  scene.act(move("a1", [6, 5], "healer! blitzer"));
  expect(scene.unit("a1")).toMatchObject({ at: 5, hits: 5 });
});

test("rule 20: Leader and Medic stack with nothing", () => {
  const scene = position({ a1: "leader medic healer @0", a2: "heavy @0 1h", b1: "leader @3" });
  scene.refuses(order("a1", "a2", "leader medic"), 20);
  scene.refuses(treat("a1", "a2", "medic healer"), 20);
  scene.refuses(move("a1", 1, "medic"), 20);
});

test("rule 21: the cost, the Move before, the Attacks as named, the Move after, then restoring", () => {
  const scene = against("wyrd fighter devourer @0 +charger +raider", 1);
  const use = "devourer raider fighter charger psyker";
  const events = scene.act(attack("a1", ["b2", "b1"], use, { before: [1], after: [2] }));
  expect(events.map(({ type, unit }) => `${type} ${unit}`).join(", ")).toBe(
    "acted a1, hit a1, moved a1, hit b2, hit b1, moved a1, restored a1",
  );
});

test("rule 21: a unit that dies on the way loses the rest", () => {
  const scene = position({
    a1: "wyrd psyker charger @1 3h",
    a2: "leader @4",
    b1: "leader @0",
    m: "monster @0",
  });
  scene.act(attack("a1", "b1", "psyker! charger", { before: [0] }));
  expect(scene.hits("a1", "b1")).toEqual([0, 5]);
});

test("rule 22: Attacker adds to every Attack, and Psyker replaces only the first", () => {
  const scene = against("wyrd attacker fighter @0");
  scene.act(attack("a1", ["b1", "b2"], "psyker attacker fighter"));
  expect(scene.hits("a1", "b1", "b2")).toEqual([4, 6, 8]);
});

test("rule 22: a unit never drops below 0 Hits", () => {
  const scene = against("wyrd psyker attacker @0");
  scene.act(attack("a1", "c1", "psyker! attacker"));
  expect(scene.hits("a1", "c1")).toEqual([3, 0]);
});

test("rule 23: Fighter needs exactly two different targets, and Fighter! three", () => {
  const scene = against("ganger fighter @0");
  scene.refuses(attack("a1", "b1", "fighter"), 21);
  scene.refuses(attack("a1", ["b1", "b2"], "fighter!"), 21);
  scene.refuses(attack("a1", ["b1", "b1"], "fighter"), 23);
  scene.refuses(attack("a1", ["b1", "a1"], "fighter"), 23);
  scene.act(attack("a1", ["b1", "b2", "c1"], "fighter!"));
  expect(scene.hits("b1", "b2", "c1")).toEqual([9, 9, 4]);
});

test("rule 23: a Sniper's targets stand in one adjacent location, never its own", () => {
  const scene = position({ a1: "ganger sniper @0", b1: "leader @0", b2: "heavy @1", b3: "ganger @6" });
  scene.refuses(attack("a1", "b1", "sniper"), 23);
  scene.refuses(attack("a1", "b2"), 23);
  scene.refuses(attack("a1", ["b2", "b3"], "sniper fighter"), 23);
  scene.act(attack("a1", "b3", "sniper"));
  expect(scene.hits("b3")).toEqual([4]);
});

test("rule 24: Blitzer moves exactly 2 and Blitzer! exactly 3, one way round", () => {
  const scene = against("heavy blitzer blitzer @0");
  scene.refuses(move("a1", 1, "blitzer"), 21);
  scene.refuses(move("a1", [1, 2], "blitzer!"), 21);
  scene.refuses(move("a1", [1, 0], "blitzer"), 24);
  scene.act(move("a1", [6, 5, 4], "blitzer!"));
  expect(scene.unit("a1").at).toBe(4);
});

test("rule 24: with Charger and Raider, Blitzer lengthens one Move of the two", () => {
  const raid = (before, after) => attack("a1", "b1", "charger raider blitzer", { before, after });
  const raider = (at) => against("heavy charger raider @0 +blitzer", at);
  raider(1).act(raid([1], [0, 6]));
  raider(2).act(raid([1, 2], [1]));
  raider(2).refuses(raid([1, 2], [3, 4]), 21);
  raider(1).refuses(raid([1], [2]), 21);
});

test.each([
  [3, 5],
  [4, 5],
  [5, 5],
  [8, 8],
])("rule 25: Healer and Devourer add up, and take a Spyrer from %i Hits to %i", (before, after) => {
  const scene = against(`spyrer healer devourer @0 ${before}h +raider`);
  scene.act(attack("a1", "c1", "healer devourer raider", { after: [1] }));
  expect(scene.hits("a1")).toEqual([after]);
});

test("rule 25: a Medic reaches any unit below 5 in its location, itself, enemies and Monsters too", () => {
  const ward = () =>
    position({
      a1: "leader medic medic @0 3h",
      a2: "heavy @1 1h",
      b1: "spyrer @0 4h",
      b2: "spyrer @0 6h",
      m: "monster @0 1h",
    });
  const treated = ["a1", "b1", "m"].flatMap((id) => {
    const scene = ward();
    scene.act(treat("a1", id, "medic!"));
    return scene.hits(id);
  });
  expect(treated).toEqual([5, 5, 3]);
  ward().refuses(treat("a1", "a2"), 25);
  ward().refuses(treat("a1", "b2"), 25);
});

test("rule 25: a Medic cannot treat a unit on exactly 5 Hits", () => {
  const scene = position({ a1: "leader medic @0", a2: "heavy @0", b1: "spyrer @0 5h" });
  for (const id of ["a1", "a2", "b1"]) scene.refuses(treat("a1", id), 25);
});

test("rule 26: an order gives each teammate named one more action, whether or not it has acted", () => {
  const scene = position({ a1: "leader leader @0", a2: "heavy @1", a3: "npc @0", b1: "leader @0" });
  for (const target of ["a1", "a2", "b1"]) scene.refuses(order("a1", target), 26);
  scene.act(move("a2", 0));
  scene.refuses(order("a1", ["a2", "a3"]), 26);
  scene.refuses(order("a1", ["a2", "a2"], "leader!"), 26);
  scene.act(order("a1", ["a2", "a3"], "leader!"));
  expect(scene.actions("a1", "a2", "a3")).toEqual([0, 1, 2]);
});
