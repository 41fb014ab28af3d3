import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import { wordsOf } from "../draft/names.ts";
import { isSquare, isUpright, type Place } from "./places.ts";
import { decalIndexAt, markAt, propAt, STARTS } from "./tile-edits.ts";

const MARKS: Partial<Record<string, string>> = {
  ".": "Floor",
  " ": "No wall",
  "|": "Wall",
  "-": "Wall",
  d: "Door",
  b: "Blocked door",
  k: "Way out",
  z: "Spawn mark",
  "?": "Search mark",
  "*": "Item spot",
  ...Object.fromEntries(STARTS.map((mark) => [mark, `Starting square ${mark}`])),
};

function whereIs(place: Place): string {
  const [column, row] = [Math.max(0, Math.floor(place.x)) + 1, Math.max(0, Math.floor(place.y)) + 1];
  if (isSquare(place)) return `Column ${column}, row ${row}`;
  const [before, after, at] = isUpright(place) ? ["West", "East", place.x] : ["North", "South", place.y];
  return `${at < 0 ? before : after} edge of column ${column}, row ${row}`;
}

/** "Column 2, row 3: Desk, Rug." */
export function describePlace(tile: TileCard, place: Place): string {
  const prop = propAt(tile, place);
  const decal = isSquare(place) ? tile.look.decals?.[decalIndexAt(tile, place)] : undefined;
  const what = prop ? wordsOf(prop) : (MARKS[markAt(tile, place)] ?? "Unknown mark");
  return `${whereIs(place)}: ${[what, ...(decal ? [wordsOf(decal.decal)] : [])].join(", ")}.`;
}
