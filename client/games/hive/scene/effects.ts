import { isQuake } from "../../../../shared/games/hive/clips.ts";
import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { floatingText } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { easeOut, type Point } from "../../../board/geometry.ts";
import { type Frame, sinceImpact } from "../../../board/timeline.ts";
import { crestOf } from "../art/crests.ts";
import { outlineArt } from "../art/districts.ts";
import { districtCentre, placementsOf } from "../layout.ts";
import { type Clip, hitKindOf } from "./clips.ts";
import { HIT_EFFECTS, ripples, shattering } from "./hit-effects.ts";

/** In board units. */
const SWAY = 0.14;

/** The whole hive shakes while a quake is announced or strikes. */
export function withScreenShake({ clip, progress }: Frame<Clip>, sprites: Sprite[]): Sprite[] {
  const [first] = clip.events;
  if (first.type !== "quakeAnnounced" && !isQuake(first)) return sprites;
  const sway = SWAY * (1 - progress);
  const [dx, dy] = [sway * Math.sin(progress * 30), sway * Math.sin(progress * 19)];
  return sprites.map((sprite) => ({ ...sprite, x: sprite.x + dx, y: sprite.y + dy }));
}

/** Hits, deaths and floating text. */
export function effectSprites(frame: Frame<Clip>): Sprite[] {
  return frame.clip.events.flatMap((event) => effectOf(event, frame));
}

function effectOf(event: GameEvent, { clip: { before, after }, progress }: Frame<Clip>): Sprite[] {
  const on = (id: string | undefined, draw: (at: Point) => Sprite[]) => {
    const placement = placementsOf(before).get(id ?? "");
    return placement ? draw({ x: placement.x, y: placement.y }) : [];
  };
  const say = (id: string | undefined, text: string, colour: string, t = progress) =>
    on(id, (at) => [{ ...floatingText(at, text, colour, t), scale: 1.4 }]);

  switch (event.type) {
    case "hit": {
      const [since, strike] = [sinceImpact(progress), HIT_EFFECTS[hitKindOf(before, event)]];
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
      const t = easeOut(progress);
      return [
        {
          art: outlineArt(GOOD),
          ...districtCentre(before.ring, event.safe),
          scale: 3 - 2 * t,
          alpha: t,
        },
      ];
    }
    default:
      return [];
  }
}
