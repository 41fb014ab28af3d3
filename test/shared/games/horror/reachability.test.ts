import { expect, test } from "vitest";
import { applyAll, decide, start } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../../../shared/games/horror/packs/options.ts";
import {
  edgeKey,
  edgeOf,
  neighbour,
  SIDES,
  squareKey,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import {
  emptyCellBehind,
  exitDoorOf,
  isOpenGround,
  tileAt,
} from "../../../../shared/games/horror/state/layout.ts";
import { minBy, times } from "../../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { contentWith } from "../../../support/horror.ts";

const STATIONS = Number(process.env.STATIONS ?? 4);
const SIZES = times(MAX_LENGTH - MIN_LENGTH + 1, (index) => MIN_LENGTH + index);

const frontier = (table) =>
  Object.values(table.doors).filter((door) => door.state === "closed" && emptyCellBehind(table, door));
const waysOn = (table) =>
  frontier(table).filter((door) => isOpenGround(table, emptyCellBehind(table, door))).length;

function crowdedness(table, door) {
  const cell = emptyCellBehind(table, door);
  return SIDES.filter((side) => tileAt(table, neighbour(cell, side))).length;
}

/** Opens doors until none leads onto nothing. An adversary lays each tile to leave the fewest ways on. */
function explore(tiles, seed, adversarial) {
  const random = seededRandom(seed);
  const dice = quickDice(seed);
  const act = (table, intent) => decide(horror, table, 0, { ...intent, model: "mara" }, dice).table;
  const content = contentWith({ tiles, rules: { maxMonsters: 0 } });
  let { table } = start(horror, content, [["mara", "ines"]], dice);
  while (frontier(table).length > 0 && table.tiles.length < 100) {
    const door = adversarial
      ? minBy(frontier(table), (each) => random() - crowdedness(table, each))
      : pick(frontier(table), random);
    const to = squaresBeside(door).find((square) => gridOf(table).isFloor(square));
    const side = SIDES.find((each) => edgeKey(edgeOf(to, each)) === edgeKey(door));
    const there = applyAll(horror, table, [
      { type: "stepped", model: "mara", to, facing: side, ap: 0 },
      { type: "turnStarted", model: "mara", budget: 1 },
    ]);
    const drawn = act(there, { type: "door", side, action: "open" });
    const choices = horror.legalIntents(drawn, 0).map((intent) => act(drawn, intent));
    table = adversarial ? minBy(choices, (after) => waysOn(after) + random()) : pick(choices, random);
  }
  return table;
}

function reachableSquares(table) {
  const grid = gridOf(table);
  const reached = new Map([["2,2", { x: 2, y: 2 }]]);
  for (const square of reached.values()) {
    for (const side of SIDES) {
      const opened = table.doors[edgeKey(edgeOf(square, side))] ? [side] : [];
      if (grid.touches(square, side, opened))
        reached.set(squareKey(neighbour(square, side)), neighbour(square, side));
    }
  }
  return reached;
}

test.each(SIZES)(
  "rule 9: with %i tiles, however they are turned, the Crime Lab and then the Exit are reached",
  (tiles) => {
    for (const adversarial of [false, true]) {
      for (let seed = 100_000 * tiles; seed < 100_000 * tiles + STATIONS; seed++) {
        const table = explore(tiles, seed, adversarial);
        const which = `seed ${seed}${adversarial ? ", adversarial" : ""}`;
        const landmarks = table.tiles
          .map(({ card }) => card)
          .filter((card) => card === "crimeLab" || card === "exit");
        expect(landmarks, which).toEqual(["crimeLab", "exit"]);
        expect(frontier(table), which).toEqual([]);
        expect(reachableSquares(table).size, which).toBe(gridOf(table).floor.length);
        expect(table.doors[edgeKey(exitDoorOf(table))].state, which).toBe("locked");
        expect(emptyCellBehind(table, exitDoorOf(table)), which).toBeDefined();
        expect(table.packLeft, which).toBeGreaterThanOrEqual(0);
      }
    }
  },
  60_000,
);
