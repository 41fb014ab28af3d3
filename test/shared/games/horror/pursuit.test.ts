import { expect, test } from "vitest";
import { decide } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { routeFrom } from "../../../../shared/games/horror/rules/board/routes.ts";
import {
  automaticStrikes,
  pursuitActions,
  strikes,
} from "../../../../shared/games/horror/rules/horde/pursuit.ts";
import {
  edgeKey,
  edgeOf,
  neighbour,
  squareKey,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { modelAt, monstersOf, survivorsOf } from "../../../../shared/games/horror/state/models.ts";
import { times } from "../../../../shared/util/collections.ts";
import { positionOf } from "../../../bench/rules/positions.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { position } from "../../../support/horror.ts";
import { hordeChecker, shortestActions, strikingActions } from "./oracle.ts";

const GRIDS = Number(process.env.GRIDS ?? 400);

/** Walls and doors stand anywhere, so that a door can bar a diagonal that does not go through it. */
function randomDrawing(seed) {
  const random = seededRandom(seed);
  const [width, height] = times(2, () => 3 + Math.floor(random() * 3));
  const marks = [..."MIZHZFB".slice(0, 3 + (seed % 5))];
  const rest = times(width * height - marks.length, () => pick([..."...........X"], random));
  const squares = quickDice(seed).shuffle("squares", [...marks, ...rest]);
  const edge = (wall) => pick([..."             dddbok", wall], random);
  return times(height, (y) => {
    const row = squares.slice(y * width, (y + 1) * width).reduce((left, mark) => left + edge("|") + mark);
    return y === 0 ? row : `${times(width, () => edge("-")).join(" ")}\n${row}`;
  }).join("\n");
}

function actionKeyOf(table, monster, { type, way, side, target }) {
  if (side) return `${type} ${edgeKey(edgeOf(monster, side))}`;
  return `${type} ${squareKey(target ? table.models[target] : neighbour(monster, way))}`;
}

test("rule 37: the pursuit search agrees with brute force over squares and door states", () => {
  const kinds = new Set();
  for (let seed = 0; seed < GRIDS; seed++) {
    const drawing = randomDrawing(seed);
    const { table } = position(drawing);
    for (const monster of monstersOf(table)) {
      const actions = pursuitActions(table, monster).map((action) => actionKeyOf(table, monster, action));
      expect(actions.sort(), `${monster.id} in\n${drawing}\n`).toEqual(shortestActions(table, monster));
      kinds.add(actions[0]?.split(" ")[0] ?? "stop");
    }
  }
  expect([...kinds].sort()).toEqual(["attack", "force", "open", "step", "stop"]);
});

test("rule 38: a hunter is offered all that brute force allows, and the automatic Horde keeps within it", () => {
  for (let seed = 0; seed < GRIDS / 2; seed++) {
    const drawing = randomDrawing(seed);
    const { table } = position(drawing);
    const [monster] = monstersOf(table);
    const ap = 1 + (seed % 6);
    const actions = (strikesOf) =>
      strikesOf(table, monster, ap).map((action) => actionKeyOf(table, monster, action));
    expect(actions(strikes).sort(), `${ap} AP in\n${drawing}\n`).toEqual(
      strikingActions(table, monster, ap).sort(),
    );
    expect(actions(strikes)).toEqual(expect.arrayContaining(actions(automaticStrikes)));
  }
});

test("rules 36 to 38: whole Horde turns on such boards pass the oracle", () => {
  for (let seed = 0; seed < GRIDS / 2; seed++) {
    const drawing = randomDrawing(seed);
    const match = position(drawing);
    match.act({ type: "endTurn" });
    const { events } = decide(horror, match.table, 0, { type: "endTurn", model: "ines" }, quickDice(seed));
    const verify = hordeChecker();
    const follow = () => {
      for (const event of events) {
        verify(match.table, event);
        match.given(event);
      }
    };
    expect(follow, `\n${drawing}\n`).not.toThrow();
  }
});

test("a field that has been repaired gives the routes of a new one, in the same order", () => {
  const routesOn = (table, mover) =>
    [survivorsOf(table), survivorsOf(table).slice(0, 1)].flatMap((targets) => [
      routeFrom(table, mover, { targets, mover }),
      routeFrom(table, mover, { targets }),
    ]);
  for (let seed = 0; seed < 6; seed++) {
    const random = seededRandom(seed);
    let { table } = positionOf(seed, 2);
    const asked = times(150, () => {
      const model = pick(monstersOf(table), random).id;
      const door = pick(Object.values(table.doors), random);
      // Monsters in doorways cut off the most.
      const free = [...squaresBeside(door), pick(gridOf(table).floor, random)].filter(
        (square) => gridOf(table).isFloor(square) && !modelAt(table, square),
      );
      const to = pick(free, random);
      const state = pick(["open", "open", "closed", "blocked"], random);
      const event =
        to && random() < 0.7
          ? { type: "stepped", model, to, facing: "N" }
          : { type: "doorWorked", door, state };
      table = horror.apply(table, event);
      const mover = pick(monstersOf(table), random);
      return { table, mover, routes: routesOn(table, mover) };
    });
    // Fields are kept by the identity of the tiles.
    for (const { table: then, mover, routes } of asked)
      expect(routes).toEqual(routesOn({ ...then, tiles: [...then.tiles] }, mover));
  }
}, 60_000);

test("the oracle objects to a detour and to an early stop", () => {
  const { table } = position("M . . Z .").given({ type: "turnStarted", model: "zombie-1", budget: 3 });
  const away = { type: "stepped", model: "zombie-1", to: { x: 4, y: 0 }, facing: "E", ap: 1 };
  expect(() => hordeChecker()(table, away)).toThrow("may not step 4,0");
  expect(() => hordeChecker()(table, { type: "turnStarted", model: "mara", budget: 6 })).toThrow(
    "may not stop",
  );
});
