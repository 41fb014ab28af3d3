import { type Square, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { boundsOf, centreOf, inflate } from "../../../board/geometry.ts";

const BEAMS = {
  torch: ["#ffc45c8c", "#ffb43c50", "#ffb43c34"],
  flare: ["#ff483880", "#ff483866", "#ff483858"],
  gaze: ["#ff6a5066", "#ff6a5040", "#ff6a502a"],
};
/** The distance, in squares, at which a beam is at its dimmest. It never fades out altogether. */
const THROW = 7;

/** Light on exactly these squares, brightest near its source. */
export function beamSprite(kind: keyof typeof BEAMS, source: Square, squares: readonly Square[]): Sprite {
  const area = inflate(boundsOf([source, ...squares].map(({ x, y }) => ({ x, y, width: 0, height: 0 }))), 1);
  const middle = centreOf(area);
  return {
    ...middle,
    additive: true,
    art: {
      key: `${kind}:${[source, ...squares].map(squareKey).join(" ")}`,
      width: area.width,
      height: area.height,
      density: 24,
      transient: true,
      paint(ctx) {
        ctx.translate(-middle.x, -middle.y);
        const light = ctx.createRadialGradient(source.x, source.y, 0.5, source.x, source.y, THROW);
        for (const [stop, colour] of BEAMS[kind].entries()) light.addColorStop(stop / 2, colour);
        ctx.fillStyle = light;
        for (const { x, y } of squares) ctx.rect(x - 0.5, y - 0.5, 1, 1);
        ctx.fill();
      },
    },
  };
}
