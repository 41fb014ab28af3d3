import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import type { Art } from "../../../../board/canvas/sprite.ts";
import type { Appearance } from "../theme.ts";
import { piecesOf, REACH } from "./anatomy.ts";
import type { Bearing } from "./bearing.ts";
import { paintPieces } from "./painter.ts";
import { smearArt } from "./smear.ts";

/** In squares, with room for the figure's shadow. */
const SIDE = (2 * (REACH + 4)) / 100;
const PIXELS = 256;

const keyOf = memo((look: ModelLook) => JSON.stringify(look));

/** What stands on a base. It is drawn facing north, and turned by its sprite. */
export function figureArt(
  { look, isSilhouette }: Pick<Appearance, "look" | "isSilhouette">,
  bearing: Bearing = {},
): Art {
  if (look.body === "shadow") return smearArt(look.colour);
  const { right, left, hasBackpack = false, stride = 0, fallen } = bearing;
  const finish = fallen === "dead" ? "corpse" : isSilhouette ? "silhouette" : "painted";
  return {
    key: `figure:${finish}:${[fallen, right, left, hasBackpack, stride]}:${keyOf(look)}`,
    width: SIDE,
    height: SIDE,
    // A stride is painted in mid-walk, and is never seen still.
    density: (stride ? PIXELS / 2 : PIXELS) / SIDE,
    paint: (ctx) => paintPieces(ctx, piecesOf(look, bearing), finish),
  };
}
