import { FACINGS, type Facing, type Square } from "../../../../shared/games/horror/state/geometry.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { easeOut, lerp, lerpPoint, type Point } from "../../../board/geometry.ts";
import type { Moment } from "../../../board/timeline.ts";
import { IMPACT, sinceImpact, swing } from "../../../board/timeline.ts";
import type { Beat } from "./clips.ts";

/** Where and how a model is drawn, which during a beat is not where the rules have it. */
export interface Pose extends Point {
  readonly model: Model;
  readonly rotation: number;
  readonly scale: number;
  readonly alpha: number;
}

type Stance = Square & { readonly facing: Facing };

const LUNGE = 0.4;

export function angleOf(facing: Facing): number {
  return (FACINGS.indexOf(facing) * Math.PI) / 4;
}

export function restingPoses(table: Table): Pose[] {
  return Object.values(table.models).map((model) => {
    return { model, x: model.x, y: model.y, rotation: angleOf(model.facing), scale: 1, alpha: 1 };
  });
}

export function movingPoses({ beat, progress }: Moment<Beat>): Pose[] {
  return Object.values({ ...beat.before.models, ...beat.after.models }).map((last) => {
    const first = beat.before.models[last.id];
    const arriving = first ? 1 : easeOut(progress);
    const leaving = last.id in beat.after.models ? 0 : sinceImpact(progress);
    const stance = along(stancesOf(first ?? last, beat), progress);
    return {
      model: first && progress < IMPACT ? first : last,
      ...stance,
      ...lerpPoint(stance, victimOf(last, beat) ?? stance, LUNGE * swing(progress)),
      scale: lerp(1.7, 1, arriving) - 0.3 * leaving,
      alpha: arriving * (1 - leaving),
    };
  });
}

function stancesOf(model: Model, { events, after }: Beat): [Stance, ...Stance[]] {
  const steps = events.flatMap((event) =>
    event.type === "stepped" && event.model === model.id ? [{ ...event.to, facing: event.facing }] : [],
  );
  return [model, ...(steps.length > 0 ? steps : [after.models[model.id] ?? model])];
}

function along(stances: readonly [Stance, ...Stance[]], progress: number): Point & { rotation: number } {
  const travelled = progress * (stances.length - 1);
  const from = stances[Math.floor(travelled)] ?? stances[0];
  const to = stances[Math.ceil(travelled)] ?? from;
  const share = travelled % 1;
  const turn = angleOf(to.facing) - angleOf(from.facing);
  const shortestTurn = Math.atan2(Math.sin(turn), Math.cos(turn));
  return { ...lerpPoint(from, to, share), rotation: angleOf(from.facing) + shortestTurn * easeOut(share) };
}

function victimOf(model: Model, { events: [first], before }: Beat): Model | undefined {
  return first?.type === "fought" && first.model === model.id ? before.models[first.target] : undefined;
}
