import { times } from "../../../../shared/util/collections.ts";
import { burst, lineArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { easeOut, lerpPoint, type Point } from "../../../board/geometry.ts";
import { IMPACT, sinceImpact, swing } from "../../../board/timeline.ts";
import { JAW, SKULL, SLASH, shardArt, WARP, waveArt } from "../art/effects.ts";
import { RUST } from "../art/props.ts";
import type { HitKind } from "./clips.ts";

type HitEffect = (to: Point, from: Point, progress: number) => Sprite[];

/** How each kind of hit looks on its victim, as its clip goes from 0 to 1. */
export const HIT_EFFECTS: Record<HitKind, HitEffect> = {
  cut(to, _, progress) {
    const since = sinceImpact(progress);
    const slash = { art: SLASH, ...to, rotation: 0.7, scale: 1.2 + since, alpha: since > 0 ? 1 - since : 0 };
    return [burst(to, BAD, since), slash];
  },
  shot(to, from, progress) {
    const [flown, since] = [Math.min(1, progress / IMPACT), sinceImpact(progress)];
    const tracer = stretched(lineArt(ACCENT), lerpPoint(from, to, since), lerpPoint(from, to, flown));
    return [burst(from, ACCENT, flown), { ...tracer, alpha: 1 - since }, burst(to, BAD, since)];
  },
  bite(to, _, progress) {
    const [gape, since] = [0.7 * (1 - Math.min(1, progress / IMPACT)), sinceImpact(progress)];
    const jaw = { art: JAW, x: to.x, scale: 1.7, alpha: 1 - since ** 2 };
    return [
      burst(to, BAD, since),
      { ...jaw, y: to.y - 0.1 - gape },
      { ...jaw, y: to.y + 0.1 + gape, rotation: Math.PI },
    ];
  },
  strain: (to, _, progress) => ripples(to, WARP, progress),
  quake: (to, _, progress) => [
    ...times(3, (stone) => ({
      art: shardArt(RUST),
      x: to.x + (stone - 1) * 0.35,
      y: to.y - (1 + 0.4 * (stone % 2)) * (progress < IMPACT ? 1 - swing(progress) : 0),
      rotation: stone + 3 * progress,
      scale: 0.45,
      alpha: 1 - sinceImpact(progress),
    })),
    burst(to, BAD, sinceImpact(progress)),
  ],
};

export function ripples({ x, y }: Point, colour: string, t: number): Sprite[] {
  return [1.2, 2].map((reach) => ({
    art: waveArt(colour),
    x,
    y,
    scale: 1 + reach * easeOut(t),
    alpha: 1 - t,
  }));
}

/** A skull rises from the fallen. */
export function knell({ x, y }: Point, t: number): Sprite {
  return { art: SKULL, x, y: y - 0.2 * t, scale: 0.6 + 0.4 * t, alpha: Math.min(1, 4 * t, 4 * (1 - t)) };
}
