import { expect, test } from "vitest";
import { ofType, position, ties } from "../../../support/horror.ts";

const SHOOT = { type: "shoot", item: "handgun", target: "zombie-1" };
const UNJAM = { type: "unjam", item: "handgun" };
const SNAP_FIRE = { type: "snapFire", item: "handgun" };
const HIT = [6, 6];
const MISS = [1, 2];

test("rule 16: sight is from the three front edges", () => {
  for (const mara of ["NE", "E", "SE"]) position("M . Z", { facing: { mara } }).act(SHOOT, HIT);
  for (const mara of ["N", "S", "SW", "W", "NW"]) position("M . Z", { facing: { mara } }).refuses(SHOOT, 16);
});

test.each(["M .|Z", "M .dZ", "M .bZ", "M .kZ", "M X Z"])("rule 16: there is no shot in %s", (drawing) => {
  position(drawing).refuses(SHOOT, 16);
});

test("rule 16: a model in front is targeted instead", () => {
  const match = position("M . Z Z");
  match.act({ ...SHOOT, target: "zombie-2" }, HIT);
  expect(Object.keys(match.table.models)).toEqual(["mara", "zombie-2"]);
});

test("rule 17: 63 degrees off the facing is in sight, and 72 is not", () => {
  position("M .\n. .\n. Z").act(SHOOT, HIT);
  position("M .\n. .\n. .\n. Z").refuses(SHOOT, 16);
});

test("rule 17: at long range, 66.8 degrees off the facing is in sight, and 68.2 is not", () => {
  const rifleRange = (across, down) =>
    position(
      `M${" .".repeat(across)}\n${`.${" .".repeat(across)}\n`.repeat(down - 1)}${". ".repeat(across)}Z`,
      {
        items: { mara: ["rifle"] },
      },
    );
  rifleRange(3, 7).act({ ...SHOOT, item: "rifle" }, HIT);
  rifleRange(2, 5).refuses({ ...SHOOT, item: "rifle" }, 16);
});

test("rule 17: the corner that a barrier ends at blocks, and an open door does not", () => {
  position(`
    M .|.
    . . .
    . . Z`).act(SHOOT, HIT);
  position(`
    M . .
    . .|.
    . . Z`).refuses(SHOOT, 16);
  position("M .o. Z").act(SHOOT, HIT);
});

test("rule 18: a friend in the line takes the shot", () => {
  const match = position(`
    M I .
    . . Z`);
  match.act(SHOOT, HIT);
  expect([match.model("ines").wounds, match.model("zombie-1").wounds]).toEqual([1, 0]);
});

test("rule 18: grazing a corner is not passing through", () => {
  const match = position(`
    M I .
    T . .
    . . Z`);
  expect(match.act(SHOOT, HIT)[0].target).toBe("zombie-1");
});

test.each([
  ["handgun", 6, 8, 1],
  ["shotgun", 3, 6, 2],
  ["submachineGun", 5, 6, 1],
  ["rifle", 12, 7, 2],
])("rule 19: a %s reaches %i, hits on %i and wounds %i, for 1 AP", (item, range, hitsOn, wounds) => {
  const at = (away) => position(`M ${". ".repeat(away - 1)}B`, { items: { mara: [item] } });
  const shot = { type: "shoot", item, target: "bioWeapon-1" };
  at(range + 1).refuses(shot, 19);
  const match = at(range);
  match.act(shot, [3, hitsOn - 4]);
  expect(match.model("bioWeapon-1").wounds).toBe(0);
  match.act(shot, [3, hitsOn - 3]);
  expect([match.model("bioWeapon-1").wounds, match.ap]).toEqual([wounds, 4]);
});

test("rule 19: a diagonal is one step of range", () => {
  position("M . . .\n. . . .\n. . . .\n. . . Z", { items: { mara: ["shotgun"] } }).act(
    { ...SHOOT, item: "shotgun" },
    HIT,
  );
});

test("rule 19: a shot needs the survivor's own gun", () => {
  const match = position("I M . Z", { items: { mara: ["knife"] } });
  for (const item of ["knife", "handgun-2", "constructor"]) match.refuses({ ...SHOOT, item }, 19);
});

test("rule 20: a double 1 jams, and after clearing only jams again", () => {
  const match = position("M . Z");
  match.refuses(UNJAM, 20);
  match.act(SHOOT, [1, 1]);
  match.refuses(SHOOT, 20);
  match.act(UNJAM, HIT);
  match.act(SHOOT, [1, 1]);
  expect(match.table.items["handgun-1"].jammed).toBe(true);
});

test("rule 20: a double 1 while unjamming breaks the gun", () => {
  const match = position("M . Z");
  match.act(SHOOT, [1, 1]);
  expect(match.act(UNJAM, [1, 1])[0].outcome).toBe("broken");
  expect(match.table.items).toEqual({});
});

test("rule 21: unjamming costs 1 AP and needs 5", () => {
  const match = position("M . Z");
  match.act(SHOOT, [1, 1]);
  match.act(UNJAM, [2, 2]);
  match.refuses(SHOOT, 20);
  match.act(UNJAM, [2, 3]);
  expect([match.table.items["handgun-1"].jammed, match.ap]).toEqual([false, 3]);
});

test("rule 22: one marker, gone when fired, and played again next turn", () => {
  const match = position("I . . . . . Z", { items: { ines: ["handgun", "rifle"] } });
  match.act(SNAP_FIRE);
  match.refuses({ ...SNAP_FIRE, item: "rifle" }, 22);
  expect(ofType(match.endRound(MISS), "shot")).toHaveLength(1);
  expect(match.model("ines").snapFire).toBeUndefined();
  match.act(SNAP_FIRE);
});

test("rule 23: for 2 AP, it fires at the first action that ends in range", () => {
  const match = position("I . . . . . . . Z");
  match.act(SNAP_FIRE);
  expect(match.ap).toBe(4);
  const events = match.endRound(HIT);
  expect(ofType(events, "stepped").map(({ to }) => to.x)).toEqual([7, 6]);
  expect(match.model("zombie-1")).toBeUndefined();
});

test("rule 23: opening a door is an action too", () => {
  const match = position("I . .dZ");
  match.act(SNAP_FIRE);
  expect(ofType(match.endRound(HIT), "stepped")).toEqual([]);
});

test.each([
  ["a survivor is in the way", "I T . . . . Z"],
  ["the monster is behind", "Z . . . . I"],
])("rule 23: it waits, round after round, when %s", (_, drawing) => {
  const match = position(drawing);
  match.act(SNAP_FIRE);
  match.endRound();
  expect(match.model("ines").snapFire).toBe("handgun-1");
});

test("rule 23: a monster in front takes the Snap Fire", () => {
  const match = position("I . . . . . Z").given({
    type: "spawned",
    model: "zombie-9",
    kind: "zombie",
    at: { x: 2, y: 0 },
    facing: "W",
  });
  match.act(SNAP_FIRE);
  expect(ofType(match.endRound(HIT), "shot")).toMatchObject([{ aimedAt: "zombie-1", target: "zombie-9" }]);
});

test("rule 23: a survivor in the way holds the shot, even from behind a monster", () => {
  const content = { monsters: { hound: { ap: 0 } } };
  const match = position("I H T . . . Z", { content });
  match.act(SNAP_FIRE);
  expect(ofType(match.endRound(), "shot")).toEqual([]);
  expect([match.model("zombie-2").x, match.model("ines").snapFire]).toEqual([3, "handgun-1"]);
});

test("rule 23: a second marker fires only if the monster still lives", () => {
  for (const [faces, kept] of [
    [HIT, "handgun-2"],
    [[...MISS, ...HIT], undefined],
  ]) {
    const match = position("M . . . Z\nI . . . .");
    match.act(SNAP_FIRE);
    match.act({ type: "endTurn" });
    match.act(SNAP_FIRE);
    match.endRound(faces);
    expect(match.model("ines").snapFire).toBe(kept);
  }
});

test("rule 23: every marker that covers an action fires before the monster acts again", () => {
  const match = position("M . . . Z\nI . . . .");
  for (const intent of [SNAP_FIRE, { type: "endTurn" }, SNAP_FIRE]) match.act(intent);
  const events = match.endRound([...MISS, ...HIT]).filter(({ type }) => ["stepped", "shot"].includes(type));
  expect(events.map(({ model }) => model)).toEqual(["zombie-1", "mara", "ines"]);
});

test.each([
  ["a step", { type: "step", way: "E" }, [], false],
  ["a turn", { type: "turn", facing: "N" }, [], false],
  ["dropping the gun", { type: "drop", item: "handgun" }, [], false],
  ["passing the gun", { type: "pass", item: "handgun", target: "teo" }, [], false],
  ["a jam of the gun", SHOOT, [1, 1], false],
  ["an ordinary shot", SHOOT, MISS, true],
  ["a jam of another gun", { ...SHOOT, item: "rifle" }, [1, 1], true],
  ["dropping another gun", { type: "drop", item: "rifle" }, [], true],
])("rule 23: the marker, after %s", (_, intent, faces, kept) => {
  const match = position("T I . Z", { items: { ines: ["handgun", "rifle"] } });
  match.act(SNAP_FIRE);
  match.act(intent, faces);
  expect(match.model("ines").snapFire).toBe(kept ? "handgun-1" : undefined);
});

test("rule 23: being attacked loses the marker before it can fire", () => {
  const match = position("I Z");
  match.act(SNAP_FIRE);
  expect(ofType(match.endRound(ties(3)), "shot")).toEqual([]);
  expect(match.model("ines").snapFire).toBeUndefined();
});

test("rule 23: the free turn to a foe loses the marker, and an attack to the front does not", () => {
  const markerAfterAttack = (mara) => {
    const match = position("M Z", { facing: { mara }, foes: [["mara", "zombie-1"]] });
    match.given({ type: "snapFireSet", model: "mara", item: "handgun-1", ap: 0 });
    match.act({ type: "attack", target: "zombie-1" }, ties(1));
    return match.model("mara").snapFire;
  };
  expect(["N", "NE"].map(markerAfterAttack)).toEqual([undefined, "handgun-1"]);
});

test("rule 23: it names a working gun, and can jam it", () => {
  const match = position("I . . . . . Z", { items: { ines: ["handgun", "knife"] } });
  match.refuses({ ...SNAP_FIRE, item: "knife" }, 19);
  match.act(SNAP_FIRE);
  match.endRound([1, 1]);
  match.refuses(SNAP_FIRE, 20);
});
