import { dayName } from "../../../../shared/games/hive/describe.ts";
import { beside, locationsOf } from "../../../../shared/games/hive/state/ring.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { calloutArt } from "../../../board/canvas/markers.ts";
import { GOOD } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { centreOf } from "../../../board/geometry.ts";
import { districtArt, GANTRY, headingArt, outlineArt, shaftArt } from "../art/districts.ts";
import { CRACKS } from "../art/effects.ts";
import { relicArt } from "../art/tokens.ts";
import {
  districtBounds,
  districtCentre,
  RELIC_SIZE,
  relicPositions,
  shaftBounds,
  waitingUnits,
} from "../layout.ts";

/** The districts, and what lies between them. */
export const ringSprites = memo((table: Table): Sprite[] => {
  const { ring, quake } = table;
  const locations = locationsOf(ring);
  const middle = (at: number) => districtCentre(ring, at);
  const shaft = shaftBounds(ring);
  return [
    { art: shaftArt(shaft), ...centreOf(shaft) },
    ...headingSprites(table),
    ...locations.map((at) => stretched(GANTRY, middle(at), middle(beside(ring, at, 1)))),
    ...locations.map((at) => ({ art: districtArt(districtName(table, at)), ...middle(at) })),
    ...locations.filter((at) => quake && at !== quake.safe).map((at) => ({ art: CRACKS, ...middle(at) })),
    ...(quake ? [{ art: outlineArt(GOOD), ...middle(quake.safe) }] : []),
  ];
});

/** Relics on the ground, and the quake's safe location. */
export const markerSprites = memo((table: Table): Sprite[] => {
  const safe = table.quake && districtBounds(table.ring, table.quake.safe);
  return [
    ...(safe ? [{ art: calloutArt("Safe", GOOD), x: safe.x + 0.7, y: safe.y, scale: 1.3 }] : []),
    ...locationsOf(table.ring)
      .flatMap((at) => relicPositions(table, at))
      .map(({ relic, x, y }) => ({ art: relicArt(relic), x, y, scale: RELIC_SIZE })),
  ];
});

function headingSprites(table: Table): Sprite[] {
  const shaft = shaftBounds(table.ring);
  const middle = centreOf(shaft);
  if (waitingUnits(table).length === 0) return [{ art: headingArt(dayName(table.day)), ...middle }];
  return [
    { art: headingArt(table.day === 0 ? "To deploy" : "Reserve"), x: middle.x, y: shaft.y + 0.7, scale: 0.7 },
  ];
}
