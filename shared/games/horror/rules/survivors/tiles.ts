import { forbid } from "../../../../engine/refusal.ts";
import { must } from "../../../../util/collections.ts";
import { edgeOnly } from "../../state/geometry.ts";
import { nextItemId } from "../../state/inventory.ts";
import { emptyCellBehind, type Layout } from "../../state/layout.ts";
import { cardOf, planOf } from "../../state/plan.ts";
import type { Table, Tile } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { checkTurns, isWalledUp, legalTurns } from "../board/laying.ts";
import { encounter } from "../world/spawning.ts";

/** Lays tiles together, so that the doors between them are not walled up on the way. */
export function lay(play: HorrorPlay, ...tiles: readonly Tile[]): void {
  const { content } = play.table;
  for (const tile of tiles) {
    const plan = planOf(content, tile);
    const after: Layout = { content, tiles: [...play.table.tiles, tile] };
    // Towards another tile there is a door only where that tile has one, and that door is on the board already.
    const doors = plan.doors.filter((door) => emptyCellBehind(after, door));
    const { deck } = cardOf(content, tile.card);
    const searches = deck === undefined ? plan.searches : plan.searches.map((at) => ({ ...at, deck }));
    play.emit({ type: "tileLaid", tile, doors, searches });
  }

  const walled = Object.values(play.table.doors).filter((door) =>
    isWalledUp(play.table, door, play.table.packLeft > 0),
  );
  if (walled.length > 0) play.emit({ type: "doorsWalled", doors: walled.map(edgeOnly) });
  for (const tile of tiles) {
    const { holds: kind } = cardOf(content, tile.card);
    const { spot, floor } = planOf(content, tile);
    if (kind)
      play.emit({ type: "itemPlaced", item: nextItemId(play.table, kind), kind, at: spot ?? floor[0] });
  }
}

function layDrawn(play: HorrorPlay, turns: number): void {
  const { card, cell } = must(play.table.drawn, "drawn tile");
  const tile = { card, cell, turns };
  lay(play, tile);
  encounter(play, tile);
}

export function firstLegalTurns(table: Table): number {
  return must(legalTurns(table, must(table.drawn, "drawn tile"))[0], "way to lay the tile");
}

/** For a drawn tile whose survivor is gone. */
export function layAnyWay(play: HorrorPlay): void {
  layDrawn(play, firstLegalTurns(play.table));
}

export const layTile: ActionRule<"layTile"> = {
  rule: 8,
  inHandToHand: true,
  whenDown: true,
  forBystanders: true,
  cost: () => 0,
  check: (table, model, { turns }) =>
    table.drawn?.model === model.id
      ? checkTurns(table, table.drawn, turns)
      : forbid(9, "No tile has been drawn"),
  resolve: (play, _, { turns }) => layDrawn(play, turns),
};
