import { expect, test } from "vitest";
import { ofType, position, ties } from "../../../support/horror.ts";

const ATTACK = { type: "attack", target: "zombie-1" };
const ATTACK_BIO = { type: "attack", target: "bioWeapon-1" };
const LOCKED = { foes: [["mara", "zombie-1"]] };

test("rule 24: attacks may be diagonal, even between two models", () => {
  const match = position(`
    M I
    T Z`);
  match.act(ATTACK, [6, 1, 1]);
  expect(match.model("zombie-1")).toBeUndefined();
});

test.each([
  [[2, 5, 4], 0, undefined],
  [[4, 3, 4], 0, 0],
  [[3, 3, 4], 1, 0],
])("rule 25: with dice %j the highest count, and the lower takes a wound", (faces, mara, zombie) => {
  const match = position("M Z");
  match.act(ATTACK, faces);
  expect([match.model("mara").wounds, match.model("zombie-1")?.wounds, match.ap]).toEqual([mara, zombie, 5]);
});

test("rule 25: only the best weapon's modifier counts, against the monster's own", () => {
  const match = position("M H", { items: { mara: ["knife", "fireAxe"] } });
  expect(match.act({ type: "attack", target: "hound-1" }, [3, 1, 4])[0]).toMatchObject({
    attack: { total: 5 },
    defence: { total: 5 },
  });
});

test.each(["M . Z", "M|Z", "MdZ", "M X\n. Z", "M\nZ", "Z M"])(
  "rule 25: there is no attack in %j",
  (drawing) => {
    position(drawing).refuses(ATTACK, 25);
  },
);

test("rule 25: a friend is no target", () => {
  position("M I").refuses({ type: "attack", target: "ines" }, 25);
});

test("rule 25: a monster turns to its target for free", () => {
  const match = position("M Z", { facing: { "zombie-1": "E" } });
  expect(ofType(match.endRound(ties(3)), "fought")).toHaveLength(3);
  expect(match.model("zombie-1").facing).toBe("W");
});

test("rule 25: a monster turns squarely to a target at its front corner, and a survivor stays as it is", () => {
  const match = position("M Z", { facing: { mara: "NE", "zombie-1": "NW" } });
  match.act(ATTACK, ties(1));
  match.endRound(ties(3));
  expect([match.model("mara").facing, match.model("zombie-1").facing]).toEqual(["NE", "W"]);
});

test.each([
  ["E", 4],
  ["NE", 4],
  ["SE", 4],
  ["N", 5],
  ["S", 5],
  ["NW", 5],
  ["W", 5],
  ["SW", 5],
])("rule 26: from the west, a defender facing %s makes %i of a 4 and +1", (facing, total) => {
  const match = position("M B", { facing: { "bioWeapon-1": facing } });
  expect(match.act(ATTACK_BIO, [5, 1, 4, 4, 2])[0]).toMatchObject({ rear: total === 4, defence: { total } });
});

test("rule 27: a model attacked from behind turns for free, so only the first attack is a rear one", () => {
  const match = position("Z M");
  const events = match.endRound([2, 3, 1, ...ties(2)]);
  expect(ofType(events, "fought").map(({ rear }) => rear)).toEqual([true, false, false]);
  expect([match.model("mara").facing, match.ap]).toEqual(["W", 6]);
});

test("rule 27: nobody turns when the hand-to-hand does not continue", () => {
  const match = position("Z M");
  match.endRound([1, 6, 6]);
  expect(match.model("mara")).toMatchObject({ facing: "E", foes: [] });
});

test("rule 28: a highest die of 1 drops to 0", () => {
  const match = position("M Z", { facing: { "zombie-1": "E" } });
  expect(match.act(ATTACK, [1, 1, 1])[0].defence.total).toBe(0);
  expect(match.model("zombie-1")).toBeUndefined();
});

test("rule 28: a model attacked from the side turns, and from a front corner does not", () => {
  for (const [before, after] of [
    ["N", "W"],
    ["NW", "NW"],
  ]) {
    const match = position("M Z", { facing: { "zombie-1": before } });
    match.act(ATTACK, ties(1));
    expect(match.model("zombie-1")).toMatchObject({ facing: after, foes: ["mara"] });
  }
});

test("rule 28: hand-to-hand lasts while they touch", () => {
  const match = position(
    `
    M Z
    . .
    . .`,
    LOCKED,
  );
  match.act({ type: "step", way: "S" });
  expect(match.model("mara").foes).toEqual(["zombie-1"]);
  match.act({ type: "step", way: "S" });
  expect([match.model("mara").foes, match.model("zombie-1").foes, match.ap]).toEqual([[], [], 2]);
});

test("rule 28: it ends when a friend shoots the foe, or shuts a door at their corner", () => {
  const options = { foes: [["ines", "zombie-1"]] };
  const shot = position("M . Z I", options);
  shot.act({ type: "shoot", item: "handgun", target: "zombie-1" }, [6, 6]);
  const shut = position("MoZ\nI .", options);
  shut.act({ type: "door", side: "E", action: "close" });
  expect([shot.model("ines").foes, shut.model("ines").foes]).toEqual([[], []]);
});

test("rule 29: in hand-to-hand a survivor may only attack, use an item or break away", () => {
  const match = position(
    `
    I M Z
      d
    . . .`,
    { ...LOCKED, items: { mara: ["handgun", "adrenaline"] } },
  );
  for (const type of ["shoot", "unjam", "snapFire", "drop", "pickUp", "pass", "search"]) {
    match.refuses({ type, item: "handgun", target: type === "pass" ? "ines" : "zombie-1" }, 29);
  }
  match.refuses({ type: "door", side: "S", action: "open" }, 29);
  match.act({ type: "use", item: "adrenaline" });
  match.act(ATTACK, ties(1));
});

test("rule 29: breaking away backwards costs 3 AP", () => {
  position(". M Z", { ...LOCKED, ap: 2 }).refuses({ type: "step", way: "W" }, 12, "cannot-pay");
  const match = position(". M Z", LOCKED);
  match.act({ type: "step", way: "W" });
  expect(match.ap).toBe(3);
});

test("rule 29: a survivor turns for free to a foe behind it, but not to a bystander", () => {
  const match = position(
    `
    Z M
    . Z`,
    LOCKED,
  );
  match.refuses({ type: "attack", target: "zombie-2" }, 25);
  match.act(ATTACK, [6, 6, 1]);
  expect([match.model("mara").facing, match.ap]).toEqual(["W", 5]);
});
