import { squareOf } from "../geometry.ts";
import { itemsOf } from "../inventory.ts";
import { modelOf, profileOf } from "../models.ts";
import type { Model } from "../table.ts";
import type { HorrorPlay } from "../types.ts";
import { partFoes } from "./foes.ts";

export function wound(play: HorrorPlay, id: string, wounds: number, by: string): void {
  const model = modelOf(play.table, id);
  const left = profileOf(play.table, model).wounds - model.wounds;
  play.emit({ type: "wounded", model: id, wounds: Math.min(wounds, left) });
  if (wounds < left) return;

  letGo(play, model);
  play.emit({ type: "died", model: id, killer: by });
}

/** A model is about to be lost: its fights end, and all that it had lies on its square (rule 33). */
export function letGo(play: HorrorPlay, model: Model): void {
  partFoes(play, model.id);
  for (const item of itemsOf(play.table, model.id)) {
    play.emit({ type: "dropped", model: model.id, item: item.id, at: squareOf(model) });
  }
}
