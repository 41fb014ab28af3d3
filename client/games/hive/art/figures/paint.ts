import { icon, withSave } from "../../../../board/canvas/draw.ts";
import { NIGHT } from "../../../../board/canvas/palette.ts";
import type { Context } from "../../../../board/canvas/sprite.ts";
import { VENOM, WARP } from "../effects.ts";
import type { Material, Part, Pose } from "./parts.ts";

/** What differs between two figures in one pose. */
export interface Livery {
  readonly colour: string;
  readonly skin: string;
  readonly emblem: string;
}

const COLOURS: Record<Exclude<Material, "cloth" | "lining" | "skin">, string> = {
  leather: "#75492e",
  iron: "#454b58",
  steel: "#b4c0cc",
  brass: "#e0ad48",
  bone: "#ebe2cd",
  flesh: "#a8324e",
  ink: NIGHT,
  lamp: "#ffe9a0",
  warp: WARP,
  venom: VENOM,
};
const GLOWING: readonly Material[] = ["lamp", "warp", "venom"];
const OUTLINE = 1.7;
const SHADOW = "#140c2466";
const HIGHLIGHT = "#fff6e070";

/** Fills a pose's outline, grown by `margin`. Its lights have no body, and are left out. */
export function paintSilhouette(ctx: Context, { parts }: Pose, colour: string, margin: number): void {
  for (const part of parts) if (!GLOWING.includes(part[0])) trace(ctx, part, colour, margin);
}

export function paintPose(ctx: Context, pose: Pose, livery: Livery): void {
  paintSilhouette(ctx, pose, NIGHT, 2 * OUTLINE);
  for (const part of pose.parts) withSave(ctx, () => paintPart(ctx, part, livery));
  if (!pose.emblem) return;
  const [x, y, size] = pose.emblem;
  withSave(ctx, () => {
    ctx.translate(x, y);
    icon(ctx, NIGHT, livery.emblem, size);
  });
}

/** Cel shading, lit from the upper left: a part is painted in shade, and again in light a little way off. */
function paintPart(ctx: Context, part: Part, { colour: cloth, skin }: Livery): void {
  const [material, path, width] = part;
  const colour = { ...COLOURS, cloth, lining: cloth, skin }[material];
  if (GLOWING.includes(material)) {
    ctx.shadowColor = colour;
    ctx.shadowBlur = 7 * ctx.getTransform().d;
  }
  if (material === "ink" || GLOWING.includes(material)) {
    trace(ctx, part, colour);
    return;
  }
  const coat = (offset: number, tint?: string, margin = 0) =>
    withSave(ctx, () => {
      ctx.translate(offset, 0.7 * offset);
      trace(ctx, part, colour, margin);
      if (material === "lining") trace(ctx, part, "#140c2488", margin);
      if (tint) trace(ctx, part, tint, margin);
    });
  trace(ctx, part, NIGHT, OUTLINE);
  coat(0, SHADOW);
  if (width) {
    coat(-0.14 * width, undefined, -0.17 * width);
    return;
  }
  ctx.clip(new Path2D(path));
  coat(-3, HIGHLIGHT);
  ctx.translate(-3, -2.1);
  ctx.clip(new Path2D(path));
  coat(4.4);
}

function trace(ctx: Context, [, path, width]: Part, colour: string, margin = 0): void {
  const shape = new Path2D(path);
  const weight = (width ?? 0) + 2 * margin;
  ctx.fillStyle = ctx.strokeStyle = colour;
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.lineWidth = weight;
  if (!width) ctx.fill(shape);
  if (weight > 0) ctx.stroke(shape);
}
