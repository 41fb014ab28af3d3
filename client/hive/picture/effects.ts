import type { GameEvent } from "../../../shared/hive/events.ts";
import { IMPACT, sinceImpact } from "../../board/blows.ts";
import { burst, lineArt, rising } from "../../board/markers.ts";
import { ACCENT, BAD, GOOD } from "../../board/palette.ts";
import { easeOut, mixPoints, type Point } from "../../board/space.ts";
import { type Sprite, spanning } from "../../board/sprite.ts";
import type { Moment } from "../../board/timeline.ts";
import { outlineArt } from "../art/districts.ts";
import { middleOfDistrict, standsOf } from "../places.ts";
import type { Beat } from "./beats.ts";

/** Tracers, flashes and rising words. */
export function effectSprites(moment: Moment<Beat>): Sprite[] {
  return moment.beat.events.flatMap((event) => effectOf(event, moment));
}

function effectOf(event: GameEvent, { beat: { before, after }, progress }: Moment<Beat>): Sprite[] {
  const on = (id: string | undefined, draw: (at: Point) => Sprite[]) => {
    const stand = standsOf(before).get(id ?? "");
    return stand ? draw(stand) : [];
  };
  const say = (id: string | undefined, text: string, colour: string, share = progress) =>
    on(id, (at) => [{ ...rising(at, text, colour, share), scale: 1.4 }]);

  switch (event.type) {
    case "hit": {
      const since = sinceImpact(progress);
      const tracer = (from: Point, to: Point) => ({
        ...spanning(lineArt(ACCENT), from, mixPoints(from, to, Math.min(1, progress / IMPACT))),
        alpha: 1 - since,
      });
      return [
        ...on(event.unit, (to) => [...on(event.by, (from) => [tracer(from, to)]), burst(to, BAD, since)]),
        ...say(event.unit, standsOf(after).has(event.unit) ? `-${event.hits}` : "Dead", BAD, since),
      ];
    }
    case "restored":
      return say(event.unit, `+${event.hits}`, GOOD);
    case "ordered":
      return event.targets.flatMap((id) => say(id, "+1 action", ACCENT));
    case "promoted":
      return say(event.unit, "Leader", ACCENT);
    case "relicMoved":
      return say(event.to.holder, before.content.relics[event.relic], ACCENT);
    case "quakeAnnounced": {
      const share = easeOut(progress);
      return [
        {
          art: outlineArt(GOOD),
          ...middleOfDistrict(before.ring, event.safe),
          scale: 3 - 2 * share,
          alpha: share,
        },
      ];
    }
    default:
      return [];
  }
}
