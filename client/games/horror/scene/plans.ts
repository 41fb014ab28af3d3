import { partsOf } from "../../../../shared/games/horror/rules/survivors/walking.ts";
import {
  edgeOf,
  type Facing,
  neighbour,
  type Square,
} from "../../../../shared/games/horror/state/geometry.ts";
import { isMonster } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { times } from "../../../../shared/util/collections.ts";
import { bracketsArt } from "../../../board/canvas/markers.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { lerpPoint, type Point } from "../../../board/geometry.ts";
import { beadArt } from "../art/markers.ts";
import { appearanceOf } from "../art/theme.ts";
import { edgeCentre } from "../layout.ts";
import { bearingOf, miniatureSprites } from "./miniatures.ts";
import { angleOf } from "./poses.ts";
import type { Layers } from "./previews.ts";

const DOTS_PER_SQUARE = 3;
const GHOST_ALPHA = 0.5;

/** Rule 46: what a teammate is about to do, in their survivor's colour. It is dotted, as the player's own is solid. */
export function planSprites(table: Table, intent: Horror["intent"]): Layers {
  const model = "model" in intent ? table.models[intent.model] : undefined;
  if (!model || isMonster(model)) return { under: [], over: [] };
  const appearance = appearanceOf(table.content, model.id);
  const dotted = (from: Point, to: Point): Sprite[] => {
    const count = Math.round(DOTS_PER_SQUARE * Math.hypot(to.x - from.x, to.y - from.y));
    return times(count, (dot) => ({
      art: beadArt(appearance.colour),
      ...lerpPoint(from, to, (dot + 1) / count),
      scale: 0.7,
    }));
  };

  const trail: Sprite[] = [];
  let at: Square = model;
  let facing: Facing | undefined;
  let aim: Point | undefined;
  for (const part of intent.type === "walk" ? partsOf(intent) : [intent]) {
    if (part.type === "step" || part.type === "swap") {
      const to = neighbour(at, part.way);
      trail.push(...dotted(at, to));
      [at, facing] = [to, part.way];
    } else if (part.type === "turn") facing = part.facing;
    else if (part.type === "door") aim = edgeCentre(edgeOf(at, part.side));
    else if (part.type === "talent") aim = part.at;
    else if ("target" in part) aim = table.models[part.target];
  }

  const ghost = { x: at.x, y: at.y, alpha: GHOST_ALPHA, scale: 0.85 };
  return {
    under: [
      ...trail,
      ...(aim ? dotted(at, aim) : []),
      ...(facing
        ? miniatureSprites(appearance, { ...ghost, rotation: angleOf(facing) }, bearingOf(table, model))
        : []),
    ],
    over: aim
      ? [{ art: bracketsArt(appearance.colour), x: aim.x, y: aim.y, rotation: Math.PI / 4, scale: 0.85 }]
      : [],
  };
}
