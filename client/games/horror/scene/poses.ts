import {
  FACINGS,
  type Facing,
  type Square,
  sameSquare,
} from "../../../../shared/games/horror/state/geometry.ts";
import { survivorsOf } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { times } from "../../../../shared/util/collections.ts";
import { easeOut, lerpPoint, type Point, shortestTurn } from "../../../board/geometry.ts";
import type { Frame } from "../../../board/timeline.ts";
import { IMPACT } from "../../../board/timeline.ts";
import type { Clip } from "./clips.ts";
import type { Pose } from "./motion/pose.ts";
import { reacting } from "./motion/reactions.ts";

type Keyframe = Square & { readonly facing: Facing };

const SIDESTEP = 0.25;

export function angleOf(facing: Facing): number {
  return (FACINGS.indexOf(facing) * Math.PI) / 4;
}

export function restingPoses(table: Table): Pose[] {
  return Object.values(table.models).map((model) => {
    return { model, x: model.x, y: model.y, rotation: angleOf(model.facing), scale: 1, alpha: 1 };
  });
}

/** Each model of a clip, as it begins and as it is last seen, with the way that it goes. */
const tracksOf = memo((clip: Clip) =>
  Object.values({ ...clip.before.models, ...clip.after.models }).map((last) => {
    const first = clip.before.models[last.id];
    return { first, last, keyframes: keyframesOf(first ?? last, clip) };
  }),
);

export const movingPoses = memo((frame: Frame<Clip>): readonly Pose[] => {
  const { clip, progress } = frame;
  return tracksOf(clip).map(({ first, last, keyframes }) => {
    const stance = along(keyframes, progress);
    const aside = sidestep(last, clip, progress);
    const pose = {
      ...stance,
      model: first && progress < IMPACT ? first : last,
      x: stance.x + aside.x,
      y: stance.y + aside.y,
      scale: 1,
      alpha: 1,
    };
    return reacting(pose, frame);
  });
});

/** The table at each step of the survivors' walks in a clip, from its first to its last. */
export const stagesOf = memo((clip: Clip): Table[] => {
  const { before, after } = clip;
  const walks = survivorsOf(before).map((model) => ({ model, keyframes: keyframesOf(model, clip) }));
  const steps = Math.max(1, ...walks.map(({ keyframes }) => keyframes.length - 1));
  const between = times(steps - 1, (index) => {
    const moved = walks.map(({ model, keyframes }) => {
      const keyframe = keyframes[Math.round(((index + 1) / steps) * (keyframes.length - 1))];
      return [model.id, { ...model, ...keyframe }];
    });
    return { ...before, models: { ...before.models, ...Object.fromEntries(moved) } };
  });
  return [before, ...between, after];
});

function keyframesOf(model: Model, { events, after }: Clip): [Keyframe, ...Keyframe[]] {
  const steps = events.flatMap((event) =>
    event.type === "stepped" && event.model === model.id ? [{ ...event.to, facing: event.facing }] : [],
  );
  const end = after.models[model.id] ?? steps.at(-1) ?? model;
  // A walk may end in a turn.
  return steps.at(-1)?.facing === end.facing ? [model, ...steps] : [model, ...steps, end];
}

function along(
  keyframes: readonly [Keyframe, ...Keyframe[]],
  progress: number,
): Pick<Pose, "x" | "y" | "rotation" | "stride"> {
  const travelled = progress * (keyframes.length - 1);
  const from = keyframes[Math.floor(travelled)] ?? keyframes[0];
  const to = keyframes[Math.ceil(travelled)] ?? from;
  const t = travelled % 1;
  const turn = shortestTurn(angleOf(to.facing) - angleOf(from.facing));
  const stride = sameSquare(from, to) ? 0 : (-1) ** Math.floor(travelled);
  return { ...lerpPoint(from, to, t), rotation: angleOf(from.facing) + turn * easeOut(t), stride };
}

/** Two who change places each keep to their own right. */
function sidestep({ id }: Model, { events: [first], before, after }: Clip, progress: number): Point {
  const [from, to] = [before.models[id], after.models[id]];
  if (first?.type !== "swapped" || !from || !to) return { x: 0, y: 0 };
  const aside = SIDESTEP * (1 - Math.abs(2 * progress - 1));
  return { x: (from.y - to.y) * aside, y: (to.x - from.x) * aside };
}
