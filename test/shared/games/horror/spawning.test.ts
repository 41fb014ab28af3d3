import { expect, test } from "vitest";
import { CLASSIC } from "../../../../shared/games/horror/packs/classic/pack.ts";
import { monstersOf } from "../../../../shared/games/horror/state/models.ts";
import { planOf } from "../../../../shared/games/horror/state/plan.ts";
import { newMatch, ofType, position } from "../../../support/horror.ts";

/** Lays a tile north of the Front Hall, and gives the monsters that come with it. */
function entering(card, faces, change = () => ({})) {
  const match = newMatch();
  match.table = { ...match.table, ...change(match.table) };
  match.given({
    type: "tileDrawn",
    model: "mara",
    tile: { card, cell: { x: 0, y: -1 }, entry: "S" },
    spare: false,
  });
  return ofType(match.act({ type: "layTile", turns: 0 }, faces), "spawned");
}

const kinds = (spawned) => spawned.map(({ kind }) => kind);
const seenAlready = () => ({ seen: ["bioWeapon"] });

test.each([
  [[1], []],
  [[2], ["zombie", "zombie"]],
  [[3], ["zombie", "zombie", "zombie"]],
  [[4], ["fastZombie", "zombie"]],
  [[5], ["fastZombie", "fastZombie", "zombie"]],
  [[6, 5, 1], ["hound"]],
  [[6, 6], ["bioWeapon"]],
])("rule 40: a new tile that rolls %j brings %j", (faces, monsters) => {
  expect(kinds(entering("atrium", faces))).toEqual(monsters);
});

test("rule 40: Hounds come instead of a second Bio Weapon", () => {
  expect(kinds(entering("atrium", [6, 6, 3], seenAlready))).toEqual(["hound", "hound"]);
});

test("rule 40: the Crime Lab brings the Bio Weapon, unless it has appeared", () => {
  expect(kinds(entering("crimeLab", [2]))).toEqual(["bioWeapon", "zombie", "zombie"]);
  expect(kinds(entering("crimeLab", [6, 6]))).toEqual(["bioWeapon"]);
  expect(kinds(entering("crimeLab", [1], seenAlready))).toEqual([]);
});

test("rule 40: monsters go on the spawn squares, and then on the nearest free ones", () => {
  const { spawns } = planOf(CLASSIC, { card: "crimeLab", cell: { x: 0, y: -1 }, turns: 0 });
  const squares = entering("crimeLab", [6, 1, 6]).map(({ at }) => at);
  expect(squares.slice(0, 3)).toEqual(expect.arrayContaining([...spawns]));
  const gaps = spawns.map(({ x, y }) => Math.max(Math.abs(x - squares[3].x), Math.abs(y - squares[3].y)));
  expect(Math.min(...gaps)).toBe(1);
});

test.each([
  [1, 1],
  [2, 1],
  [3, 2],
  [4, 2],
  [5, 3],
  [6, 3],
])("rule 41: a %i brings %i Hounds", (face, hounds) => {
  expect(kinds(entering("atrium", [6, 1, face]))).toEqual(Array(hounds).fill("hound"));
});

const stage = (fromRound, byMonster) => ({
  fromRound,
  arrivals: Object.entries(byMonster).map(([monster, rates]) => ({ monster, rates })),
});
const reinforcements = [stage(2, { zombie: { 2: 1, 3: 2 } }), stage(5, { zombie: { 2: 3 } })];

function arrivals(drawing, round, rules = {}) {
  const match = position(drawing, { round, rules: { reinforcements, ...rules } });
  return ofType(match.endRound(), "spawned").map(({ kind, at }) => `${kind} ${at.x}`);
}

test("rule 42: Zombies come by round and by number of survivors", () => {
  const counts = [1, 2, 4, 5].map((round) => arrivals("M I . . . z z z z", round).length);
  expect(counts).toEqual([0, 1, 1, 3]);
  expect(arrivals("M I T . . . z z z z", 2)).toHaveLength(2);
});

test("rule 42: only on spawn squares at least 4 steps from every survivor", () => {
  expect(arrivals("M z . . . I . . z z .", 2)).toEqual(["zombie 9"]);
});

test("rule 42: with no such square, they break in as far from the survivors as there is room", () => {
  expect(arrivals("M I z . . .", 5)).toEqual(["zombie 5", "zombie 4", "zombie 3"]);
  expect(arrivals("M I .", 5)).toEqual(["zombie 2"]);
});

test("rule 42: fractions of a monster add up from round to round, for each kind", () => {
  const slow = [stage(1, { zombie: { 2: 0.5 }, hound: { 2: 0.1 } })];
  const inRound = (round) => arrivals("M I . . . z z", round, { reinforcements: slow });
  expect([1, 2, 3, 10].map(inRound)).toEqual([[], ["zombie 5"], [], ["zombie 5", "hound 6"]]);
});

test("rule 42: out of sight if possible", () => {
  expect(arrivals("M I . . . z .|z", 2)).toEqual(["zombie 7"]);
});

test("rule 42: a square that one survivor sees is in sight, though the other looks away", () => {
  const match = position("M I . . . z .|z", { round: 2, facing: { mara: "W" }, rules: { reinforcements } });
  expect(ofType(match.endRound(), "spawned")).toMatchObject([{ at: { x: 7 } }]);
});

test("rule 42: at most 40 monsters are on the board", () => {
  const match = position(`M I . . . z z z|${"Z ".repeat(38)}Z`, {
    round: 5,
    rules: { reinforcements },
  });
  match.endRound();
  expect(monstersOf(match.table)).toHaveLength(40);
});

test("rule 42: the limit holds for a new tile too", () => {
  const nearlyFull = ({ content }) => ({
    content: { ...content, rules: { ...content.rules, maxMonsters: 2 } },
  });
  expect(entering("atrium", [6, 1, 6], nearlyFull)).toHaveLength(2);
});
