import { expect, test } from "vitest";
import { attack, MIDNIGHT, move, order, position, treat } from "../../../support/hive.ts";

const strike = (targets, use, moves) => attack("a1", targets, use, moves);

/** a1 has 3 Hits, and stands in location 0 with three enemies. The fourth is next door. */
const among = (a1) =>
  position({ a1: `${a1} @0 3h`, b1: "spyrer @0", b2: "spyrer @0", b3: "spyrer @0", b4: "spyrer @1" });

test.each([
  ["a basic Move", "leader", move("a1", 1), { at: 1 }],
  ["a basic Attack", "leader", strike("b1"), { dealt: [1, 0, 0, 0] }],
  ["Attacker", "heavy", strike("b1", "attacker"), { dealt: [2, 0, 0, 0] }],
  ["Attacker!", "heavy attacker", strike("b1", "attacker!"), { dealt: [3, 0, 0, 0] }],
  ["Fighter", "ganger", strike(["b1", "b2"], "fighter"), { dealt: [1, 1, 0, 0] }],
  ["Fighter!", "ganger fighter", strike(["b1", "b2", "b3"], "fighter!"), { dealt: [1, 1, 1, 0] }],
  ["Sniper", "leader sniper", strike("b4", "sniper"), { dealt: [0, 0, 0, 1] }],
  ["Devourer", "wyrd devourer", strike("b1", "devourer"), { hits: 4, dealt: [1, 0, 0, 0] }],
  ["Devourer!", "wyrd devourer devourer", strike("b1", "devourer!"), { hits: 5, dealt: [1, 0, 0, 0] }],
  ["Psyker", "wyrd", strike("b1", "psyker"), { hits: 2, dealt: [3, 0, 0, 0] }],
  ["Psyker!", "wyrd psyker", strike("b1", "psyker!"), { hits: 1, dealt: [5, 0, 0, 0] }],
  ["Charger", "leader charger", strike("b4", "charger", { before: [1] }), { at: 1, dealt: [0, 0, 0, 1] }],
  ["Raider", "leader raider", strike("b1", "raider", { after: [1] }), { at: 1, dealt: [1, 0, 0, 0] }],
  ["Healer", "leader healer", move("a1", 1, "healer"), { at: 1, hits: 4 }],
  ["Healer!", "leader healer healer", move("a1", 1, "healer!"), { at: 1, hits: 5 }],
  ["Blitzer", "leader blitzer", move("a1", [1, 2], "blitzer"), { at: 2 }],
  ["Blitzer!", "leader blitzer blitzer", move("a1", [1, 2, 3], "blitzer!"), { at: 3 }],
  ["Medic", "leader medic", treat("a1", "a1"), { hits: 4 }],
  ["Medic!", "leader medic medic", treat("a1", "a1", "medic!"), { hits: 5 }],
])("the table of abilities: %s", (_, build, intent, changes) => {
  const scene = among(build);
  scene.act(intent);
  const { at, hits } = scene.unit("a1");
  const dealt = scene.hits("b1", "b2", "b3", "b4").map((left) => 10 - left);
  expect({ at, hits, dealt }).toEqual({ at: 0, hits: 3, dealt: [0, 0, 0, 0], ...changes });
});

test("the table of abilities: Leader needs a teammate, and Fighter a second target", () => {
  const scene = position({ a1: "leader fighter @0", a2: "heavy @1", b1: "leader @0", b2: "heavy @1" });
  scene.refuses(order("a1", []), 26);
  scene.refuses(order("a1", "a2"), 26);
  scene.refuses(attack("a1", "b1", "fighter"), 21);
  scene.refuses(attack("a1", ["b1", "b2"], "fighter"), 23);
});

test.each([
  ["Medic", "leader medic", treat("a1", "a1")],
  ["Healer", "leader healer", move("a1", 1, "healer")],
  ["Devourer", "wyrd devourer", attack("a1", "b1", "devourer")],
])("rule 14: on 1 Hit a %s restores nothing, until it is itself restored to 2", (_, build, intent) => {
  const scene = position({ a1: `${build} @0 1h`, a2: "ganger medic @0", b1: "leader @0" });
  scene.refuses(intent, 14);
  scene.turnsAfter(treat("a2", "a1"), MIDNIGHT, intent);
  expect(scene.hits("a1")).toEqual([3]);
});
