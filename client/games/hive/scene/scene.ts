import { computed, type ReadonlySignal } from "@preact/signals";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { bracketsArt } from "../../../board/canvas/markers.ts";
import { INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Frame } from "../../../board/timeline.ts";
import type { WindUpFrame } from "../../../board/wind-up.ts";
import { ACTIVE_RING } from "../art/tokens.ts";
import type { Controls } from "../controls/controls.ts";
import type { Clip } from "./clips.ts";
import { type CloseUp, magnified } from "./close-up.ts";
import { effectSprites, withScreenShake } from "./effects.ts";
import { around, offerSprites, reachSprites } from "./previews.ts";
import { markerSprites, ringSprites } from "./ring.ts";
import { movingSprites, restingSprites, windUpSprites } from "./units.ts";

/** Everything on the board, from back to front. */
export function sceneOf(
  controls: Controls,
  now: ReadonlySignal<Frame<Clip> | undefined>,
  windUp: ReadonlySignal<WindUpFrame<Hive["intent"]> | undefined>,
  closeUp: ReadonlySignal<CloseUp | undefined>,
) {
  const ring = computed((): Sprite[] => {
    const frame = now.value;
    if (frame) {
      const { after } = frame.clip;
      return withScreenShake(frame, [
        ...ringSprites(after),
        ...markerSprites(after),
        ...movingSprites(frame),
        ...effectSprites(frame),
      ]);
    }
    const [table, actor, draft] = [controls.session.table.value, controls.actor.value, controls.draft.value];
    if (windUp.value)
      return [...ringSprites(table), ...markerSprites(table), ...windUpSprites(table, windUp.value)];
    const offer = (draft ?? controls.pointed.value)?.offer;
    const selected = controls.selected.value;
    return [
      ...ringSprites(table),
      ...(actor ? reachSprites(actor, controls.groups.value, draft?.group.aim.verb) : []),
      ...around(table, actor?.unit?.id, ACTIVE_RING, 1.3),
      ...markerSprites(table),
      ...restingSprites(table),
      ...(selected === actor?.unit ? [] : around(table, selected?.id, bracketsArt(INK), 1.15)),
      ...(offer ? offerSprites(table, offer) : []),
    ];
  });
  return computed(() =>
    closeUp.value ? [...ring.value, ...magnified(closeUp.value, ring.value)] : ring.value,
  );
}
