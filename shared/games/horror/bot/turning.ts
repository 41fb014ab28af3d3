import { SeededDice } from "../../../engine/dice.ts";
import { minBy, must, sum } from "../../../util/collections.ts";
import { doorwayOf, emptyCellBehind } from "../cells.ts";
import { distance, type Square } from "../geometry.ts";
import { planOf } from "../plan.ts";
import { legalTurns } from "../rules/tiles.ts";
import type { DrawnTile, Table } from "../table.ts";

/** Keeps doors onto new ground, with what the group wants near the way in, and the monsters far from it. */
export function bestTurns(table: Table, drawn: DrawnTile, seed: string): number {
  const entry = doorwayOf(drawn.cell, drawn.entry);
  const away = (squares: readonly Square[]) => sum(squares.map((square) => distance(square, entry)));
  const costOf = (turns: number) => {
    const tile = { card: drawn.card, cell: drawn.cell, turns };
    const { doors, searches, spawns, keyCard } = planOf(table.content, tile);
    const after = { content: table.content, tiles: [...table.tiles, tile] };
    const onward = doors.filter((door) => emptyCellBehind(after, door));
    const wanted = [...doors.filter(({ state }) => state === "locked"), ...(keyCard ? [keyCard] : [])];
    return away(wanted) + away(searches) / 2 - away(spawns) / 4 - 4 * Math.sqrt(onward.length);
  };
  return must(
    minBy(new SeededDice(seed).shuffle("turns", legalTurns(table, drawn)), costOf),
    "way to lay the tile",
  );
}
