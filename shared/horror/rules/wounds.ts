import { squareOf } from "../geometry.ts";
import { itemsOf } from "../inventory.ts";
import { modelOf, profileOf } from "../models.ts";
import type { HorrorPlay } from "../types.ts";
import { partFoes } from "./foes.ts";

export function wound(play: HorrorPlay, id: string, wounds: number, by: string): void {
  const model = modelOf(play.table, id);
  const left = profileOf(play.table, model).wounds - model.wounds;
  play.emit({ type: "wounded", model: id, wounds: Math.min(wounds, left) });
  if (wounds < left) return;

  partFoes(play, id);
  // Rule 33: all that it had lies on its square.
  for (const item of itemsOf(play.table, id)) {
    play.emit({ type: "dropped", model: id, item: item.id, at: squareOf(model) });
  }
  play.emit({ type: "died", model: id, killer: by });
}
