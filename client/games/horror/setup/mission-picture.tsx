import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Pack } from "../../../../shared/games/horror/content/pack.ts";
import { findMission } from "../../../../shared/games/horror/packs/catalogue.ts";
import { type Cover, coverOf } from "../../../../shared/games/horror/packs/covers.ts";
import { planOf } from "../../../../shared/games/horror/state/plan.ts";
import { must } from "../../../../shared/util/collections.ts";
import { paintDrawing } from "../../../board/canvas/drawing.ts";
import type { Context, Sprite } from "../../../board/canvas/sprite.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { onVisible } from "../../../ui/hooks.ts";
import { loadProps } from "../art/rooms/props/load.ts";
import { roomSprite } from "../art/rooms/room.ts";
import { wallTop } from "../art/rooms/walls.ts";
import { finishOf } from "../art/rooms/wear.ts";
import { iconOf } from "../art/theme.ts";
import { cellBounds } from "../layout.ts";
import { wallSprites } from "../scene/station.ts";
import "./mission-picture.css";

const CANVAS = { width: 700, height: 280 };
const ROOMS_ACROSS = 2.1;
/** In radians. */
const TILT = -0.09;
/** The columns of the rooms in view, the best lit first. */
const COLUMNS = [0, 1, -1];

async function spritesOf({ rooms }: Cover): Promise<Sprite[]> {
  const pack = { tiles: Object.fromEntries(rooms.entries()) };
  const tiles = COLUMNS.slice(0, rooms.length).map((x, index) => ({
    card: String(index),
    cell: { x, y: 0 },
    turns: 0,
  }));
  await loadProps(pack);
  const top = wallTop(finishOf(must(rooms[0], "room").look), false);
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
export function CoverPicture({ cover }: { readonly cover: Cover }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stop = onVisible(canvas.current, async () => {
      stop();
      const target = canvas.current;
      const sprites = await spritesOf(cover);
      const ctx = target?.getContext("2d");
      if (ctx) paint(ctx, sprites);
    });
    return stop;
  }, [cover]);
  return (
    <span class="mission-picture" aria-hidden="true">
      <canvas key={cover} ref={canvas} {...CANVAS} />
      <Icon svg={iconOf(cover)} />
    </span>
  );
}

/** The mission is one of our own, unless its `pack` is given. */
export function MissionPicture({ mission, pack }: { readonly mission: string; readonly pack?: Pack }) {
  const cover = useMemo(() => {
    const found = findMission(mission, pack);
    return coverOf(found.pack, found.mission);
  }, [mission, pack]);
  return <CoverPicture cover={cover} />;
}
