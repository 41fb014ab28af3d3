import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { inflate, type Rect } from "../../../board/geometry.ts";
import { DISTRICT, type Layout } from "../layout.ts";
import { type Plot, Stage, tokenBounds, waitingUnits } from "../stage.ts";

/** A smaller close-up would add nothing to the ring. */
const LEAST_ZOOM = 1.5;
/** The painting would lose too much of its top in a wider frame. */
const WIDEST = 1.85;

/** A large ring has small districts and a wide shaft, so one district is shown again there, with room for a crowd. */
export class CloseUp extends Stage {
  readonly plot: Plot;

  constructor(at: number, bounds: Rect) {
    const plot = { at, bounds, zoom: 1.8, largestToken: 2.9 };
    super([plot]);
    this.plot = plot;
  }
}

/** Undefined where the shaft, or what the Reserve leaves of it, is too small. */
export function closeUpOf(layout: Layout, table: Table, at: number): CloseUp | undefined {
  const { shaft } = layout;
  const waiting = waitingUnits(table).flatMap(({ id }) => layout.placementsOf(table).get(id) ?? []);
  const top = Math.max(shaft.y, ...waiting.map(tokenBounds).map(({ y, height }) => y + height));
  const room = inflate({ ...shaft, y: top, height: shaft.y + shaft.height - top }, -0.12);
  if (Math.min(room.width / DISTRICT.width, room.height / DISTRICT.height) < LEAST_ZOOM) return undefined;
  const width = Math.min(room.width, WIDEST * room.height);
  return new CloseUp(at, { ...room, x: room.x + (room.width - width) / 2, width });
}
