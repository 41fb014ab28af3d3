import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import { MAX_DECALS } from "../../../../../shared/games/horror/content/looks.ts";
import { type Decal, FURNITURE, type Prop } from "../../../../../shared/games/horror/content/props.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { sameSquare } from "../../../../../shared/games/horror/state/geometry.ts";
import { parsePlan } from "../../../../../shared/games/horror/state/plan.ts";
import { marksAt, SINGLE_MARKS } from "../../../../../shared/games/horror/validation/plan.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import { withValueAt } from "../../../../../shared/util/paths.ts";
import { boundsOf } from "../../../../board/geometry.ts";
import { type Furnished, furnish } from "../../furnishing.ts";
import { characterOf, isEdge, isSquare, isUpright, LAST, LATTICE, ORIGIN, type Place } from "./places.ts";

/* Pure edits of a tile. None writes a mark where a plan cannot hold it. */

type Look = TileCard["look"];
type PlacedDecal = NonNullable<Look["decals"]>[number];

export const STARTS = [..."123456"];

export function blankTile(name: string): TileCard {
  return {
    name,
    look: { floor: "concrete", colour: "#3f4a52" },
    plan: [
      "+-+-+d+-+-+",
      "|z . . . ?|",
      "+         +",
      "|. . . . .|",
      "+         +",
      "d. . . . .d",
      "+         +",
      "|. . . . .|",
      "+         +",
      "|. . . . z|",
      "+-+-+d+-+-+",
    ],
  };
}

export function markAt({ plan }: TileCard, place: Place): string {
  const [across, down] = characterOf(place);
  return plan[down]?.[across] ?? " ";
}

function canHold(place: Place, mark: string): boolean {
  return marksAt(...characterOf(place))[0].includes(mark);
}

export const isWall = (mark: string) => mark === "|" || mark === "-";
export const wallAt = (place: Place) => (isUpright(place) ? "|" : "-");

/** What an erased place holds. The outline stays wall. */
export function blankAt(place: Place): string {
  if (isSquare(place)) return ".";
  return canHold(place, " ") ? " " : wallAt(place);
}

function furnishedIn({ plan, look }: TileCard): Furnished[] {
  return furnish(parsePlan(plan, ORIGIN), look.props);
}

export function propAt(tile: TileCard, place: Place): Prop | undefined {
  return furnishedIn(tile).find((each) => sameSquare(each, place))?.prop;
}

/** A plan with those marks, and a post at each corner that a wall or a door touches. */
function drawPlan(markOf: (place: Place) => string): string[] {
  const edgesAt = ({ x, y }: Place) =>
    [-0.5, 0.5].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ]);
  const characterAt = (place: Place) => {
    if (isSquare(place)) return markOf(place);
    if (isEdge(place)) return isWall(markOf(place)) ? wallAt(place) : markOf(place);
    return edgesAt(place).some((edge) => markOf(edge) !== " ") ? "+" : " ";
  };
  return LATTICE.map((row) => row.map(characterAt).join(""));
}

/** A look lists its props in reading order, so any change to the furniture rewrites those lists. */
function redrawn(
  tile: TileCard,
  markOf: (place: Place) => string,
  propOf: (square: Place) => Prop | undefined,
): TileCard {
  const plan = drawPlan(markOf);
  const { solid } = parsePlan(plan, ORIGIN);
  const lists = Object.values(FURNITURE).flatMap((kind) => {
    const props = solid.filter(({ furniture }) => furniture === kind).map((square) => propOf(square) ?? kind);
    if (props.every((prop) => prop === kind)) return [];
    return [[kind, new Set(props).size === 1 ? props.slice(0, 1) : props]];
  });
  return withLook({ ...tile, plan }, "props", lists.length > 0 ? Object.fromEntries(lists) : undefined);
}

function withLook<Key extends keyof Look>(tile: TileCard, key: Key, value: Look[Key]): TileCard {
  return withValueAt(tile, ["look", key], value) as TileCard;
}

/** A mark of which a tile has only one leaves its old place, and a way out leaves a door. */
export function withMark(tile: TileCard, place: Place, mark: string, prop?: Prop): TileCard {
  if (!canHold(place, mark) || (markAt(tile, place) === mark && propAt(tile, place) === prop)) return tile;
  const markOf = (each: Place) => {
    if (sameSquare(each, place)) return mark;
    const old = markAt(tile, each);
    if (old !== mark || !Object.hasOwn(SINGLE_MARKS, mark)) return old;
    return isEdge(each) ? "d" : blankAt(each);
  };
  return redrawn(tile, markOf, (square) => (sameSquare(square, place) ? prop : propAt(tile, square)));
}

/** The furniture that stands in for a prop whose art is missing: the kind that our own tiles draw as it. */
function furnitureMarkOf(prop: Prop): string {
  const kinds = Object.entries(FURNITURE);
  const looks = Object.values(PACKS.nightfall.tiles).map(({ look }) => look.props ?? {});
  const found =
    kinds.find(([, kind]) => kind === prop) ??
    kinds.find(([, kind]) => looks.some((props) => getOwn<Prop[]>(props, kind)?.includes(prop)));
  return found?.[0] ?? "X";
}

export function withProp(tile: TileCard, square: Place, prop: Prop): TileCard {
  return withMark(tile, square, furnitureMarkOf(prop), prop);
}

/** It takes the lowest number that is free. When none is, the last start moves. */
export function withStart(tile: TileCard, square: Place): TileCard {
  if (STARTS.includes(markAt(tile, square))) return tile;
  const isFree = (mark: string) => !tile.plan.some((row) => row.includes(mark));
  return withMark(tile, square, STARTS.find(isFree) ?? String(STARTS.length));
}

export function withDecals(tile: TileCard, decals: readonly PlacedDecal[]): TileCard {
  return withLook(tile, "decals", decals.length > 0 ? [...decals] : undefined);
}

/** Over the smallest rectangle that holds those squares, unless the tile has all the decals that it can. */
export function withDecal(tile: TileCard, squares: readonly Place[], decal: Decal): TileCard {
  const { x, y, width, height } = boundsOf(squares.map((square) => ({ ...square, width: 1, height: 1 })));
  const { decals = [] } = tile.look;
  return decals.length < MAX_DECALS
    ? withDecals(tile, [...decals, { decal, area: [x, y, width, height] }])
    : tile;
}

/** The place in the look's list of the top decal on a square, or -1. */
export function decalIndexAt({ look }: TileCard, at: Place): number {
  return (look.decals ?? []).findLastIndex(
    ({ area: [x, y, width, height] }) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height,
  );
}

/** A quarter turn clockwise, within the same area. */
export function turnedDecal({ turns = 0, ...decal }: PlacedDecal): PlacedDecal {
  return turns === 3 ? decal : { ...decal, turns: turns + 1 };
}

/** A quarter turn clockwise, with all that is on it. */
export function turnedTile(tile: TileCard): TileCard {
  const source = ({ x, y }: Place) => ({ x: y, y: LAST - x });
  const decals = (tile.look.decals ?? []).map((decal): PlacedDecal => {
    const [x, y, width, height] = decal.area;
    return { ...turnedDecal(decal), area: [LAST + 1 - y - height, x, height, width] };
  });
  return withDecals(
    redrawn(
      tile,
      (place) => markAt(tile, source(place)),
      (square) => propAt(tile, source(square)),
    ),
    decals,
  );
}
