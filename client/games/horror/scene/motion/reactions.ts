import { isMonster, monsterProfile } from "../../../../../shared/games/horror/state/models.ts";
import type { Sprite } from "../../../../board/canvas/sprite.ts";
import {
  directionOf,
  displaced,
  easeOut,
  keyframed,
  lerp,
  shortestTurn,
  within,
} from "../../../../board/geometry.ts";
import { type Frame, IMPACT, sinceImpact } from "../../../../board/timeline.ts";
import { DRAW_BACK } from "../../../../board/wind-up.ts";
import { edgeCentre } from "../../layout.ts";
import { type Clip, entranceOf, FALLEN, FIRING, HIT_STOP } from "../clips.ts";
import { entering } from "./entrance.ts";
import type { Pose } from "./pose.ts";
import { type Shot, shotOf } from "./shots.ts";
import { type Wound, woundsOf } from "./wounds.ts";

/** In squares. */
const LUNGE = 0.4;
const KNOCK_BACK = { stands: 0.24, falls: 0.34 };
/** In radians: how far a striker twists into its blow, and a body spins as it drops. */
const TWIST = 0.45;
const SPIN = 1.5;

/** A pose, with what its model deals and suffers in the clip. One that stays ends where it began. */
export function reacting(pose: Pose, frame: Frame<Clip>): Pose {
  const { clip, progress } = frame;
  const { id } = pose.model;
  if (entranceOf(clip)?.model.id === id) return entering(pose, frame);
  if (!clip.before.models[id])
    return { ...pose, scale: lerp(1.7, 1, easeOut(progress)), alpha: easeOut(progress) };

  const shot = shotOf(clip);
  const acting = shot?.shooter.id === id ? shooting(pose, shot, progress) : striking(pose, frame);
  const wound = woundsOf(clip).findLast(({ victim }) => victim.id === id);
  if (wound) return suffering(acting, wound, frame);
  const gone = clip.after.models[id] ? 0 : sinceImpact(progress);
  return { ...acting, scale: 1 - 0.3 * gone, alpha: 1 - gone };
}

/** The remains that are new in this clip come down as their model falls. `earlier` are those from before it. */
export function settling(
  remains: readonly Sprite[],
  earlier: readonly Sprite[],
  { progress }: Frame<Clip>,
): Sprite[] {
  const landed = within(progress, lerp(HIT_STOP, FALLEN, 0.4), FALLEN);
  return remains.map((sprite, index) => {
    const { alpha = 1, scale = 1 } = sprite;
    return index < earlier.length
      ? sprite
      : { ...sprite, alpha: alpha * landed, scale: scale * lerp(1.25, 1, landed) };
  });
}

/** The turn from a pose's rotation, where 0 is north, to a direction, where 0 is east. */
function turnTo({ rotation }: Pose, direction: number): number {
  return shortestTurn(direction + Math.PI / 2 - rotation);
}

function shooting(pose: Pose, { direction, style, outcome }: Shot, progress: number): Pose {
  const aim = keyframed(progress, [0, 0], [FIRING, 1], [FALLEN, 1], [1, 0]);
  const kick = keyframed(progress, [0, 0], [FIRING, -0.25], [FIRING + 0.06, 1], [HIT_STOP, 0.8], [FALLEN, 0]);
  const recoil = outcome === "jam" ? 0 : style.recoil * kick;
  return {
    ...pose,
    ...displaced(pose, direction, -recoil),
    rotation: pose.rotation + aim * turnTo(pose, direction),
  };
}

/** It goes on from its wind-up: it draws back, lunges, is held as the blow lands, and recovers. */
function striking(
  pose: Pose,
  {
    clip: {
      events: [first],
      before,
    },
    progress,
  }: Frame<Clip>,
): Pose {
  if (!("model" in first) || first.model !== pose.model.id) return pose;
  const reachesOut = first.type === "fought" || first.type === "lifted";
  const mark =
    first.type === "doorAttacked" ? edgeCentre(first.door) : reachesOut && before.models[first.target];
  if (!mark) return pose;
  const lunge = keyframed(
    progress,
    [0, -DRAW_BACK / LUNGE],
    [IMPACT / 2, -0.55],
    [IMPACT, 1],
    [HIT_STOP, 1],
    [FALLEN, 0],
  );
  const reach = first.type === "doorAttacked" ? LUNGE / 2 : LUNGE;
  return {
    ...pose,
    ...displaced(pose, directionOf(pose, mark), reach * lunge),
    rotation: pose.rotation - TWIST * lunge,
  };
}

/** It is jolted and held as the blow lands, and then thrown back. */
function suffering(pose: Pose, { victim, direction }: Wound, { clip, progress }: Frame<Clip>): Pose {
  const thrown = (distance: number) =>
    direction === undefined ? pose : { ...pose, ...displaced(pose, direction, distance) };
  const jolt = progress < IMPACT ? 0 : 0.3;
  if (clip.after.models[victim.id]) {
    const reel = keyframed(progress, [HIT_STOP, jolt], [HIT_STOP + 0.12, 1], [1, 0]);
    return { ...thrown(KNOCK_BACK.stands * reel), rotation: pose.rotation + 0.35 * reel };
  }
  if (isMonster(victim) && monsterProfile(clip.before, victim.kind).bursts)
    return {
      ...pose,
      scale: lerp(1, 1.45, within(progress, IMPACT, HIT_STOP)),
      alpha: progress < HIT_STOP ? 1 : 0,
    };
  const fall = within(progress, HIT_STOP, FALLEN);
  return {
    ...thrown(KNOCK_BACK.falls * lerp(jolt, 1, easeOut(fall))),
    rotation: pose.rotation + SPIN * fall,
    scale: 1 - 0.2 * fall,
    alpha: 1 - fall ** 3,
  };
}
