import type { Dice } from "../../../../engine/dice.ts";
import { forbid, type Refusal } from "../../../../engine/refusal.ts";
import { must } from "../../../../util/collections.ts";
import { type Edge, edgeKey, sameSquare, squaresBeside } from "../../state/geometry.ts";
import {
  cellOf,
  doorwayOf,
  emptyCellBehind,
  isExitDoor,
  isOpenGround,
  type Layout,
  leadsOn,
  outsideOf,
  tileAt,
} from "../../state/layout.ts";
import { cardOf, planOf } from "../../state/plan.ts";
import type { DrawnTile, Table } from "../../state/table.ts";
import { landmarksToCome, tilesLeft } from "../../state/tile-pack.ts";

function leadsToOpenGround(layout: Layout, door: Edge): boolean {
  const behind = emptyCellBehind(layout, door);
  return behind !== undefined && isOpenGround(layout, behind);
}

/** Rule 9: no tile is ever laid outside the way out. */
function leadsOutside(layout: Layout, door: Edge): boolean {
  const [outside, behind] = [outsideOf(layout), emptyCellBehind(layout, door)];
  return outside !== undefined && behind !== undefined && sameSquare(outside, behind);
}

/** Rule 9: a door is wall when it meets a blank wall, or when no tile can ever lie behind it. */
export function isWalledUp(layout: Layout, door: Edge, hasTilesToDraw: boolean): boolean {
  if (emptyCellBehind(layout, door))
    return !isExitDoor(layout, door) && (!hasTilesToDraw || leadsOutside(layout, door));
  return squaresBeside(door).some((square) => {
    const tile = must(tileAt(layout, cellOf(square)), "tile beside a door");
    return !planOf(layout.content, tile).doors.some((printed) => edgeKey(printed) === edgeKey(door));
  });
}

/** Rule 9: whether every landmark is laid, or one of these doors can still lead to it. */
export function leavesWayOn(layout: Pick<Table, "content" | "tiles">, doors: readonly Edge[]): boolean {
  return landmarksToCome(layout).length === 0 || doors.some((door) => leadsOn(layout, door));
}

/** Rule 9: may the drawn tile lie this way? */
export function checkTurns(
  table: Table,
  { card, cell, entry }: DrawnTile,
  turns: number,
): Refusal | undefined {
  const tile = { card, cell, turns };
  const after = { content: table.content, tiles: [...table.tiles, tile] };
  const { doors } = planOf(table.content, tile);

  const doorway = edgeKey(doorwayOf(cell, entry));
  if (!doors.some((door) => door.state !== "locked" && edgeKey(door) === doorway)) {
    return forbid(9, "One of the tile's doors must meet the door that was opened");
  }
  if (doors.some((door) => door.state === "locked" && !leadsToOpenGround(after, door))) {
    return forbid(9, "The locked way out must face open ground");
  }
  if (!leavesWayOn(after, [...doors, ...Object.values(table.doors)])) {
    const { name } = cardOf(table.content, must(landmarksToCome(after).at(-1), "landmark"));
    return forbid(9, `Until the ${name} is laid, some door must still lead onto open ground`);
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
  const waiting = landmarksToCome(table).slice(1);
  const fits = (card: string) => !waiting.includes(card) && legalTurns(table, { ...place, card }).length > 0;
  const card = must([...pack, ...spares].find(fits), "tile that fits");
  return { tile: { ...place, card }, spare: !pack.includes(card) };
}
