import type { Dice } from "../../../engine/dice.ts";
import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { must } from "../../../util/collections.ts";
import type { Tile } from "../content/types.ts";
import { type Edge, edgeKey, sameSquare, squaresBeside } from "../state/geometry.ts";
import { nextItemId } from "../state/inventory.ts";
import {
  cellOf,
  doorwayOf,
  emptyCellBehind,
  exitDoorOf,
  isOpenGround,
  type Layout,
  tileAt,
} from "../state/layout.ts";
import { CRIME_LAB, EXIT, isLaid, tilesLeft } from "../state/packs.ts";
import { planOf } from "../state/plan.ts";
import type { DrawnTile, Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { encounter } from "./spawning.ts";

/** Rule 9: may the drawn tile lie this way? */
function checkTurns(table: Table, { card, cell, entry }: DrawnTile, turns: number): Refusal | undefined {
  const tile = { card, cell, turns };
  const after: Layout = { content: table.content, tiles: [...table.tiles, tile] };
  const { doors } = planOf(table.content, tile);
  const leadsToOpenGround = (door: Edge) => {
    const behind = emptyCellBehind(after, door);
    return behind !== undefined && isOpenGround(after, behind);
  };

  const doorway = edgeKey(doorwayOf(cell, entry));
  if (!doors.some((door) => door.state !== "locked" && edgeKey(door) === doorway)) {
    return forbid(9, "One of the tile's doors must meet the door that was opened");
  }
  if (doors.some((door) => door.state === "locked" && !leadsToOpenGround(door))) {
    return forbid(9, "The Exit's locked door must face open ground");
  }
  if (!exitDoorOf(after) && ![...doors, ...Object.values(table.doors)].some(leadsToOpenGround)) {
    return forbid(9, "Until the Exit is laid, some door must still lead onto open ground");
  }
  return undefined;
}

export function legalTurns(table: Table, drawn: DrawnTile): number[] {
  return [0, 1, 2, 3].filter((turns) => !checkTurns(table, drawn, turns));
}

/** Rule 9: the first tile that can be laid in that place. Those above it stay on top of the pack. */
export function topTile(
  table: Table,
  place: Omit<DrawnTile, "card">,
  dice: Dice,
): { tile: DrawnTile; spare: boolean } {
  const { pack, spares } = tilesLeft(table, dice);
  const fits = (card: string) =>
    (card !== EXIT || isLaid(table, CRIME_LAB)) && legalTurns(table, { ...place, card }).length > 0;
  const card = must([...pack, ...spares].find(fits), "tile that fits");
  return { tile: { ...place, card }, spare: !pack.includes(card) };
}

/** Lays tiles together, so that the doors between them are not walled up on the way. */
export function lay(play: HorrorPlay, ...tiles: readonly Tile[]): void {
  const plans = tiles.map((tile) => {
    const plan = planOf(play.table.content, tile);
    const after: Layout = { content: play.table.content, tiles: [...play.table.tiles, tile] };
    // Towards another tile there is a door only where that tile has one, and that door is on the board already.
    const doors = plan.doors.filter((door) => emptyCellBehind(after, door));
    play.emit({ type: "tileLaid", tile, doors, searches: plan.searches });
    return plan;
  });

  const walled = Object.values(play.table.doors).filter((door) => isWall(play.table, door));
  if (walled.length > 0)
    play.emit({ type: "doorsWalled", doors: walled.map(({ x, y, side }) => ({ x, y, side })) });
  for (const at of plans.flatMap(({ keyCard }) => keyCard ?? [])) {
    play.emit({ type: "itemPlaced", item: nextItemId(play.table, "keyCard"), kind: "keyCard", at });
  }
}

/** Rule 9: a door is wall when it meets a blank wall, or when no tile can ever lie behind it. */
function isWall(table: Table, door: Edge): boolean {
  const key = edgeKey(door);
  const behind = emptyCellBehind(table, door);
  if (!behind) {
    return squaresBeside(door).some((square) => {
      const tile = must(tileAt(table, cellOf(square)), "tile beside a door");
      return !planOf(table.content, tile).doors.some((printed) => edgeKey(printed) === key);
    });
  }
  const exit = exitDoorOf(table);
  if (exit && edgeKey(exit) === key) return false;
  const outside = exit && emptyCellBehind(table, exit);
  return table.packLeft === 0 || (outside !== undefined && sameSquare(outside, behind));
}

export const layTile: ActionRule<"layTile"> = {
  rule: 8,
  inHandToHand: true,
  cost: () => 0,
  check: (table, _, { turns }) =>
    table.drawn ? checkTurns(table, table.drawn, turns) : forbid(9, "No tile has been drawn"),
  resolve(play, _, { turns }) {
    const { card, cell } = must(play.table.drawn, "drawn tile");
    const tile = { card, cell, turns };
    lay(play, tile);
    encounter(play, tile);
  },
};
