import { cached } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import type { Mission, TilePack } from "../content/mission.ts";
import type { Pack } from "../content/pack.ts";
import { edgeKey, SIDES, squareKey } from "../state/geometry.ts";
import { isExitShutIn, type Layout, leadsOn } from "../state/layout.ts";
import { planOf } from "../state/plan.ts";
import type { Tile } from "../state/table.ts";
import { type Faults, fault, inside, nameOf, repeatsIn } from "./fault.ts";

type MissionMap = Mission["map"];

type Tiles = Layout["content"];

const doorsOf = (pack: Tiles, card: string) => planOf(pack, { card, cell: { x: 0, y: 0 }, turns: 0 }).doors;

export function hasWayOut(pack: Tiles, card: string): boolean {
  return doorsOf(pack, card).some(({ state }) => state === "locked");
}

export function fitsAnywhere(pack: Tiles, card: string): boolean {
  return doorsOf(pack, card).length === SIDES.length && !hasWayOut(pack, card);
}

/** The tiles that are laid in every match that goes on long enough. */
export function certainTiles({ layout, pack }: MissionMap): string[] {
  return [...layout.map(({ card }) => card), ...(pack?.landmarks ?? []).map(({ tile }) => tile)];
}

export function* mapFaults(pack: Pack, map: MissionMap, maxParty: number): Faults {
  const layout = { content: pack, tiles: map.layout };
  yield* inside(["layout"], layoutFaults(layout, maxParty));
  if (certainTiles(map).filter((card) => hasWayOut(pack, card)).length > 1)
    yield fault("A map has at most one way out, which is a door printed as locked");
  if (map.pack) yield* inside(["pack"], tilePackFaults(pack, map.pack, layout));
}

function* layoutFaults(layout: Layout, maxParty: number): Faults {
  const { content, tiles } = layout;
  const first = must(tiles[0], "first tile");
  const starts = planOf(content, first).starts.length;
  if (starts < maxParty)
    yield fault(`The first tile has ${starts} starting squares, and the party may be ${maxParty}`, 0);

  for (const index of repeatsIn(tiles.map(({ cell }) => squareKey(cell))))
    yield fault("Two tiles lie in one cell", index, "cell");

  if (isExitShutIn(layout))
    yield fault(
      "The way out must face open ground",
      tiles.findIndex(({ card }) => hasWayOut(content, card)),
    );

  const doorways = (tile: Tile) => planOf(content, tile).doors.map(edgeKey);
  const byDoorway = new Map<string, Tile[]>();
  for (const tile of tiles) for (const door of doorways(tile)) cached(byDoorway, door, () => []).push(tile);
  const reached = new Set([first]);
  for (const tile of reached) {
    for (const other of doorways(tile).flatMap((door) => byDoorway.get(door) ?? [])) reached.add(other);
  }
  for (const [index, tile] of tiles.entries()) {
    if (!reached.has(tile)) yield fault("No doors lead from the first tile to this one", index);
  }
}

/** Rule 9: whatever is drawn and however it is turned, the pack can be laid to its end. */
function* tilePackFaults(pack: Pack, { size, tiles, landmarks, spare }: TilePack, layout: Layout): Faults {
  const drawn = [...tiles, ...landmarks.map(({ tile }) => tile)];
  if (drawn.length < size) yield fault(`A pack of ${size} cannot be made of ${drawn.length} tiles`, "size");
  if (size < landmarks.length)
    yield fault(`A pack of ${size} cannot hold ${landmarks.length} landmarks`, "size");

  const all = [...new Set([spare, ...layout.tiles.map(({ card }) => card)]), ...drawn];
  for (const index of repeatsIn(all))
    yield fault(
      `${nameOf(pack, "tiles", must(all[index], "tile"))} is drawn once, so the map cannot name it twice`,
    );

  for (const [index, card] of tiles.entries()) {
    if (hasWayOut(pack, card)) yield fault("A tile with the way out must be a landmark", "tiles", index);
  }
  if (!fitsAnywhere(pack, spare))
    yield fault("To fit anywhere, the spare needs a door on every side, and none locked", "spare");
  if (!layout.tiles.some((tile) => planOf(pack, tile).doors.some((door) => leadsOn(layout, door))))
    yield fault("No door of the layout leads onto open ground, so no tile can be drawn");
}
