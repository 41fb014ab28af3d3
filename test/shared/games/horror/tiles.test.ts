import { expect, test } from "vitest";
import { SeededDice } from "../../../../shared/engine/dice.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { lay } from "../../../../shared/games/horror/rules/survivors/tiles.ts";
import { edgeKey, neighbour } from "../../../../shared/games/horror/state/geometry.ts";
import { doorwayOf } from "../../../../shared/games/horror/state/layout.ts";
import { shuffledTiles } from "../../../../shared/games/horror/state/tile-pack.ts";
import { quickDice } from "../../../support/dice.ts";
import { newMatch } from "../../../support/horror.ts";

/** A match with these on top of the pack, and `[card, x, y, turns]` already laid. */
function station(top, laid = [], options = {}) {
  const match = newMatch(undefined, { ...options, tops: { tiles: top } });
  const play = {
    get table() {
      return match.table;
    },
    emit: (event) => match.given(event),
  };
  for (const [card, x, y, turns = 0] of laid) lay(play, { card, cell: { x, y }, turns });
  return match;
}

/** Puts Mara at a door of a cell, opens it, and gives the card drawn. */
function open(match, x, y, side) {
  const half = neighbour({ x: 0, y: 0 }, side);
  const to = { x: 5 * x + 2 + 2 * half.x, y: 5 * y + 2 + 2 * half.y };
  match.given(
    { type: "stepped", model: "mara", to, facing: side, ap: 0 },
    { type: "turnStarted", model: "mara", budget: 6 },
  );
  match.act({ type: "door", side, action: "open" });
  return match.table.drawn.card;
}

const turnsOffered = (match) => horror.legalIntents(match.table, 0).map(({ turns }) => turns);
const doorOf = (match, x, y, side) => match.table.doors[edgeKey(doorwayOf({ x, y }, side))]?.state;
const put = (match, turns = turnsOffered(match)[0]) => match.act({ type: "layTile", turns }, [1]);

/** Tiles on the other three sides of the cell north of the Front Hall. */
const HOLE = [
  ["crossing", -1, -1],
  ["crossing", 1, -1],
  ["crossing", 0, -2],
];
/** Dead ends behind all the Front Hall's doors but the north one. */
const DEAD_ENDS = [
  ["armoury", 1, 0, 1],
  ["evidenceStore", 0, 1, 2],
  ["chiefsOffice", -1, 0, 3],
];
/** In a pack of 6, these, then the Crime Lab, one more, and the Exit. */
const FIRST = ["atrium", "squadRoom", "stairwell", "booking"];
const BEFORE_EXIT = [
  ["atrium", 5, 5],
  ["squadRoom", 6, 5],
  ["crimeLab", 7, 5],
  ["stairwell", 8, 5],
];

test("rule 8: the pack is shuffled before play", () => {
  const packOf = (seed) =>
    shuffledTiles(horror.content({ tiles: 12 }).mission.map.pack, new SeededDice(seed)).pack;
  expect(packOf("one")).toEqual(packOf("one"));
  expect(packOf("one")).not.toEqual(packOf("two"));
});

test.each([0, 1, 2, 3])("rule 8: whoever lays a tile chooses its orientation, here %i turns", (turns) => {
  const match = station(["squadRoom"]);
  open(match, 0, 0, "N");
  put(match, turns);
  expect(match.table.tiles[1]).toEqual({ card: "squadRoom", cell: { x: 0, y: -1 }, turns });
  expect(match.ap).toBe(5);
});

test("rule 9: a drawn tile is laid before anything else, with a door to the door", () => {
  const match = station(["kitchen"]);
  match.refuses({ type: "layTile", turns: 0 }, 9);
  expect(open(match, 0, 0, "N")).toBe("kitchen");
  match.refuses({ type: "endTurn" }, 9);
  match.refuses({ type: "layTile", turns: 1 }, 9);
  expect(turnsOffered(match)).toEqual([0, 3]);
  put(match);
  match.act({ type: "step", way: "N" });
  expect(match.table.packLeft).toBe(11);
});

test("rule 9: a door that meets a blank wall is wall, whichever came first; two doors are one", () => {
  const match = station(
    ["canteen"],
    [
      ["armoury", -1, -1],
      ["crossing", 1, -1],
      ["crossing", 0, -2],
    ],
  );
  open(match, 0, 0, "N");
  put(match, 0);
  expect(["W", "N", "E", "S"].map((side) => doorOf(match, 0, -1, side))).toEqual([
    undefined,
    undefined,
    "closed",
    "open",
  ]);
});

test.each([6, 7, 8, 12, 17, 18])(
  "rule 9: of %i tiles, the Crime Lab is in the middle third and the Exit in the last",
  (tiles) => {
    const packs = Array.from(
      { length: 150 },
      (_, seed) => shuffledTiles(horror.content({ tiles }).mission.map.pack, quickDice(seed)).pack,
    );
    const placesOf = (card) => [...new Set(packs.map((pack) => pack.indexOf(card)))].sort((a, b) => a - b);
    const all = [...Array(tiles).keys()];
    const third = Math.floor(tiles / 3);
    expect(placesOf("crimeLab")).toEqual(all.slice(third, -third));
    expect(placesOf("exit")).toEqual(all.slice(-third));
    expect(packs.every((pack) => new Set(pack).size === tiles)).toBe(true);
  },
);

test("rule 9: the last way on may not be turned into a dead end", () => {
  const match = station(["kitchen"], [...DEAD_ENDS, ["armoury", -1, -1, 0]]);
  open(match, 0, 0, "N");
  expect(turnsOffered(match)).toEqual([3]);
});

test("rule 9: a door into a hole is no way on", () => {
  // Tiles enclose the cell north-west of the Front Hall.
  const match = station(["kitchen"], [...DEAD_ENDS, ["armoury", -2, -1, 3], ["armoury", -1, -2, 0]]);
  open(match, 0, 0, "N");
  match.refuses({ type: "layTile", turns: 0 }, 9);
  expect(turnsOffered(match)).toEqual([3]);
});

test("rule 9: a tile that cannot be laid waits on top of the pack", () => {
  const sealed = DEAD_ENDS.map(([, ...at]) => ["armoury", ...at]);
  const match = station(["evidenceStore", "atrium", "kitchen"], sealed);
  expect(open(match, 0, 0, "N")).toBe("atrium");
  put(match);
  expect(open(match, 0, -1, "N")).toBe("evidenceStore");
});

test("rule 9: the Exit waits for open ground, while a spare takes its place", () => {
  const match = station([...FIRST, "gym"], [...BEFORE_EXIT, ...HOLE, ["booking", 9, 5]], { tiles: 6 });
  expect(open(match, 0, 0, "N")).toBe("gym");
  expect(match.table.packLeft).toBe(6);
  put(match);
  expect(open(match, 0, 0, "S")).toBe("exit");
});

test("rule 9: the Exit never comes before the Crime Lab", () => {
  const match = station(
    FIRST,
    [
      ["atrium", 5, 5],
      ["squadRoom", 6, 5],
      ["stairwell", 8, 5],
    ],
    { tiles: 6 },
  );
  // With no door, this Crime Lab fits nowhere.
  const { content } = match.table;
  const crimeLab = {
    name: "Crime Lab",
    plan: content.tiles.crimeLab.plan.map((row) => row.replaceAll("d", "|")),
  };
  match.table = { ...match.table, content: { ...content, tiles: { ...content.tiles, crimeLab } } };
  expect(open(match, 0, 0, "N")).toBe("booking");
});

test("rule 9: the Exit's locked door faces ground that stays empty", () => {
  const match = station(FIRST, [...BEFORE_EXIT, ["crossing", -1, -1], ["crossing", 1, -2]], { tiles: 6 });
  expect(open(match, 0, 0, "N")).toBe("exit");
  expect(turnsOffered(match)).toEqual([0, 1]);
  put(match, 0);
  expect([doorOf(match, 0, -1, "N"), doorOf(match, 1, -2, "W")]).toEqual(["locked", undefined]);
});

test("rule 9: when the pack is empty, doors onto nothing are walls", () => {
  const match = station(FIRST, BEFORE_EXIT, { tiles: 6 });
  match.table = { ...match.table, packLeft: 1 };
  open(match, 0, 0, "N");
  put(match, 0);
  expect(["N", "E", "S", "W"].map((side) => doorOf(match, 0, 0, side))).toEqual([
    "open",
    undefined,
    undefined,
    undefined,
  ]);
  expect(doorOf(match, 0, -1, "N")).toBe("locked");
});
