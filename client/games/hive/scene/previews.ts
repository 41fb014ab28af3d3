import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { ARROW, CROSSHAIR, calloutArt, lineArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD, INK } from "../../../board/canvas/palette.ts";
import { type Art, type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { lerpPoint, type Point } from "../../../board/geometry.ts";
import { outlineArt } from "../art/districts.ts";
import { targetArt } from "../art/tokens.ts";
import type { Actor, CommandGroup, Verb } from "../controls/commands.ts";
import type { Offer } from "../controls/offer.ts";
import { districtCentre, placementsOf } from "../layout.ts";

/** An art round a unit's token. */
export function around(table: Table, id: string | undefined, art: Art, size: number): Sprite[] {
  const placement = placementsOf(table).get(id ?? "");
  return placement ? [{ art, ...placement, scale: placement.scale * size }] : [];
}

/** Every place and target that a tap can pick, given the verb that is drafted. */
export function reachSprites(
  { table, seat }: Actor,
  groups: readonly CommandGroup[],
  drafted: Verb | undefined,
): Sprite[] {
  return groups.flatMap(({ aim: { verb, at, target } }) => {
    if (at !== undefined) return [{ art: outlineArt(ACCENT), ...districtCentre(table.ring, at) }];
    if (target === undefined) return [];
    const isFoe = verb === "attack" && unitOf(table, target).team !== seat;
    return isFoe || verb === drafted
      ? around(table, target, targetArt(verb === "attack" ? BAD : GOOD), 1.22)
      : [];
  });
}

/** An offer as it would play out: where everyone goes, who is struck, and what that leaves. */
export function offerSprites(table: Table, { events, changes }: Offer): Sprite[] {
  const middle = (at: number) => districtCentre(table.ring, at);
  const positions = new Map<string, Point>(placementsOf(table));
  const steps = events.flatMap((event): Sprite[] => {
    switch (event.type) {
      case "deployed":
        return [{ art: outlineArt(INK), ...middle(event.at) }];
      case "moved": {
        const [from, to] = [middle(event.from), middle(event.to)];
        positions.set(event.unit, lerpPoint(from, to, 0.5));
        const heading = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
        return [
          { art: outlineArt(INK), ...to },
          { art: ARROW, ...lerpPoint(from, to, 0.5), rotation: heading, scale: 2.2 },
        ];
      }
      case "hit": {
        const [from, to] = [positions.get(event.by ?? ""), positions.get(event.unit)];
        if (!from || !to) return [];
        return [stretched(lineArt(BAD), from, to), ...around(table, event.unit, CROSSHAIR, 1.25)];
      }
      default:
        return [];
    }
  });
  const results = changes.flatMap(({ unit, hits }) => {
    const gain = hits - unit.hits;
    const art = gain < 0 ? calloutArt(hits > 0 ? String(gain) : "Dies", BAD) : calloutArt(`+${gain}`, GOOD);
    const placement = placementsOf(table).get(unit.id);
    return placement && gain !== 0
      ? { art, ...placement, y: placement.y - 0.55 * placement.scale, scale: 1.3 * placement.scale }
      : [];
  });
  return [...steps, ...results];
}
