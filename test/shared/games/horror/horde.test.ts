import { expect, test } from "vitest";
import { routeTo } from "../../../../shared/games/horror/rules/horde/pursuit.ts";
import { actionsOf, newMatch, ofType, position, ties } from "../../../support/horror.ts";

test.each([
  ["Z", "zombie-1", 3],
  ["F", "fastZombie-1", 5],
  ["H", "hound-1", 6],
  ["B", "bioWeapon-1", 4],
])("rule 36: %s (%s) spends all its %i AP on reaching a survivor", (mark, id, ap) => {
  const match = position(`M . . . . . . . ${mark}`);
  match.endRound();
  expect(match.model(id).x).toBe(8 - ap);
});

test("rule 34: opening a door, entering the room and attacking cost 1 AP each", () => {
  const events = position("M .dZ").endRound(ties(1));
  expect(actionsOf(events, "zombie-1")).toEqual(["open", "step 1,0", "attack mara"]);
});

test("rule 35: a monster steps backwards for 1 AP, and faces the way it stepped", () => {
  const match = position("Z . . . . M");
  match.endRound();
  expect(match.model("zombie-1")).toMatchObject({ x: 3, facing: "E" });
});

test("rule 35: a blocked door gives on a highest die of 5, with no modifier", () => {
  expect(actionsOf(position("M . .bZ").endRound([4, 5]), "zombie-1")).toEqual(["force", "force", "step 2,0"]);
  const hound = position("M .bH");
  hound.endRound([4, 4, 4, 4, 4, 4]);
  expect(hound.table.doors["1,0,E"].state).toBe("blocked");
  const bioWeapon = position("M . . . .bB").endRound([1, 5, 1]);
  expect(ofType(bioWeapon, "doorAttacked")).toMatchObject([{ forced: true }]);
});

test("rule 35: the dice against a door are not added up", () => {
  const events = position("M .bB").endRound(Array(12).fill(4));
  expect(ofType(events, "doorAttacked").map(({ forced }) => forced)).toEqual([false, false, false, false]);
});

test("rule 35: a locked door holds", () => {
  expect(actionsOf(position("M .kZ").endRound(), "zombie-1")).toEqual([]);
});

test("rule 35: a monster never opens a door onto nothing", () => {
  const match = newMatch().given({
    type: "spawned",
    model: "zombie-1",
    kind: "zombie",
    at: { x: 0, y: 2 },
    facing: "W",
  });
  expect(actionsOf(match.endRound([1, 6, 6]), "zombie-1")).toEqual(["step 1,1", "attack mara"]);
});

test("rule 36: the shortest route is on foot, not as the crow flies", () => {
  const events = position(`
    M|Z . . . I
    .|. X X X X
    .|. X X X X
    . . X X X X`).endRound();
  expect(actionsOf(events, "zombie-1")).toEqual(["step 2,0", "step 3,0", "step 4,0"]);
});

test("rule 37: a Zombie that can attack must, and moves on when its victim dies", () => {
  const events = position("M Z . . . I", { wounds: { mara: 3 } }).endRound([6, 1, 1]);
  expect(actionsOf(events, "zombie-1")).toEqual(["attack mara", "step 2,0", "step 3,0"]);
});

test.each([
  ["M .dZ . . . I", "open"],
  ["M . .dZ . . I", "step 4,0"],
  ["M .bZ . . . I", "step 3,0"],
  ["M .bZ . . . . . I", "force"],
])("rule 37: a closed door counts 1 and a blocked one 3, so in %s it begins with %s", (drawing, first) => {
  const match = position(drawing);
  match.table = { ...match.table, content: slowZombies(match.table.content) };
  expect(actionsOf(match.endRound(first === "force" ? [1] : []), "zombie-1")).toEqual([first]);
});

function slowZombies(content) {
  return { ...content, monsters: { ...content.monsters, zombie: { ...content.monsters.zombie, ap: 1 } } };
}

test("rule 37: other monsters are obstacles, so it takes the long way round", () => {
  const events = position(`
    M Z Z
    . X .
    . . .`).endRound(ties(3));
  expect(actionsOf(events, "zombie-2")).toEqual(["step 2,1", "step 2,2", "step 1,2"]);
});

test("rule 37: with no route it queues behind the others, and then its turn ends", () => {
  expect(actionsOf(position("M Z . Z").endRound(ties(3)), "zombie-2")).toEqual(["step 2,0"]);
});

test("rule 38: a Fast Zombie gets behind its prey when it can still attack", () => {
  const events = position(`
    . M . F
    . . . .`).endRound([1, 1, 6, 6]);
  expect(actionsOf(events, "fastZombie-1")).toHaveLength(4);
  expect(ofType(events, "fought")).toMatchObject([{ rear: true }]);
});

test("rule 38: it attacks from the front when going round would leave no attack", () => {
  const events = position(`
    . M . . . . F
    . . . . . . .`).endRound([1, 1, 6, 6]);
  expect(ofType(events, "fought")).toMatchObject([{ rear: false }]);
});

test("rule 38: it does not stop while it has AP and an attack", () => {
  const events = position("M B").endRound([2, 2, 2, 3, 3, 2, 2, 2, 3, 3, 2, 2, 2, 3, 3, 2, 2, 2, 3, 3]);
  expect(actionsOf(events, "bioWeapon-1")).toEqual(Array(4).fill("attack mara"));
});

test("rule 38: it does not stand in a queue while it has a way to another survivor", () => {
  const events = position("M Z F . . . . . . . I").endRound(ties(3));
  expect(actionsOf(events, "fastZombie-2")).toEqual([3, 4, 5, 6, 7].map((x) => `step ${x},0`));
});

test("rule 38: another survivor is an obstacle even to a monster in a queue", () => {
  const { table } = position("F . M . I");
  expect(routeTo(table, table.models["fastZombie-1"], [table.models.ines])).toBeUndefined();
});

test("rule 38: of two survivors within reach, it goes for the wounded one", () => {
  const events = position("M F . . . . I", { wounds: { ines: 1 } }).endRound(ties(1, 4));
  expect(ofType(events, "fought")).toMatchObject([{ target: "ines" }]);
});

test("rule 38: from afar, it goes a little out of its way for the wounded", () => {
  const match = position("M . . . . . . F . . . . . . . I", { wounds: { ines: 1 } });
  match.endRound();
  expect(match.model("fastZombie-1").x).toBe(12);
});
