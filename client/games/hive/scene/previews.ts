import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { ARROW, CROSSHAIR, calloutArt, lineArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD, INK } from "../../../board/canvas/palette.ts";
import { type Art, type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { directionOf, lerpPoint, type Point } from "../../../board/geometry.ts";
import { outlineArt } from "../art/districts.ts";
import { pinArt, TARGET } from "../art/marks.ts";
import type { Actor, CommandGroup, Verb } from "../controls/commands.ts";
import type { Offer } from "../controls/offer.ts";
import type { Layout } from "../layout.ts";
import type { Placements } from "../stage.ts";

/** An art on a unit's token. `shift` is in the token's scale. */
export function around(
  placements: Placements,
  id: string | undefined,
  art: Art,
  size: number,
  shift: Point = { x: 0, y: 0 },
): Sprite[] {
  const placement = placements.get(id ?? "");
  if (!placement) return [];
  const { x, y, scale } = placement;
  return [{ art, x: x + shift.x * scale, y: y + shift.y * scale, scale: scale * size }];
}

export const OVERHEAD: Point = { x: 0, y: -0.78 };
export const SHOULDER: Point = { x: 0.47, y: -0.58 };

/** Every district that a tap can pick. */
export function destinationSprites(layout: Layout, groups: readonly CommandGroup[]): Sprite[] {
  return groups.flatMap(({ aim: { at } }) =>
    at === undefined ? [] : { art: outlineArt(ACCENT), ...layout.centreOf(at) },
  );
}

/** The enemies that the actor can Attack. */
function foesOf({ table, seat }: Actor, groups: readonly CommandGroup[]): string[] {
  return groups.flatMap(({ aim: { verb, target } }) =>
    verb === "attack" && target !== undefined && unitOf(table, target).team !== seat ? target : [],
  );
}

/** A ring by each enemy that can be Attacked or, while another verb is drafted, a pin over each unit that it can pick. */
export function targetSprites(
  placements: Placements,
  actor: Actor,
  groups: readonly CommandGroup[],
  drafted: Verb | undefined,
): Sprite[] {
  const pinned = groups.filter(({ aim: { verb } }) => verb === drafted && verb !== "attack");
  const pins = pinned.flatMap(({ aim }) => around(placements, aim.target, pinArt(aim.verb), 0.56, OVERHEAD));
  return pins.length > 0
    ? pins
    : foesOf(actor, groups).flatMap((id) => around(placements, id, TARGET, 0.44, SHOULDER));
}

/** Where an offer takes everyone, and the line of each blow. */
export function routeSprites(layout: Layout, table: Table, { events }: Offer): Sprite[] {
  const positions = new Map<string, Point>(layout.placementsOf(table));
  return events.flatMap((event): Sprite[] => {
    switch (event.type) {
      case "deployed":
        return [{ art: outlineArt(INK), ...layout.centreOf(event.at) }];
      case "moved": {
        const [from, to] = [layout.centreOf(event.from), layout.centreOf(event.to)];
        positions.set(event.unit, lerpPoint(from, to, 0.5));
        const heading = directionOf(from, to) + Math.PI / 2;
        return [
          { art: outlineArt(INK), ...to },
          { art: ARROW, ...lerpPoint(from, to, 0.5), rotation: heading, scale: 2.2 },
        ];
      }
      case "hit": {
        const [from, to] = [positions.get(event.by ?? ""), positions.get(event.unit)];
        return from && to ? [stretched(lineArt(ACCENT), from, to)] : [];
      }
      default:
        return [];
    }
  });
}

/** Who an offer strikes, and what that leaves. A teammate gets a pin, and never a target's ring. */
export function outcomeSprites(
  placements: Placements,
  { seat, unit: own }: Actor,
  { changes }: Offer,
): Sprite[] {
  return changes.flatMap(({ unit, hits }) => {
    const gain = hits - unit.hits;
    if (gain === 0) return [];
    const result =
      gain < 0 ? calloutArt(hits > 0 ? String(gain) : "Dies", BAD) : calloutArt(`+${gain}`, GOOD);
    const mark =
      unit.team === seat
        ? around(placements, unit.id, pinArt("attack"), 0.56, OVERHEAD)
        : around(placements, unit.id, CROSSHAIR, 1.25, { x: 0, y: -0.1 });
    return [...(gain < 0 && unit.id !== own?.id ? mark : []), ...around(placements, unit.id, result, 1.2)];
  });
}
