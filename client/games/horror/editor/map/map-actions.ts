import type { Cell, Mission, TilePack } from "../../../../../shared/games/horror/content/mission.ts";
import type { Fault } from "../../../../../shared/games/horror/validation/fault.ts";
import { fitsAnywhere, hasWayOut } from "../../../../../shared/games/horror/validation/map.ts";
import { must } from "../../../../../shared/util/collections.ts";
import type { Draft } from "../draft/draft.ts";
import { freshId } from "../draft/names.ts";
import { blankTile } from "../tiles/tile-edits.ts";
import { bestPlace, fitted, layoutOf } from "./layout-edits.ts";
import { drawnIn, withLandmark, withoutTile, withTile } from "./pack-edits.ts";

/* Changes to a mission's map that touch several parts of the draft. Each is one step to undo. */

const SPARE_NAME = "Crossroads";

export const mapPath = (mission: string) => ["missions", mission, "map"];

export function mapOf(draft: Draft, mission: string): Mission["map"] {
  return must(draft.pack.value.missions[mission], "mission").map;
}

/** Those of its place on the map, and those of its plan. */
export function faultsOfLaid(draft: Draft, mission: string, index: number): Fault[] {
  const tile = mapOf(draft, mission).layout[index];
  if (!tile) return [];
  return [
    ...draft.faultsWithin([...mapPath(mission), "layout", index]),
    ...draft.faultsWithin(["tiles", tile.card, "plan"]),
  ];
}

/** In the best place, unless a cell is given. A tile that is laid is no longer drawn. */
export function layTile(draft: Draft, mission: string, card: string, cell?: Cell): void {
  const { layout, pack } = mapOf(draft, mission);
  const others = layoutOf(draft.pack.peek(), layout);
  const tile = cell ? fitted(others, { card, cell, turns: 0 }) : bestPlace(others, card);
  draft.together(() => {
    draft.set([...mapPath(mission), "layout", layout.length], tile);
    if (pack) draft.set([...mapPath(mission), "pack"], withoutTile(pack, card));
  });
}

/** An empty pack. Its spare is one that the draft has already, or else a new tile. */
export function startPack(draft: Draft, mission: string, except?: string): TilePack {
  const content = draft.pack.peek();
  const ids = Object.keys(content.tiles);
  const spares = [
    ...Object.values(content.missions).map(({ map }) => map.pack?.spare),
    freshId(SPARE_NAME, []),
  ];
  const known = ids.find((card) => card !== except && spares.includes(card) && fitsAnywhere(content, card));
  const pack = { size: 1, tiles: [], landmarks: [], spare: known ?? freshId(SPARE_NAME, ids) };
  draft.together(() => {
    draft.set([...mapPath(mission), "pack"], pack);
    if (!known) draft.set(["tiles", pack.spare], blankTile(SPARE_NAME));
  });
  return pack;
}

/** Rule 9: a tile with the way out must be a landmark, so it becomes the last one. */
export function drawTile(draft: Draft, mission: string, card: string): void {
  draft.together(() => {
    const pack = mapOf(draft, mission).pack ?? startPack(draft, mission, card);
    const added = hasWayOut(draft.pack.peek(), card)
      ? withLandmark(pack, { tile: card, third: "bottom" })
      : withTile(pack, card);
    draft.set([...mapPath(mission), "pack"], added);
  });
}

export type TileRole = "laid" | "drawn" | "spare";

export function roleOf({ layout, pack }: Mission["map"], card: string): TileRole | undefined {
  if (layout.some((tile) => tile.card === card)) return "laid";
  if (pack && drawnIn(pack).includes(card)) return "drawn";
  return pack?.spare === card ? "spare" : undefined;
}
