import { stopsWalk } from "../../../../shared/games/horror/rules/survivors/walking.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { CROSSHAIR, HALO, lineArt } from "../../../board/canvas/markers.ts";
import { BAD } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { lerp, lerpPoint } from "../../../board/geometry.ts";
import { DRAW_BACK, type WindUpFrame } from "../../../board/wind-up.ts";
import { modelSprites, type Viewpoint } from "./models.ts";
import { restingPoses } from "./poses.ts";

type Intent = Horror["intent"];

/** A walk is shown as far as the blow or the door at its end. */
export function isApproach(event: Horror["event"]): boolean {
  return !stopsWalk(event);
}

/** The models while the server rolls: a shooter takes aim, an attacker draws back, and a ring closes on any other. */
export function windUpSprites(
  table: Table,
  { intent, progress }: WindUpFrame<Intent>,
  viewpoint: Viewpoint,
): Sprite[] {
  const poses = restingPoses(table);
  const poseOf = (id: string | undefined) => poses.find(({ model }) => model.id === id);
  const blow = blowOf(intent);
  const [actor, target] = [
    poseOf("model" in intent ? intent.model : table.turn?.model),
    poseOf(blow?.target),
  ];
  if (!actor || !target) {
    const ring = actor && {
      art: HALO,
      x: actor.x,
      y: actor.y,
      scale: lerp(2.4, 1.7, progress),
      alpha: progress,
    };
    return [...(ring ? [ring] : []), ...modelSprites(table, poses, viewpoint)];
  }
  const crosshair = { art: CROSSHAIR, x: target.x, y: target.y, scale: lerp(1.25, 0.9, progress) };
  if (blow?.type === "shoot")
    return [stretched(lineArt(BAD), actor, target), ...modelSprites(table, poses, viewpoint), crosshair];
  const reach = Math.hypot(target.x - actor.x, target.y - actor.y);
  const drawnBack = { ...actor, ...lerpPoint(actor, target, (-DRAW_BACK * progress) / reach) };
  return [...modelSprites(table, poses.with(poses.indexOf(actor), drawnBack), viewpoint), crosshair];
}

function blowOf(intent: Intent) {
  const last = intent.type === "walk" ? intent.end : intent.type === "command" ? intent.action : intent;
  return last?.type === "shoot" || last?.type === "attack" ? last : undefined;
}
