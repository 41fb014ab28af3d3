import { ANY_DICE } from "../../../../../../shared/engine/dice.ts";
import { record } from "../../../../../../shared/engine/play.ts";
import type { Content } from "../../../../../../shared/games/horror/content/content.ts";
import { lay } from "../../../../../../shared/games/horror/rules/survivors/tiles.ts";
import { apply, emptyTable } from "../../../../../../shared/games/horror/state/apply.ts";
import { edgeKey, type Square, squareKey } from "../../../../../../shared/games/horror/state/geometry.ts";
import { planOf } from "../../../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../../../shared/games/horror/types.ts";
import { keyedBy } from "../../../../../../shared/util/collections.ts";
import { box, drawText, frame, loadCanvasFont } from "../../../../../board/canvas/draw.ts";
import type { Drawing } from "../../../../../board/canvas/drawing.ts";
import { INK, NIGHT } from "../../../../../board/canvas/palette.ts";
import type { Art, Sprite } from "../../../../../board/canvas/sprite.ts";
import { boundsOf, inflate, type Rect } from "../../../../../board/geometry.ts";
import { cellBounds } from "../../../layout.ts";
import { floorPlanOf } from "../../../scene/floor-plan.ts";
import { countsOf } from "./summary.ts";

/** From the fewest falls to the most. Each is lighter than the last, so that they need no sense of hue. */
const HEAT = [
  { fill: "#8c1d2f", ink: INK },
  { fill: "#c2362b", ink: INK },
  { fill: "#f5853a", ink: NIGHT },
  { fill: "#ffe08a", ink: NIGHT },
] as const;

const SHADE = 0.3;
/** Room for the outer walls, and the names on them. */
const MARGIN = 0.35;
/** A name lies to the left of its wall's door. */
const NAME = { left: 1.3, scale: 0.8 };

/** The mission's layout as a match begins or, given a card, that tile alone and as it is printed. */
export function roomsOf(content: Content, card?: string): Table {
  const empty = emptyTable(content);
  if (card === undefined)
    return record<Horror>({ apply }, empty, ANY_DICE, (play) => lay(play, ...content.mission.map.layout))
      .table;
  const tile = { card, cell: { x: 0, y: 0 }, turns: 0 };
  return { ...empty, tiles: [tile], doors: keyedBy(planOf(content, tile).doors, edgeKey) };
}

export function boundsOfRooms({ tiles }: Table): Rect {
  return inflate(boundsOf(tiles.map(({ cell }) => cellBounds(cell))), MARGIN);
}

/** The rooms and, unless there is only one, their names. Those lie on the north walls, clear of the numbers. */
export async function floorOf(rooms: Table): Promise<{ floor: Drawing; names: Sprite[] }> {
  await loadCanvasFont();
  const { sprites, names } = await floorPlanOf(rooms, { shade: () => SHADE, marks: [], busy: [] });
  const onWall = (name: Sprite) => ({ ...name, x: name.x - NAME.left, y: name.y - 0.5, scale: NAME.scale });
  return {
    floor: { bounds: boundsOfRooms(rooms), sprites },
    names: names.length > 1 ? names.map(onWall) : [],
  };
}

function heatArt(count: number, { fill, ink }: (typeof HEAT)[number]): Art {
  const square = [-0.41, -0.41, 0.82, 0.82] as const;
  return {
    key: `heat:${count}:${fill}`,
    width: 1,
    height: 1,
    density: 64,
    paint(ctx) {
      box(ctx, `${fill}e6`, square, 0.14);
      frame(ctx, NIGHT, 0.04, square, 0.14);
      drawText(ctx, ink, String(count), 0.68, 0.72);
    },
  };
}

/** Each square with its number of falls. `most` is the number that has the hottest colour. */
export function heatSprites(falls: readonly Square[], most: number): Sprite[] {
  const counts = countsOf(falls.map(squareKey));
  return Object.entries(keyedBy(falls, squareKey)).map(([key, { x, y }]) => {
    const count = counts.get(key) ?? 0;
    const level = Math.floor(((count - 1) / Math.max(1, most - 1)) * (HEAT.length - 0.5));
    return { art: heatArt(count, HEAT[level] ?? HEAT[0]), x, y };
  });
}
