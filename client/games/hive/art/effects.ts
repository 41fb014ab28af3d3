import skull from "~icons/game-icons/broken-skull";
import { fadingDisc, icon, line, polygon, ring, shadowed, withSave } from "../../../board/canvas/draw.ts";
import { ACCENT, BAD, INK, NIGHT } from "../../../board/canvas/palette.ts";
import type { Art } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { DISTRICT } from "../layout.ts";

export const VENOM = "#b4f03c";
export const WARP = "#c9a2ff";

export const SLASH = squareArt("slash", (ctx) => {
  for (const across of [-0.16, 0, 0.16]) {
    const reach = 0.46 - Math.abs(across) * 0.7;
    polygon(ctx, BAD, [across, -reach], [across + 0.06, 0], [across, reach], [across - 0.04, 0]);
    polygon(ctx, INK, [across, -reach], [across + 0.025, 0], [across, reach], [across - 0.015, 0]);
  }
});

/** The upper one. Turned over, it is the lower. */
export const JAW = squareArt("jaw", (ctx) => {
  shadowed(ctx, 0.04, 0, () => {
    for (const [place, length] of [0.3, 0.17, 0.14, 0.17, 0.3].entries()) {
      const x = (place - 2) * 0.17;
      const y = x * x - 0.25;
      polygon(ctx, VENOM, [x - 0.085, y], [x + 0.085, y], [x * 0.85, y + length]);
    }
  });
});

export function waveArt(colour: string): Art {
  return squareArt(`wave:${colour}`, (ctx) => {
    ring(ctx, `${colour}50`, 0.09, 0.43);
    ring(ctx, colour, 0.025, 0.45);
  });
}

export function auraArt(colour: string): Art {
  return squareArt(`aura:${colour}`, (ctx) => fadingDisc(ctx, colour, 0, 0, 0.5, 0.12));
}

export function shardArt(colour: string): Art {
  return squareArt(`shard:${colour}`, (ctx) => {
    polygon(ctx, colour, [-0.4, -0.15], [0.05, -0.45], [0.45, 0.1], [-0.1, 0.4]);
    polygon(ctx, `${NIGHT}60`, [0, 0], [0.45, 0.1], [-0.1, 0.4]);
  });
}

export const SKULL = squareArt("skull", (ctx) => shadowed(ctx, 0.06, 0, () => icon(ctx, INK, skull, 0.8)));

/** Runs down a district that the quake strikes. */
export const CRACKS: Art = {
  key: "cracks",
  width: 4,
  height: 4,
  density: 128,
  paint(ctx) {
    const top = -DISTRICT.height / 2 + 0.05;
    for (const [x, side, depth] of [
      [-1.25, 1, 1],
      [1.1, -1, 0.7],
    ] as const) {
      withSave(ctx, () => {
        ctx.translate(x, top);
        ctx.scale(side, depth);
        for (const [paint, weight] of [
          [NIGHT, 0.11],
          [ACCENT, 0.025],
        ] as const) {
          line(ctx, paint, weight, [0, 0], [0.2, 0.4], [-0.05, 0.7], [0.3, 1.15], [0.15, 1.5], [0.4, 1.9]);
          line(ctx, paint, weight * 0.6, [-0.05, 0.7], [-0.4, 0.9], [-0.45, 1.25]);
          line(ctx, paint, weight * 0.6, [0.2, 0.4], [0.6, 0.5], [0.75, 0.8]);
        }
      });
    }
  },
};
