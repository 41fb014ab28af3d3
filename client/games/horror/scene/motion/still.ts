import { squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { modelAt } from "../../../../../shared/games/horror/state/models.ts";
import { keyedBy } from "../../../../../shared/util/collections.ts";
import { calloutArt, lineArt } from "../../../../board/canvas/markers.ts";
import { ACCENT } from "../../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../../board/canvas/sprite.ts";
import type { Point } from "../../../../board/geometry.ts";
import type { Clip } from "../clips.ts";
import { calloutsOf } from "./callouts.ts";
import { shotOf } from "./shots.ts";

/** In squares. Above a model are the odds of hitting it. */
const BELOW = 0.68;

/** One picture for all of an action's clips: the lines of its shots, and the last word at each square. */
export function stillSprites(clips: readonly Clip[]): Sprite[] {
  const end = clips.at(-1)?.after;
  if (!end) return [];
  // Words over a square that has changed hands since would be read as about whoever is there now.
  const isCurrent = (at: Point, { after }: Clip) => modelAt(after, at)?.id === modelAt(end, at)?.id;
  const callouts = clips.flatMap((clip) => calloutsOf(clip).filter(({ at }) => isCurrent(at, clip)));
  const shots = clips.flatMap((clip) => shotOf(clip) ?? []).filter(({ outcome }) => outcome !== "jam");
  return [
    ...shots.map(({ muzzle, mark }) => ({ ...stretched(lineArt(ACCENT), muzzle, mark), alpha: 0.7 })),
    ...Object.values(keyedBy(callouts, ({ at }) => squareKey(at))).map(({ at, text, colour }) => ({
      art: calloutArt(text, colour),
      x: at.x,
      y: at.y + BELOW,
      scale: 0.85,
    })),
  ];
}
