import type { HorrorPlay } from "../types.ts";

/** Rule 23: takes a model's Snap Fire marker away, if it has one. */
export function loseSnapFire(play: HorrorPlay, model: string): void {
  if (play.table.models[model]?.snapFire) play.emit({ type: "snapFireLost", model });
}
