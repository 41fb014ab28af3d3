import { edgeKey, edgeOf, SIDES, squareOf } from "../../../../../shared/games/horror/state/geometry.ts";
import { cellOf, doorAt, tileAt } from "../../../../../shared/games/horror/state/layout.ts";
import { planOf } from "../../../../../shared/games/horror/state/plan.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import type { TimedCue } from "../../../../board/canvas/cues.ts";
import { DUST, puffArt } from "../../../../board/canvas/particles.ts";
import type { Sprite } from "../../../../board/canvas/sprite.ts";
import {
  directionOf,
  easeOut,
  keyframed,
  lerp,
  lerpPoint,
  type Point,
  within,
} from "../../../../board/geometry.ts";
import type { Frame } from "../../../../board/timeline.ts";
import { BLACKOUT, BREACH_HOLE, DARK, shockwaveArt } from "../../art/effects.ts";
import { RUBBLE, SPLINTERS } from "../../art/particles.ts";
import { edgeCentre } from "../../layout.ts";
import { BREACH, type Clip, entranceOf } from "../clips.ts";
import type { Pose } from "./pose.ts";

/** Enough to cover any board from any square of it. */
export const BLACKOUT_SQUARES = 48;

/** The lights fail twice, and then stay off until the breach. At any speed that is within three flashes a second. */
const STUTTER = [
  [0, 0],
  [0.04, 0.8],
  [0.1, 0.8],
  [0.14, 0.15],
  [0.2, 0.15],
  [0.25, 0.92],
  [BREACH, 0.92],
  [BREACH + 0.03, 0],
] as const;
/** It beats on the wall at each failing of the lights. */
const KNOCKS = [0.03, 0.22];

const GLOW = puffArt("#ff3b2a00", "#ff3b2a58", "#d0180c28", "#d0180c00");

interface Opening extends Point {
  readonly isDoor: boolean;
  /** Into the room. It is undefined through the floor. */
  readonly direction: number | undefined;
}

/** What it comes through: a door or a wall of its square, or else the floor. */
const openingOf = memo((clip: Clip): Opening | undefined => {
  const { after } = clip;
  const entrance = entranceOf(clip);
  if (!entrance) return undefined;
  const { model, isRising } = entrance;
  const tile = tileAt(after, cellOf(model));
  const walls = new Set(tile && planOf(after.content, tile).walls.map(edgeKey));
  const door = SIDES.find((side) => doorAt(after, model, side));
  const side = door ?? SIDES.find((each) => walls.has(edgeKey(edgeOf(model, each))));
  if (isRising || !side) return { ...squareOf(model), isDoor: false, direction: undefined };
  const at = edgeCentre(edgeOf(model, side));
  return { ...at, isDoor: door !== undefined, direction: directionOf(at, model) };
});

/** It is unseen until the breach, when it lunges out, rears up and settles. */
export function entering(pose: Pose, { clip, progress }: Frame<Clip>): Pose {
  const t = within(progress, BREACH, 1);
  return {
    ...pose,
    ...lerpPoint(pose, openingOf(clip) ?? pose, keyframed(t, [0, 1.6], [0.1, -0.5], [0.6, -0.3], [1, 0])),
    scale: keyframed(t, [0, 0.7], [0.1, 1.5], [0.6, 1.35], [1, 1]),
    alpha: within(t, 0, 0.04),
  };
}

/** The wall cracks, and then gives. The rules leave it standing, so the hole fades with the clip. */
export function breachSprites({ clip, progress }: Frame<Clip>): Sprite[] {
  const opening = openingOf(clip);
  if (!opening || entranceOf(clip)?.isRising) return [];
  const scale = keyframed(
    progress,
    [0.02, 0],
    [0.05, 0.8],
    [0.21, 0.8],
    [0.24, 1.4],
    [BREACH, 1.4],
    [BREACH + 0.03, 2.8],
  );
  return [{ art: BREACH_HOLE, ...squareOf(opening), scale, alpha: 1 - within(progress, 0.85, 1) }];
}

/** The failing lights, and then a pool of red light with the monster in it. */
export function entranceSprites({ clip, progress }: Frame<Clip>): Sprite[] {
  const entrance = entranceOf(clip);
  if (!entrance) return [];
  const at = squareOf(entrance.model);
  const spotlight = keyframed(progress, [BREACH, 0], [BREACH + 0.03, 1], [0.85, 1], [1, 0]);
  const wave = within(progress, BREACH, 0.75);
  return [
    { art: DARK, ...at, scale: BLACKOUT_SQUARES, alpha: keyframed(progress, ...STUTTER) },
    { art: BLACKOUT, ...at, scale: BLACKOUT_SQUARES, alpha: spotlight },
    { art: GLOW, ...at, scale: 5.5, alpha: spotlight, additive: true },
    {
      art: shockwaveArt("#d8d0c0"),
      ...at,
      scale: lerp(1, 8, easeOut(wave)),
      alpha: wave > 0 ? 0.35 * (1 - wave) : 0,
    },
  ];
}

export function entranceCues(clip: Clip): TimedCue[] {
  const opening = openingOf(clip);
  if (!opening) return [];
  const from = { kind: "burst", ...squareOf(opening), direction: opening.direction } as const;
  const debris = entranceOf(clip)?.isRising
    ? []
    : [{ ...from, particles: opening.isDoor ? SPLINTERS : RUBBLE, count: 20, force: 1.7, when: BREACH }];
  return [
    ...KNOCKS.flatMap((when): TimedCue[] => [
      { kind: "shake", reach: 0.04, duration: 120, when },
      { ...from, particles: DUST, count: 2, force: 0.6, when },
    ]),
    { kind: "shake", reach: 0.16, duration: 320, when: BREACH },
    { ...from, particles: DUST, count: 14, force: 2.8, when: BREACH },
    ...debris,
  ];
}
