import { decide } from "../../../shared/engine/play.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { edgeOnly, FACINGS, squaresBeside } from "../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../shared/games/horror/state/grid.ts";
import { roomAt } from "../../../shared/games/horror/state/layout.ts";
import { modelAt, monstersOf, survivorsOf } from "../../../shared/games/horror/state/models.ts";
import { times } from "../../../shared/util/collections.ts";
import { mergePatch } from "../../../shared/util/merge-patch.ts";
import { quickDice } from "../../support/dice.ts";

const MONSTERS = 40;

export const CROWDED_MATCH = {
  lineups: [["mara", "ines", "teo", "juno", "walt", "sasha"]],
  options: { scenario: "nightfall" },
};

/** Nightfall on 12 tiles with every door open, and 40 monsters in the other rooms. Every fifth is a Shape. */
export const crowded = {
  ...horror,
  content(options) {
    const { layout } = horror.content({ scenario: "holdOut" }).mission.map;
    const wing = [-1, 0, 1].map((x) => ({ card: "crossing", cell: { x, y: 2 }, turns: 0 }));
    return mergePatch(horror.content(options), { mission: { map: { layout: [...layout, ...wing] } } });
  },
  setUp(play, lineups) {
    horror.setUp(play, lineups);
    const grid = gridOf(play.table);
    const inner = Object.values(play.table.doors).filter((door) =>
      squaresBeside(door).every((square) => grid.isFloor(square)),
    );
    play.emit({ type: "doorsSet", doors: inner.map(edgeOnly), state: "open" });
    const free = grid.floor.filter(
      (square) => roomAt(play.table, square) > 0 && !modelAt(play.table, square),
    );
    for (let index = monstersOf(play.table).length; index < MONSTERS; index++) {
      const kind = index % 5 === 0 ? "shape" : "zombie";
      const at = free[Math.floor((index * free.length) / MONSTERS)];
      play.emit({ type: "spawned", model: `${kind}-${play.table.monstersMade + 1}`, kind, at, facing: "N" });
    }
  },
};

/** The longest straight walk that each survivor can make in turn, as intents that need no dice. */
export function walksFrom(start) {
  let table = start;
  return survivorsOf(start).flatMap(({ id }) => {
    const walks = [3, 2, 1].flatMap((steps) =>
      FACINGS.map((way) => ({ type: "walk", model: id, path: times(steps, () => ({ type: "step", way })) })),
    );
    for (const walk of walks) {
      const decision = decide(horror, table, 0, walk, quickDice(1));
      if ("refusal" in decision || decision.events.some(({ type }) => type === "shapeRevealed")) continue;
      table = decision.table;
      return [walk];
    }
    return [];
  });
}
