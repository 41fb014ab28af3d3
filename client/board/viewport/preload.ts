import type { ReadonlySignal } from "@preact/signals";
import type { Art } from "../canvas/sprite.ts";
import type { Textures } from "./textures.ts";

/** Longer than the gap between two frames of an animation. */
const REST_MS = 150;

/**
 * Bakes arts before a frame needs them, one to a task. Returns a function to call on each frame, which puts that
 * off until the board is at rest. Safari has no `requestIdleCallback`.
 */
export function preloadAtRest(
  textures: Textures,
  arts: ReadonlySignal<readonly Art[]>,
  signal: AbortSignal,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function loadNext() {
    const art = arts.peek().find((each) => !each.transient && !textures.has(each));
    if (!art) return;
    textures.load(art);
    timer = setTimeout(loadNext);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    timer = setTimeout(loadNext, REST_MS);
  };
}
