import { squareOf } from "../state/geometry.ts";
import { itemsOf } from "../state/inventory.ts";
import { modelOf, profileOf, survivorsOf, touch } from "../state/models.ts";
import type { Model } from "../state/table.ts";
import type { HorrorPlay } from "../types.ts";

/** Rule 23: takes a model's Snap Fire marker away, if it has one. */
export function loseSnapFire(play: HorrorPlay, model: string): void {
  if (play.table.models[model]?.snapFire) play.emit({ type: "snapFireLost", model });
}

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

export function wound(play: HorrorPlay, id: string, wounds: number, by: string): void {
  const model = modelOf(play.table, id);
  const left = profileOf(play.table, model).wounds - model.wounds;
  play.emit({ type: "wounded", model: id, wounds: Math.min(wounds, left) });
  if (wounds < left) return;

  releaseModel(play, model);
  play.emit({ type: "died", model: id, killer: by });
}

/** A model is about to be lost: its fights end, and all that it had lies on its square (rule 33). */
export function releaseModel(play: HorrorPlay, model: Model): void {
  partFoes(play, model.id);
  for (const item of itemsOf(play.table, model.id)) {
    play.emit({ type: "dropped", model: model.id, item: item.id, at: squareOf(model) });
  }
}
