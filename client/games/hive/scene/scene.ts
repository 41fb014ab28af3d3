import { computed, type ReadonlySignal } from "@preact/signals";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { ACCENT } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Frame } from "../../../board/timeline.ts";
import type { WindUpFrame } from "../../../board/wind-up.ts";
import type { Controls } from "../controls/controls.ts";
import type { Layout } from "../layout.ts";
import type { Clip } from "./clips.ts";
import type { CloseUp } from "./close-up.ts";
import { approachSprites, threatSprites, warningSprites } from "./danger.ts";
import { effectSprites, safetySprites } from "./effects.ts";
import { destinationSprites, outcomeSprites, routeSprites, targetSprites } from "./previews.ts";
import { closeUpSprites, markerSprites, ringSprites } from "./ring.ts";
import type { View } from "./token.ts";
import { movingSprites, restingSprites, windUpSprites } from "./units.ts";

interface Sources {
  readonly controls: Controls;
  readonly now: ReadonlySignal<Frame<Clip> | undefined>;
  readonly windUp: ReadonlySignal<WindUpFrame<Hive["intent"]> | undefined>;
  readonly layout: ReadonlySignal<Layout>;
  readonly closeUp: ReadonlySignal<CloseUp | undefined>;
  /** The camera's, in pixels to a board unit. */
  readonly scale: ReadonlySignal<number>;
}

/** A token's words and abilities cannot be read below this many pixels to a unit of its scale. */
const LEAST_DETAIL = 33;

/** Everything on the board, from back to front. */
export function sceneOf({ controls, now, windUp, layout, closeUp, scale }: Sources) {
  // Rounded, so that a zoom does not rebuild the scene on every frame.
  const briefBelow = computed(() => Math.round((20 * LEAST_DETAIL) / scale.value) / 20);
  const { offer, danger } = controls;

  function pieces(view: View): Sprite[] {
    const [{ stage }, frame, table] = [view, now.value, controls.session.table.value];
    if (frame)
      return [
        ...markerSprites(stage, frame.clip.after),
        ...movingSprites(view, frame),
        ...effectSprites(stage, frame),
      ];
    if (windUp.value) return [...markerSprites(stage, table), ...windUpSprites(view, table, windUp.value)];

    const [actor, groups, placements] = [
      controls.actor.value,
      controls.groups.value,
      stage.placementsOf(table),
    ];
    const rims = new Map<string, string>();
    if (controls.selected.value) rims.set(controls.selected.value.id, ACCENT);
    if (actor?.unit && controls.acting.value) rims.set(actor.unit.id, "#ffffff");
    const tokens = [...markerSprites(stage, table), ...restingSprites(view, table, rims)];
    if (!actor) return tokens;
    return [
      ...tokens,
      ...(offer.value ? [] : warningSprites(placements, table, actor.seat)),
      ...(offer.value && danger.value
        ? []
        : targetSprites(placements, actor, groups, controls.draft.value?.group.aim.verb)),
      ...(offer.value ? outcomeSprites(placements, actor, offer.value) : []),
    ];
  }

  return computed((): Sprite[] => {
    const [ring, near, frame] = [layout.value, closeUp.value, now.value];
    const table = frame?.clip.after ?? controls.session.table.value;
    const stages = near ? [ring, near] : [ring];
    const isAtRest = !frame && !windUp.value;
    const [route, threat] = isAtRest ? [offer.value, danger.value] : [];
    return [
      ...ringSprites(ring)(table),
      ...(near ? closeUpSprites(ring, near, table) : []),
      ...(isAtRest ? destinationSprites(ring, controls.groups.value) : []),
      ...stages.flatMap((stage) =>
        pieces({ stage, seat: controls.session.mySeat.value, briefBelow: briefBelow.value }),
      ),
      ...(frame ? safetySprites(ring, frame) : []),
      ...(route ? routeSprites(ring, table, route) : []),
      ...(threat ? approachSprites(ring, threat) : []),
      ...(threat ? stages.flatMap((stage) => threatSprites(stage.placementsOf(table), threat)) : []),
    ];
  });
}
