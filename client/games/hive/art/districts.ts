import { getOwn } from "../../../../shared/util/collections.ts";
import { box, disc, drawText, frame, line, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, INK, SHADE, SHEEN } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import type { Size } from "../../../board/geometry.ts";
import { DISTRICT, SIGN_HEIGHT } from "../layout.ts";
import { BACKDROPS } from "./backdrops.ts";
import { GROUND, glow, IRON, RUST, SODIUM } from "./props.ts";

const { width, height } = DISTRICT;
const PLATE = [-width / 2, -height / 2, width, height] as const;
const CORNER = 0.16;
const SIGN_TOP = height / 2 - SIGN_HEIGHT;

/** Leaves room round a district for its shadow or its glow. */
function plateArt(key: string, paint: Art["paint"]): Art {
  return { key, width: 5, height: 5, density: (devicePixelRatio > 1 ? 1024 : 512) / 5, paint };
}

export function districtArt(name: string): Art {
  const backdrop = getOwn(BACKDROPS, name);
  return plateArt(`district:${name}`, (ctx) => {
    shadowed(ctx, 0.25, 0.1, () => box(ctx, IRON, PLATE, CORNER));
    withSave(ctx, () => {
      ctx.clip();
      const air = ctx.createLinearGradient(0, -height / 2 - 0.5, 0, GROUND);
      air.addColorStop(0, IRON);
      air.addColorStop(1, backdrop?.haze ?? RUST);
      box(ctx, air, PLATE);
      backdrop?.paint(ctx);
      paintDeck(ctx);
    });
    frame(ctx, IRON, 0.11, PLATE, CORNER);
    frame(ctx, "#8a5230", 0.05, PLATE, CORNER);
    for (const x of [-1, 1]) disc(ctx, "#b07848", x * (width / 2 - 0.17), SIGN_TOP + SIGN_HEIGHT / 2, 0.04);
    ctx.translate(0, SIGN_TOP + SIGN_HEIGHT / 2);
    drawText(ctx, "#f4d9a8", name.toUpperCase(), 0.4, width - 0.6);
  });
}

/** The scene darkens towards its floor, so that tokens stand out from it. */
function paintDeck(ctx: Context): void {
  box(ctx, "#261b16", [-width / 2, GROUND, width, height]);
  line(ctx, SHEEN, 0.02, [-width / 2, GROUND], [width / 2, GROUND]);
  const dusk = ctx.createLinearGradient(0, -0.5, 0, SIGN_TOP);
  dusk.addColorStop(0, "#00000000");
  dusk.addColorStop(1, "#00000080");
  box(ctx, dusk, PLATE);
  box(ctx, "#35211a", [-width / 2, SIGN_TOP, width, SIGN_HEIGHT]);
  line(ctx, "#8a5230", 0.025, [-width / 2, SIGN_TOP], [width / 2, SIGN_TOP]);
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
