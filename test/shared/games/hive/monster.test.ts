import { expect, test } from "vitest";
import { hive } from "../../../../shared/games/hive/game.ts";
import { attack, MIDNIGHT, move, position } from "../../../support/hive.ts";

const PROVOKE = { type: "provoke", unit: "m" };

test("rule 29: with 3 or more Hits it Attacks the first character to enter, and only the first", () => {
  const scene = position({ a1: "leader @1", a2: "heavy @1", b1: "leader @0 1h", m: "monster @0 3h" });
  scene.turnsAfter(move("a1", 0), move("a2", 0), MIDNIGHT);
  expect(scene.hits("a1", "a2", "b1", "m")).toEqual([4, 5, 1, 3]);
});

test("rule 29: any player may make it act, and it Attacks the weakest there", () => {
  const scene = position({ a1: "leader @0", a2: "heavy @0 4h", b1: "leader @3 1h", m: "monster @0 10h" });
  scene.act({ ...PROVOKE, by: 1 });
  expect(scene.hits("a1", "a2", "b1", "m")).toEqual([5, 3, 1, 10]);
});

test("rule 29: with fewer than 3 Hits it Devours the weakest", () => {
  const scene = position({ a1: "leader @0", b1: "leader @0 4h", m: "monster @0 2h" });
  const log = scene.act(PROVOKE).flatMap((event) => hive.describe(event, scene.table)?.text ?? []);
  expect(log).toEqual(["m Devours b1 for 1.", "m restores 1 Hit."]);
  expect(scene.hits("a1", "b1", "m")).toEqual([5, 3, 3]);
});

test.each([3, 4])("rule 29: on %i Hits it Attacks the weakest, and restores nothing", (hits) => {
  const scene = position({ a1: "leader @0", b1: "leader @3", m: `monster @0 ${hits}h` });
  scene.act(PROVOKE);
  expect(scene.hits("a1", "m")).toEqual([4, hits]);
});

test("rule 29: it never Moves, and no player directs it", () => {
  const scene = position({ a1: "leader @1", b1: "leader @3", m: "monster @0" });
  scene.refuses(move("m", 1), 2, "not-your-model");
  scene.act(MIDNIGHT);
  expect(scene.unit("m").at).toBe(0);
});

test("rule 30: making it act is free, needs a character there, and works once a day", () => {
  position({ a1: "leader @1", b1: "leader @3", m: "monster @0" }).refuses(PROVOKE, 30);
  const scene = position({ a1: "leader @0", b1: "leader @0", m: "monster @0" });
  scene.refuses({ ...PROVOKE, unit: "b1" }, 29);
  scene.act(PROVOKE);
  scene.refuses(PROVOKE, 30);
  expect([scene.hits("a1", "b1"), scene.actions("a1")]).toEqual([[4, 5], [1]]);
});

test("rule 30: passing through is entering", () => {
  const scene = position({ a1: "leader blitzer @1", b1: "leader @3", m: "monster @0" });
  scene.act(move("a1", [0, 6], "blitzer"));
  expect(scene.unit("a1")).toMatchObject({ at: 6, hits: 4 });
});

test("rule 30: below 3 Hits it ignores entry, and it Devours even at 1", () => {
  const scene = position({ a1: "leader charger @1", b1: "leader @3", m: "monster @0 2h" });
  scene.act(attack("a1", "m", "charger", { before: [0] }));
  expect(scene.hits("a1", "m")).toEqual([5, 1]);
  scene.act(MIDNIGHT);
  expect(scene.hits("a1", "m")).toEqual([4, 2]);
});

test("rule 30: a day ends with the Monster, then new actions, then victory, then abandoned NPCs", () => {
  const units = { a1: "leader @2", a2: "npc @4", b1: "leader @0 1h", m: "monster @0" };
  const midnight = (more) =>
    position({ ...units, ...more })
      .act(MIDNIGHT)
      .map(({ type }) => type)
      .join(" ");
  expect(midnight({ c1: "leader @5" })).toBe("dayEnded acted hit died dayStarted teamLeft acted moved");
  expect(midnight({})).toBe("dayEnded acted hit died dayStarted teamLeft matchEnded");
});
