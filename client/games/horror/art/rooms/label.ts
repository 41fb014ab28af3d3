import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import { TILE_SIZE } from "../../../../../shared/games/horror/state/plan.ts";
import { box, drawText, frame, polygon } from "../../../../board/canvas/draw.ts";
import { ACCENT, INK, NIGHT } from "../../../../board/canvas/palette.ts";
import type { Art, Sprite } from "../../../../board/canvas/sprite.ts";
import { clamp } from "../../../../board/geometry.ts";
import { cellBounds } from "../../layout.ts";

/** A plate is drawn over the models, and is thin enough to hide no more than the rim of a base beside its wall. */
export const PLATE = { width: 1.86, height: 0.27, fontSize: 0.255 };
const LETTER_WIDTH = 0.115;
const PADDING = 0.07;

const CARD = { fontSize: 0.28, lettersPerLine: 34, width: 3.8 };

const NAME = { face: NIGHT, edge: "#77808f", ink: INK };
const RULE = { face: "#2a1f08", edge: "#a37c30", ink: ACCENT };

/** Its point, at the corner between two squares, shows which room it belongs to. */
function plateArt(text: string, { face, edge, ink }: typeof RULE): Art {
  return {
    key: `plate:${ink}:${text}`,
    width: 2,
    height: 0.5,
    density: 256,
    transient: true,
    paint(ctx) {
      const width = Math.min(PLATE.width, text.length * LETTER_WIDTH + 2 * PADDING);
      const outline = [-width / 2, -PLATE.height / 2, width, PLATE.height] as const;
      polygon(ctx, edge, [-0.13, 0.1], [0.13, 0.1], [0, 0.235]);
      box(ctx, face, outline, 0.04);
      frame(ctx, edge, 0.016, outline, 0.04);
      drawText(ctx, ink, text.toUpperCase(), PLATE.fontSize, width - 2 * PADDING);
    },
  };
}

/** A room's name and the sign of its rule (rule 55), on its north wall, to either side of the door. */
export function plateSprites(cell: Cell, name: string, sign?: string): Sprite[] {
  const { x, y, width } = cellBounds(cell);
  return [
    { art: plateArt(name, NAME), x: x + 1, y },
    ...(sign ? [{ art: plateArt(sign, RULE), x: x + width - 1, y }] : []),
  ];
}

/** Shortens the offset `dy` of something `height` tall from the square at `y`, so that no plate can hide it. */
export function offsetClearOfPlates(y: number, dy: number, height: number): number {
  const limit = (1 - PLATE.height - height) / 2;
  const row = y - Math.floor((y + 0.5) / TILE_SIZE) * TILE_SIZE;
  return Math.round(row) === (dy < 0 ? 0 : TILE_SIZE - 1) ? clamp(dy, -limit, limit) : dy;
}

/** A room's rule in full. The card's foot is at the art's centre. */
export function ruleCardArt(rule: string): Art {
  const lines = rule.match(new RegExp(`\\S.{0,${CARD.lettersPerLine - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return {
    key: `rule-card:${rule}`,
    width: 4,
    height: 4,
    density: 128,
    transient: true,
    paint(ctx) {
      const longest = Math.max(...lines.map((line) => line.length));
      const width = Math.min(CARD.width, longest * CARD.fontSize * 0.39 + 0.3);
      const height = lines.length * CARD.fontSize + 0.16;
      const outline = [-width / 2, -height, width, height] as const;
      box(ctx, RULE.face, outline, 0.06);
      frame(ctx, RULE.edge, 0.02, outline, 0.06);
      ctx.translate(0, 0.06 - height - CARD.fontSize / 2);
      for (const line of lines) {
        ctx.translate(0, CARD.fontSize);
        drawText(ctx, RULE.ink, line, CARD.fontSize, width - 0.2);
      }
    },
  };
}
