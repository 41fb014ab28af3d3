import type { TileCard } from "../../../shared/games/horror/content/cards.ts";
import type { Content } from "../../../shared/games/horror/content/content.ts";
import type { Prop } from "../../../shared/games/horror/content/props.ts";
import {
  type Edge,
  type Square,
  sameSquare,
  squaresBeside,
} from "../../../shared/games/horror/state/geometry.ts";
import { cardOf, type Plan, planOf, TILE_SIZE } from "../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../shared/games/horror/state/table.ts";

export interface Furnished extends Square {
  readonly prop: Prop;
}

/** A tile's plan as it is printed: not turned, with its first square at the origin. */
export function printedPlanOf(content: Pick<Content, "tiles">, tile: Tile): Plan {
  return planOf(content, { ...tile, cell: { x: 0, y: 0 }, turns: 0 });
}

/** A collapsed room keeps its floor, and nothing that was on it. */
export function lookOf(content: Pick<Content, "tiles">, tile: Tile): TileCard["look"] {
  const { look } = cardOf(content, tile.card);
  return tile.isCollapsed ? { ...look, props: {}, decals: [] } : look;
}

/** The rules wall in each square of a collapsed room, but it is drawn as one heap inside its outline. */
export function wallsShown({ walls, solid }: Plan, { isCollapsed }: Tile): readonly Edge[] {
  const isOutside = (square: Square) => !solid.some((each) => sameSquare(each, square));
  return isCollapsed ? walls.filter((wall) => squaresBeside(wall).some(isOutside)) : walls;
}

/** The squares of one kind of furniture take the look's props for it in reading order, round and round. */
export function furnish({ solid }: Plan, props: TileCard["look"]["props"]): Furnished[] {
  return solid.map((square) => {
    const choices = props?.[square.furniture] ?? [];
    const place = solid.filter(({ furniture }) => furniture === square.furniture).indexOf(square);
    return { x: square.x, y: square.y, prop: choices[place % choices.length] ?? square.furniture };
  });
}

/** What stands on a square of the board, in words: "weight bench". */
export function propNameAt(content: Pick<Content, "tiles">, tile: Tile, square: Square): string | undefined {
  let printed = { x: square.x - tile.cell.x * TILE_SIZE, y: square.y - tile.cell.y * TILE_SIZE };
  for (let turn = 0; turn < tile.turns; turn++) printed = { x: printed.y, y: TILE_SIZE - 1 - printed.x };
  return furnish(printedPlanOf(content, tile), lookOf(content, tile).props)
    .find((each) => sameSquare(each, printed))
    ?.prop.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
