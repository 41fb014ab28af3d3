import { describe, expect, test } from "vitest";
import { CLASSIC } from "../../../../shared/games/horror/packs/classic/pack.ts";
import {
  distance,
  edgeKey,
  FACINGS,
  neighbour,
  SIDES,
  squareKey,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { Grid, terrainOf } from "../../../../shared/games/horror/state/grid.ts";
import { planOf } from "../../../../shared/games/horror/state/plan.ts";

const CARDS = Object.keys(CLASSIC.tiles);
const MID_SIDES = ["2,-1,S", "4,2,E", "2,4,S", "-1,2,E"];
const planAt = (card, turns = 0) => planOf(CLASSIC, { card, cell: { x: 0, y: 0 }, turns });

/** Only what changes a move or a shot: the doors, and which squares touch. */
function playOf(plan) {
  const grid = new Grid(terrainOf([plan]), []);
  const touching = plan.floor.map(
    (at) => `${squareKey(at)}:${FACINGS.filter((way) => grid.touches(at, way))}`,
  );
  return [...plan.doors.map(edgeKey), ...touching].sort().join(" ");
}

test("at least 24 tiles besides the landmarks, and no two play alike however they are turned", () => {
  const plays = CARDS.map((card) => [0, 1, 2, 3].map((turns) => playOf(planAt(card, turns))).sort()[0]);
  expect(CARDS.length - 4).toBeGreaterThanOrEqual(24);
  expect(new Set(plays).size).toBe(CARDS.length);
});

describe.each(CARDS)("the tile %s", (card) => {
  const plan = planAt(card);

  test("is 5 x 5, walled all round but for 1 to 4 doors in the middle of its sides", () => {
    expect(CLASSIC.tiles[card].plan.map((row) => row.length)).toEqual(Array(11).fill(11));
    expect(plan.doors.length).toBeGreaterThan(0);
    expect(MID_SIDES).toEqual(expect.arrayContaining(plan.doors.map(edgeKey)));
    const isOutside = ({ x, y }) => distance({ x, y }, { x: 2, y: 2 }) > 2;
    expect([...plan.walls, ...plan.doors].filter((edge) => squaresBeside(edge).some(isOutside))).toHaveLength(
      20,
    );
  });

  test("has one connected floor, which every door opens onto", () => {
    const grid = new Grid(terrainOf([plan]), []);
    const reached = new Map([[squareKey(plan.floor[0]), plan.floor[0]]]);
    for (const square of reached.values()) {
      for (const side of SIDES.filter((each) => grid.touches(square, each))) {
        reached.set(squareKey(neighbour(square, side)), neighbour(square, side));
      }
    }
    expect(reached.size).toBe(plan.floor.length);
    expect(plan.doors.every((door) => squaresBeside(door).some((at) => grid.isFloor(at)))).toBe(true);
  });

  test("has spawn squares, none on or beside a doorway", () => {
    const doorways = plan.doors.flatMap(squaresBeside);
    expect(plan.spawns.length).toBeGreaterThanOrEqual(2);
    expect(plan.spawns.filter((at) => doorways.some((doorway) => distance(at, doorway) < 2))).toEqual([]);
  });
});

test("only the Crime Lab has the key card, and only the Exit a locked door", () => {
  expect(CARDS.filter((card) => CLASSIC.tiles[card].holds === "keyCard" && planAt(card).spot)).toEqual([
    "crimeLab",
  ]);
  expect(CARDS.filter((card) => planAt(card).doors.some(({ state }) => state === "locked"))).toEqual([
    "exit",
  ]);
  expect(CLASSIC.decks.items).not.toContain("keyCard");
});
