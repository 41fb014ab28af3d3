import { useEffect, useRef } from "preact/hooks";
import type { Mission } from "../../../../shared/games/horror/content/mission.ts";
import { MISSIONS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { cardOf, planOf } from "../../../../shared/games/horror/state/plan.ts";
import { keyedBy, must } from "../../../../shared/util/collections.ts";
import { paintDrawing } from "../../../board/canvas/drawing.ts";
import type { Context, Sprite } from "../../../board/canvas/sprite.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { onVisible } from "../../../ui/hooks.ts";
import { loadProps } from "../art/props/load.ts";
import { roomSprite } from "../art/room.ts";
import { iconOf } from "../art/theme.ts";
import { wallTop } from "../art/walls.ts";
import { finishOf } from "../art/wear.ts";
import { cellBounds } from "../layout.ts";
import { wallSprites } from "../scene/station.ts";
import "./mission-picture.css";

const CANVAS = { width: 700, height: 280 };
const ROOMS_ACROSS = 2.1;
/** In radians. */
const TILT = -0.09;
/** The columns of the rooms in view, the best lit first. */
const COLUMNS = [0, 1, -1];

function namedRoomsOf({ map: { layout, pack } }: Mission): string[] {
  return [...(pack?.landmarks.map(({ tile }) => tile) ?? []), ...layout.map(({ card }) => card)].reverse();
}

/** Those that the fewest other missions name come first, so that two missions of one place look different. */
function roomsOf(mission: Mission): string[] {
  const named = Object.values(MISSIONS).flatMap((each) => namedRoomsOf(each.mission));
  const uses = (card: string) => named.filter((each) => each === card).length;
  const own = namedRoomsOf(mission).sort((a, b) => uses(a) - uses(b));
  return [...new Set([...own, ...(mission.map.pack?.tiles ?? [])])];
}

async function spritesOf(id: string): Promise<Sprite[]> {
  const { pack, mission } = must(MISSIONS[id], `mission ${id}`);
  const rooms = roomsOf(mission);
  const tiles = COLUMNS.flatMap((x, index) => {
    const card = rooms[index];
    return card ? { card, cell: { x, y: 0 }, turns: 0 } : [];
  });
  const cards = tiles.map(({ card }) => cardOf(pack, card));
  await loadProps({ tiles: keyedBy(cards, ({ name }) => name) });
  const top = wallTop(finishOf(must(cards[0], `room of ${id}`).look), false);
  const plans = tiles.map((tile) => planOf(pack, tile));
  const [walls, doors] = [plans.flatMap((plan) => plan.walls), plans.flatMap((plan) => plan.doors)];
  return [...tiles.map((tile) => roomSprite(pack, tile)), ...wallSprites(walls, doors, top)];
}

function paint(ctx: Context, sprites: readonly Sprite[]): void {
  const side = CANVAS.width / ROOMS_ACROSS;
  ctx.setTransform(1, 0, 0, 1, 0.6 * CANVAS.width, CANVAS.height / 2);
  ctx.rotate(TILT);
  const bounds = cellBounds({ x: 0, y: 0 });
  paintDrawing(ctx, { bounds, sprites }, { x: -side / 2, y: -side / 2, width: side, height: side });
}

/** A mission's own rooms by torchlight, with its icon. It fills its parent, and is painted when first in view. */
export function MissionPicture({ mission }: { readonly mission: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stop = onVisible(canvas.current, async () => {
      stop();
      const target = canvas.current;
      const sprites = await spritesOf(mission);
      const ctx = target?.getContext("2d");
      if (ctx) paint(ctx, sprites);
    });
    return stop;
  }, [mission]);
  return (
    <span class="mission-picture" aria-hidden="true">
      <canvas key={mission} ref={canvas} {...CANVAS} />
      <Icon svg={iconOf(must(MISSIONS[mission], `mission ${mission}`).mission)} />
    </span>
  );
}
