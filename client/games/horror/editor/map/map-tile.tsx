import { useMemo } from "preact/hooks";
import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import { type Edge, edgeKey, SIDES, type Side } from "../../../../../shared/games/horror/state/geometry.ts";
import { doorwayOf, type Layout } from "../../../../../shared/games/horror/state/layout.ts";
import { planOf } from "../../../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../../../shared/games/horror/state/table.ts";
import { DrawingCanvas } from "../../../../board/canvas/drawing-canvas.tsx";
import { propLibrary } from "../../art/rooms/props/load.ts";
import { ORIGIN } from "../tiles/places.ts";
import { tileDrawing } from "../tiles/tile-drawing.ts";
import { type DoorFate, fateOf } from "./layout-edits.ts";

/** Each has a sign of its own, so that none is known by colour alone. */
export const FATES: Readonly<Record<DoorFate, { readonly sign: string; readonly name: string }>> = {
  joined: { sign: "✓", name: "Doors join" },
  walledUp: { sign: "×", name: "Walled up" },
  unexplored: { sign: "?", name: "A tile is drawn" },
  wayOut: { sign: "Exit", name: "Way out" },
};

const SIDE_NAMES: Readonly<Record<Side, string>> = { N: "North", E: "East", S: "South", W: "West" };

interface SideDoor {
  readonly side: Side;
  readonly fate: DoorFate;
}

export function doorsOf(layout: Layout, tile: Tile, hasTilesToDraw: boolean): SideDoor[] {
  if (!layout.tiles.includes(tile)) return [];
  const printed = planOf(layout.content, tile).doors.map(edgeKey);
  return SIDES.filter((side) => printed.includes(edgeKey(doorwayOf(tile.cell, side)))).map((side) => ({
    side,
    fate: fateOf(layout, doorwayOf(tile.cell, side), hasTilesToDraw),
  }));
}

export function describeDoors(doors: readonly SideDoor[]): string {
  return doors.map(({ side, fate }) => `${SIDE_NAMES[side]}: ${FATES[fate].name}.`).join(" ");
}

export function describeCell({ x, y }: Cell): string {
  return `column ${x}, row ${y}`;
}

export function DoorSign({ fate, side }: { readonly fate: DoorFate; readonly side?: Side }) {
  return (
    <span class="door-sign" data-fate={fate} data-side={side} aria-hidden="true">
      {FATES[fate].sign}
    </span>
  );
}

interface TilePictureProps {
  readonly card: TileCard;
  readonly turns: number;
  readonly doors: readonly SideDoor[];
}

/** Each tile has a canvas of its own, so that an edit repaints only those that it changes. */
export function TilePicture({ card, turns, doors }: TilePictureProps) {
  const walledUp = doors
    .filter(({ fate }) => fate === "walledUp")
    .map(({ side }) => edgeKey(doorwayOf(ORIGIN, side)));
  const drawing = useMemo(
    () => tileDrawing(card, turns, (door: Edge) => walledUp.includes(edgeKey(door))),
    [card, turns, walledUp.join(" "), propLibrary.value],
  );
  return (
    <>
      <DrawingCanvas drawing={drawing} />
      {doors.map((door) => (
        <DoorSign key={door.side} {...door} />
      ))}
    </>
  );
}
