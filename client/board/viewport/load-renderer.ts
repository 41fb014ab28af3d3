import { preferences } from "../../ui/preferences.ts";
import { loadCanvasFont } from "../canvas/draw.ts";
import { canDraw } from "../canvas/sprite.ts";

/** Fetches Phaser, and the font that textures are painted with. */
export async function loadRenderer() {
  const [renderer] = await Promise.all([import("./renderer.ts"), loadCanvasFont()]);
  return renderer;
}

/** Starts that ahead of the board, unless the board will be text. The board reports a failure when it mounts. */
export function preloadRenderer(): void {
  if (!preferences.textBoard.peek() && canDraw()) loadRenderer().catch(() => {});
}
