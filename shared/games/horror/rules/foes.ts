import { modelOf, survivorsOf, touch } from "../models.ts";
import type { HorrorPlay } from "../types.ts";

/** Rule 28: ends each hand-to-hand whose models no longer touch, or that `dying` is part of. */
export function partFoes(play: HorrorPlay, dying?: string): void {
  for (const survivor of survivorsOf(play.table)) {
    for (const foe of survivor.foes) {
      if (dying === survivor.id || dying === foe || !touch(play.table, survivor, modelOf(play.table, foe))) {
        play.emit({ type: "disengaged", model: survivor.id, foe });
      }
    }
  }
}
