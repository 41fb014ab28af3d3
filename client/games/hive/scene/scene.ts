import { computed, type ReadonlySignal } from "@preact/signals";
import { bracketsArt } from "../../../board/canvas/markers.ts";
import { INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Moment } from "../../../board/timeline.ts";
import { IN_HAND } from "../art/tokens.ts";
import type { Controls } from "../controls/controls.ts";
import type { Beat } from "./clips.ts";
import { type CloseUp, magnified } from "./close-up.ts";
import { effectSprites, shaken } from "./effects.ts";
import { around, offerSprites, reachSprites } from "./previews.ts";
import { markerSprites, ringSprites } from "./ring.ts";
import { movingSprites, restingSprites } from "./units.ts";

/** Everything on the board, from back to front. */
export function pictureOf(
  controls: Controls,
  now: ReadonlySignal<Moment<Beat> | undefined>,
  closeUp: ReadonlySignal<CloseUp | undefined>,
) {
  const ring = computed((): Sprite[] => {
    const moment = now.value;
    if (moment) {
      const { after } = moment.beat;
      return shaken(moment, [
        ...ringSprites(after),
        ...markerSprites(after),
        ...movingSprites(moment),
        ...effectSprites(moment),
      ]);
    }
    const [table, hand, draft] = [controls.session.table.value, controls.hand.value, controls.draft.value];
    const offer = (draft ?? controls.pointed.value)?.offer;
    const selected = controls.selected.value;
    return [
      ...ringSprites(table),
      ...(hand ? reachSprites(hand, controls.openings.value, draft?.opening.aim.verb) : []),
      ...around(table, hand?.unit?.id, IN_HAND, 1.3),
      ...markerSprites(table),
      ...restingSprites(table),
      ...(selected === hand?.unit ? [] : around(table, selected?.id, bracketsArt(INK), 1.15)),
      ...(offer ? offerSprites(table, offer) : []),
    ];
  });
  return computed(() =>
    closeUp.value ? [...ring.value, ...magnified(closeUp.value, ring.value)] : ring.value,
  );
}
