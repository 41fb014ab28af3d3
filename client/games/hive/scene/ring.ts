import { dayName } from "../../../../shared/games/hive/describe.ts";
import { beside, locationsOf } from "../../../../shared/games/hive/state/ring.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { calloutArt } from "../../../board/canvas/markers.ts";
import { GOOD } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { centreOf } from "../../../board/geometry.ts";
import {
  closeUpArt,
  districtArt,
  GANTRY,
  headingArt,
  outlineArt,
  shaftArt,
  viewfinderArt,
} from "../art/districts.ts";
import { CRACKS } from "../art/effects.ts";
import { relicArt } from "../art/tokens.ts";
import type { Layout } from "../layout.ts";
import { type Stage, waitingUnits } from "../stage.ts";
import type { CloseUp } from "./close-up.ts";

/** The room that the longest heading needs. */
const HEADING_WIDTH = 2.7;

/** The districts, and what lies between them. */
export const ringSprites = memo((layout: Layout) =>
  memo((table: Table): Sprite[] => {
    const { ring, quake } = table;
    const locations = locationsOf(ring);
    const middle = (at: number) => layout.centreOf(at);
    return [
      { art: shaftArt(layout.shaft), ...centreOf(layout.shaft) },
      headingSprite(layout, table),
      ...locations.map((at) => stretched(GANTRY, middle(at), middle(beside(ring, at, 1)))),
      ...locations.map((at) => ({ art: districtArt(districtName(table, at)), ...middle(at) })),
      ...locations.filter((at) => quake && at !== quake.safe).map((at) => ({ art: CRACKS, ...middle(at) })),
      ...(quake ? [{ art: outlineArt(GOOD), ...middle(quake.safe) }] : []),
    ];
  }),
);

/** The close-up's district, and corners round the one on the ring that it shows. */
export function closeUpSprites(layout: Layout, { plot }: CloseUp, table: Table): Sprite[] {
  return [
    { art: closeUpArt(districtName(table, plot.at), plot), ...centreOf(plot.bounds) },
    { art: viewfinderArt(), ...layout.centreOf(plot.at) },
  ];
}

/** Relics on the ground, and the quake's safe location. */
export function markerSprites(stage: Stage, table: Table): Sprite[] {
  return [
    ...stage.plots
      .filter(({ at }) => at === table.quake?.safe)
      .map(({ bounds: { x, y }, zoom }) => ({
        art: calloutArt("Safe", GOOD),
        x: x + 0.7 * zoom,
        y,
        scale: 1.3 * zoom,
      })),
    ...stage.relicsOf(table).map(({ relic, x, y, scale }) => ({ art: relicArt(relic), x, y, scale })),
  ];
}

function headingSprite({ shaft }: Layout, table: Table): Sprite {
  const [middle, scale] = [centreOf(shaft), Math.min(1, shaft.width / HEADING_WIDTH)];
  if (waitingUnits(table).length === 0) return { art: headingArt(dayName(table.day)), ...middle, scale };
  const art = headingArt(table.day === 0 ? "To deploy" : "Reserve");
  return { art, x: middle.x, y: shaft.y + 0.7, scale: Math.min(0.7, scale) };
}
