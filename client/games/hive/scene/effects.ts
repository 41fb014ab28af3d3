import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { rising } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { easeOut, type Point } from "../../../board/geometry.ts";
import { type Moment, sinceImpact } from "../../../board/timeline.ts";
import { crestOf } from "../art/crests.ts";
import { outlineArt } from "../art/districts.ts";
import { districtCentre, placementsOf } from "../layout.ts";
import { type Beat, blowOf, isQuake } from "./clips.ts";
import { ripples, STRIKES, shattering } from "./hit-effects.ts";

/** In board units. */
const SWAY = 0.14;

/** The whole hive shakes while a quake is announced or strikes. */
export function shaken({ beat, progress }: Moment<Beat>, sprites: Sprite[]): Sprite[] {
  const [first] = beat.events;
  if (first.type !== "quakeAnnounced" && !isQuake(first)) return sprites;
  const sway = SWAY * (1 - progress);
  const [across, down] = [sway * Math.sin(progress * 30), sway * Math.sin(progress * 19)];
  return sprites.map((sprite) => ({ ...sprite, x: sprite.x + across, y: sprite.y + down }));
}

/** Blows, deaths and rising words. */
export function effectSprites(moment: Moment<Beat>): Sprite[] {
  return moment.beat.events.flatMap((event) => effectOf(event, moment));
}

function effectOf(event: GameEvent, { beat: { before, after }, progress }: Moment<Beat>): Sprite[] {
  const on = (id: string | undefined, draw: (at: Point) => Sprite[]) => {
    const stand = placementsOf(before).get(id ?? "");
    return stand ? draw({ x: stand.x, y: stand.y }) : [];
  };
  const say = (id: string | undefined, text: string, colour: string, share = progress) =>
    on(id, (at) => [{ ...rising(at, text, colour, share), scale: 1.4 }]);

  switch (event.type) {
    case "hit": {
      const [since, strike] = [sinceImpact(progress), STRIKES[blowOf(before, event)]];
      const isFatal = !placementsOf(after).has(event.unit);
      const { face } = crestOf(before, unitOf(before, event.unit).team);
      return [
        ...on(event.unit, (to) => strike(to, placementsOf(before).get(event.by ?? "") ?? to, progress)),
        ...(isFatal ? on(event.unit, (at) => shattering(at, face, since)) : []),
        ...say(event.unit, isFatal ? "Dead" : `-${event.hits}`, BAD, since),
      ];
    }
    case "restored":
      return [
        ...on(event.unit, (at) => ripples(at, GOOD, progress)),
        ...say(event.unit, `+${event.hits}`, GOOD),
      ];
    case "ordered":
      return [
        ...on(event.unit, (at) => ripples(at, ACCENT, progress)),
        ...event.targets.flatMap((id) => say(id, "+1 action", ACCENT)),
      ];
    case "promoted":
      return say(event.unit, "Leader", ACCENT);
    case "relicMoved":
      return say(event.to.holder, before.content.relics[event.relic], ACCENT);
    case "quakeAnnounced": {
      const share = easeOut(progress);
      return [
        {
          art: outlineArt(GOOD),
          ...districtCentre(before.ring, event.safe),
          scale: 3 - 2 * share,
          alpha: share,
        },
      ];
    }
    default:
      return [];
  }
}
