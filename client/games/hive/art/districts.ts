import { getOwn } from "../../../../shared/util/collections.ts";
import { box, disc, drawText, frame, line, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, INK, SHADE, SHEEN } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import type { Size } from "../../../board/geometry.ts";
import { DISTRICT } from "../layout.ts";
import { type Plot, SIGN_HEIGHT } from "../stage.ts";
import { BACKDROPS } from "./backdrops.ts";
import { GROUND, glow, IRON, RUST, SODIUM } from "./props.ts";

const { width, height } = DISTRICT;
const PLATE = [-width / 2, -height / 2, width, height] as const;
const CORNER = 0.16;
/** The height of a backdrop above its ground. */
const SKY = height / 2 + GROUND;
/** The least shares of a district's height that its backdrop and its floor take. */
const LEAST_SKY = 0.36;
const LEAST_FLOOR = 0.11;

/** Leaves room round a district for its shadow or its glow. */
function plateArt(key: string, paint: Art["paint"]): Art {
  return { key, width: 5, height: 5, density: (devicePixelRatio > 1 ? 1024 : 512) / 5, paint };
}

export function districtArt(name: string): Art {
  return plateArt(`district:${name}`, (ctx) => paintDistrict(ctx, name, DISTRICT, 1));
}

/** The same district in a frame of any shape. A tall frame has a deeper floor. */
export function closeUpArt(name: string, { bounds, zoom }: Plot): Art {
  return {
    key: `close-up:${name}:${bounds.width}:${bounds.height}:${zoom}`,
    width: bounds.width + 1,
    height: bounds.height + 1,
    density: 1024 / (Math.max(bounds.width, bounds.height) + 1),
    transient: true,
    paint(ctx) {
      ctx.scale(zoom, zoom);
      paintDistrict(ctx, name, { width: bounds.width / zoom, height: bounds.height / zoom }, 1 / zoom);
    },
  };
}

/** `trim` scales the frame's weight. */
function paintDistrict(ctx: Context, name: string, size: Size, trim: number): void {
  const [left, top] = [-size.width / 2, -size.height / 2];
  const plate = [left, top, size.width, size.height] as const;
  const signTop = -top - SIGN_HEIGHT;
  const scale = Math.max(size.width / width, (LEAST_SKY * size.height) / SKY);
  const horizon = Math.min(top + SKY * scale, signTop - LEAST_FLOOR * size.height);
  shadowed(ctx, 0.25 * trim, 0.1 * trim, () => box(ctx, IRON, plate, CORNER));
  withSave(ctx, () => {
    ctx.clip();
    withSave(ctx, () => {
      ctx.translate(0, horizon - GROUND * scale);
      ctx.scale(scale, scale);
      paintBackdrop(ctx, name);
    });
    paintDeck(ctx, name, [left, horizon, size.width, signTop - horizon]);
    box(ctx, "#35211a", [left, signTop, size.width, SIGN_HEIGHT]);
    line(ctx, "#8a5230", 0.025, [left, signTop], [-left, signTop]);
  });
  frame(ctx, IRON, 0.11 * trim, plate, CORNER);
  frame(ctx, "#8a5230", 0.05 * trim, plate, CORNER);
  ctx.translate(0, signTop + SIGN_HEIGHT / 2);
  for (const side of [-1, 1]) disc(ctx, "#b07848", side * (left + 0.15), 0, 0.04);
  drawText(ctx, "#f4d9a8", name.toUpperCase(), 0.5, size.width - 0.5);
}

/** It darkens towards the ground, so that figures stand out from it. */
function paintBackdrop(ctx: Context, name: string): void {
  const backdrop = getOwn(BACKDROPS, name);
  const air = ctx.createLinearGradient(0, -height / 2 - 0.5, 0, GROUND);
  air.addColorStop(0, IRON);
  air.addColorStop(1, backdrop?.haze ?? RUST);
  box(ctx, air, PLATE);
  withSave(ctx, () => backdrop?.paint(ctx));
  const dusk = ctx.createLinearGradient(0, -0.5, 0, GROUND);
  dusk.addColorStop(0, "#00000000");
  dusk.addColorStop(1, "#00000060");
  box(ctx, dusk, PLATE);
}

/** Steel plates in perspective, which catch the district's light. */
function paintDeck(ctx: Context, name: string, deck: readonly [number, number, number, number]): void {
  const [left, top, across, depth] = deck;
  const haze = getOwn(BACKDROPS, name)?.haze ?? RUST;
  const sheen = ctx.createLinearGradient(0, top, 0, top + depth);
  sheen.addColorStop(0, `${haze}70`);
  sheen.addColorStop(1, `${haze}10`);
  for (const paint of ["#17110e", sheen]) box(ctx, paint, deck);
  for (let x = left; x <= -left; x += across / 7)
    line(ctx, SHADE, 0.02, [x, top], [x * (1 + depth / 2), top + depth]);
  for (let y = 0.14; y < depth; y = 1.35 * y + 0.16)
    line(ctx, SHADE, 0.02, [left, top + y], [-left, top + y]);
  line(ctx, SHEEN, 0.02, [left, top], [-left, top]);
}

/** Corners round the district that the close-up shows. */
export function viewfinderArt(): Art {
  return plateArt("viewfinder", (ctx) => {
    const [x, y] = [width / 2 + 0.14, height / 2 + 0.14];
    for (const across of [-1, 1]) {
      for (const down of [-1, 1]) {
        const corner = [across * x, down * y] as const;
        line(ctx, INK, 0.12, [across * (x - 0.7), down * y], corner, [across * x, down * (y - 0.7)]);
      }
    }
  });
}

/** An outline that lights a district up. */
export function outlineArt(colour: string): Art {
  return plateArt(`outline:${colour}`, (ctx) => {
    for (const weight of [0.42, 0.3, 0.18]) frame(ctx, `${colour}22`, weight, PLATE, CORNER);
    frame(ctx, colour, 0.07, PLATE, CORNER);
  });
}

/** To be stretched from the middle of one district to the middle of the next. */
export const GANTRY: Art = {
  key: "gantry",
  width: 4,
  height: 1,
  density: 128,
  paint(ctx) {
    shadowed(ctx, 0.12, 0.06, () => box(ctx, "#2b1e18", [-2, -0.3, 4, 0.6]));
    for (let x = -2; x < 2; x += 0.1) box(ctx, "#6b4a34", [x, -0.26, 0.055, 0.52]);
    for (const y of [-0.3, 0.3]) {
      line(ctx, ACCENT, 0.06, [-2, y], [2, y]);
      for (let x = -2; x < 2; x += 0.16) box(ctx, IRON, [x, y - 0.03, 0.08, 0.06]);
    }
    glow(ctx, SODIUM, 0, 0, 0.36);
  },
};

/** The drop in the middle of the ring: one level after another, down to a furnace glow. */
export function shaftArt(size: Size): Art {
  const [across, down] = [size.width / 2 + 1, size.height / 2 + 1];
  return {
    key: `shaft:${across}:${down}`,
    width: 2 * across,
    height: 2 * down,
    density: 384 / across,
    paint(ctx) {
      ctx.scale(across, down);
      for (let level = 0; level < 8; level++) {
        const reach = 0.78 ** level;
        const ledge = [-reach, -reach, 2 * reach, 2 * reach] as const;
        box(ctx, level === 0 ? "#17110f80" : "#c8501410", ledge, reach * 0.5);
        if (level > 0) frame(ctx, SHADE, reach * 0.05, ledge, reach * 0.5);
        for (let light = 0; level > 0 && light < 12; light++) {
          const angle = ((light + level / 2) * Math.PI) / 6;
          disc(ctx, `${SODIUM}50`, Math.cos(angle) * reach, Math.sin(angle) * reach, reach * 0.008);
        }
      }
      ctx.globalAlpha = 0.45;
      glow(ctx, "#ff7a26", 0, 0, 0.7);
    },
  };
}

export function headingArt(text: string): Art {
  return {
    key: `heading:${text}`,
    width: 4,
    height: 1,
    density: 128,
    transient: true,
    paint: (ctx) => shadowed(ctx, 0.12, 0.03, () => drawText(ctx, `${INK}d0`, text.toUpperCase(), 0.7, 3.8)),
  };
}
