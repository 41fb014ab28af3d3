import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { kindIn } from "../../../../shared/games/horror/state/ids.ts";
import { modelOf, monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import { must } from "../../../../shared/util/collections.ts";
import { burst, floatingText } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD, INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { easeOut, keyframed, lerp, lerpPoint, type Point, within } from "../../../board/geometry.ts";
import type { Frame } from "../../../board/timeline.ts";
import { BLACKOUT, shockwaveArt } from "../art/effects.ts";
import { dotArt } from "../art/markers.ts";
import { type Clip, HIT_STOP, LANDING } from "./clips.ts";
import { blowSprites } from "./motion/blows.ts";
import { calloutsOf } from "./motion/callouts.ts";
import { BLACKOUT_SQUARES, entranceSprites } from "./motion/entrance.ts";
import { shotSprites } from "./motion/shots.ts";

/** What a clip draws over the models. */
export function effectSprites(frame: Frame<Clip>): Sprite[] {
  const { clip, progress } = frame;
  return [
    ...entranceSprites(frame),
    ...shotSprites(frame),
    ...blowSprites(frame),
    ...clip.events.flatMap((event) => effectOf(event, frame)),
    ...calloutsOf(clip).map(({ at, text, colour, from }) =>
      floatingText(at, text, colour, within(progress, from, 1)),
    ),
  ];
}

/** Rings that spread from a point, out to `size` squares across. */
function waves({ x, y }: Point, colour: string, size: number, progress: number): Sprite[] {
  return [0, 0.2, 0.4].map((delay) => {
    const t = within(progress, delay, delay + 0.6);
    return { art: shockwaveArt(colour), x, y, scale: lerp(1, size, easeOut(t)), alpha: t > 0 ? 1 - t : 0 };
  });
}

/** Teammates may be acting meanwhile, so the rest of the board only dims. The HUD names what was there. */
function revealSprites(at: Point, isHarmless: boolean, progress: number): Sprite[] {
  if (isHarmless) return waves(at, INK, 2, progress);
  const alpha = keyframed(progress, [0, 0], [0.17, 0.55], [0.83, 0.55], [1, 0]);
  return [{ art: BLACKOUT, ...at, scale: BLACKOUT_SQUARES, alpha }, ...waves(at, BAD, 4, progress)];
}

function effectOf(event: GameEvent, { clip: { before }, progress }: Frame<Clip>): Sprite[] {
  switch (event.type) {
    case "stalkerHeard":
      return waves(event.lurker, monsterProfile(before, event.lurker.kind).look.colour, 8, progress);
    case "screamed":
      return waves(modelOf(before, event.model), BAD, 6, progress);
    case "shapeRevealed": {
      const { monsters } = must(before.content.shapes[event.card], `Shape card ${event.card}`);
      return revealSprites(event.at, monsters.length === 0, progress);
    }
    case "marked":
    case "markMoved":
      return waves("at" in event ? event.at : event.to, BAD, 2, progress);
    case "sitePlaced":
    case "survivorJoined":
      return waves(event.at, GOOD, 2.5, progress);
    case "cachePlaced":
      return waves(event.mark, ACCENT, 2.5, progress);
    case "burst": {
      const { colour } = monsterProfile(before, kindIn(event.model)).look;
      return waves(event.at, colour, 3.4, within(progress, HIT_STOP, 1)).slice(0, 1);
    }
    case "landed": {
      const { thrown } = event;
      const colour = thrown.radius === undefined ? INK : BAD;
      if (progress >= LANDING) return waves(thrown, colour, 3, within(progress, LANDING, 1));
      const flown = progress / LANDING;
      const at = lerpPoint(modelOf(before, event.model), thrown, flown);
      return [{ art: dotArt(colour), ...at, scale: 2 + 2 * Math.sin(Math.PI * flown) }];
    }
    case "worked":
      return [burst(event.at, GOOD, progress)];
    default:
      return [];
  }
}
