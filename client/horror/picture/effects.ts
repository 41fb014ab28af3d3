import type { GameEvent } from "../../../shared/horror/events.ts";
import { squaresBeside } from "../../../shared/horror/geometry.ts";
import { IMPACT, sinceImpact } from "../../board/blows.ts";
import { burst, lineArt, rising } from "../../board/markers.ts";
import { ACCENT, BAD, GOOD, INK } from "../../board/palette.ts";
import { mixPoints, type Point } from "../../board/space.ts";
import { type Sprite, spanning } from "../../board/sprite.ts";
import type { Moment } from "../../board/timeline.ts";
import type { Beat } from "./beats.ts";

const UNJAM_CALLOUTS = {
  cleared: ["Cleared", GOOD],
  stuck: ["Still jammed", INK],
  broken: ["Broken", BAD],
} as const;

/** Tracers, flashes and rising words. */
export function effectSprites(moment: Moment<Beat>): Sprite[] {
  return moment.beat.events.flatMap((event) => effectOf(event, moment));
}

function effectOf(event: GameEvent, { beat: { before, after }, progress }: Moment<Beat>): Sprite[] {
  const actor = "model" in event ? before.models[event.model] : undefined;
  const target = "target" in event ? before.models[event.target] : undefined;
  if (!actor) return [];

  const since = sinceImpact(progress);
  const callout = (at: Point, text: string, colour: string) => rising(at, text, colour, since);

  switch (event.type) {
    case "shot": {
      if (event.outcome === "jam" || !target) return [callout(actor, "Jammed", BAD)];
      const tracer = spanning(
        lineArt(ACCENT),
        actor,
        mixPoints(actor, target, Math.min(1, progress / IMPACT)),
      );
      const muzzle = mixPoints(actor, target, 0.5 / Math.hypot(target.x - actor.x, target.y - actor.y));
      return [
        { ...tracer, alpha: 1 - since },
        burst(muzzle, ACCENT, Math.min(1, progress * 2)),
        ...(event.snapFire ? [callout(actor, "Snap Fire", ACCENT)] : []),
        ...(event.outcome === "miss" ? [callout(target, "Miss", INK)] : []),
      ];
    }
    case "fought":
      return target && event.attack.total === event.defence.total ? [callout(target, "Tie", INK)] : [];
    case "wounded":
      return [burst(actor, BAD, since), callout(actor, actor.id in after.models ? "Wounded" : "Killed", BAD)];
    case "doorAttacked":
      return [burst(mixPoints(...squaresBeside(event.door), 0.5), event.forced ? BAD : INK, progress)];
    case "unjamTried": {
      const [text, colour] = UNJAM_CALLOUTS[event.outcome];
      return [callout(actor, text, colour)];
    }
    case "searched":
      return [callout(actor, before.content.items[event.kind].name, ACCENT)];
    case "used":
      return [callout(actor, event.healed > 0 ? "Healed" : `+${event.gainedAp} AP`, GOOD)];
    case "escaped":
      return [callout(actor, "Escaped", GOOD)];
    case "abandoned":
      return [callout(actor, "Abandoned", BAD)];
    default:
      return [];
  }
}
