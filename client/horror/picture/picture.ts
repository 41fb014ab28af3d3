import { computed, type ReadonlySignal } from "@preact/signals";
import { hordeReach } from "../../../shared/horror/rules/reach.ts";
import { bracketsArt } from "../../board/markers.ts";
import { INK } from "../../board/palette.ts";
import type { Sprite } from "../../board/sprite.ts";
import type { Moment } from "../../board/timeline.ts";
import { THREAT } from "../art/markers.ts";
import type { Controls } from "../play/controls.ts";
import type { Beat } from "./beats.ts";
import { effectSprites } from "./effects.ts";
import { modelSprites } from "./models.ts";
import { aimSprites, cursorSprite, pathSprites, reachSprites, sightSprite, turningSprites } from "./plans.ts";
import { movingPoses, restingPoses } from "./poses.ts";
import { floatingTileSprites, stationOf } from "./station.ts";

const NO_PLANS = { under: [], over: [] };

/** Everything on the board, from back to front. Each layer is worked out again only when its inputs change. */
export function pictureOf(controls: Controls, now: ReadonlySignal<Moment<Beat> | undefined>) {
  const playing = computed(() => now.value !== undefined);
  const shown = computed(() => now.value?.beat.after ?? controls.session.table.value);
  const offer = computed(() =>
    playing.value ? undefined : (controls.considered.value ?? controls.pointed.value),
  );
  const turnedTo = computed(() => (offer.value?.path ? undefined : offer.value?.facing));

  const sight = computed(() => {
    const model = shown.value.models[controls.selected.value?.id ?? ""];
    return model ? [sightSprite(shown.value, { ...model, facing: turnedTo.value ?? model.facing })] : [];
  });

  const threat = computed(() =>
    controls.showsHordeReach.value && !playing.value
      ? hordeReach(shown.value).map(({ x, y }) => ({ art: THREAT, x, y }))
      : [],
  );

  const choices = computed((): Sprite[] => {
    const actor = controls.actor.value;
    if (!actor || playing.value || actor.table.drawn || controls.turning.value) return [];
    return reachSprites(actor);
  });

  const plans = computed((): { under: Sprite[]; over: Sprite[] } => {
    const [actor, spot, pointed] = [controls.actor.value, controls.spot.value, controls.pointed.value];
    if (!actor || playing.value) return NO_PLANS;
    const aim = offer.value ? aimSprites(actor.model, offer.value) : NO_PLANS;
    return {
      under: [...(offer.value ? pathSprites(actor.model, offer.value) : []), ...aim.under],
      over: [
        ...aim.over,
        ...(controls.turning.value ? turningSprites(actor.model) : []),
        ...(spot && pointed && !pointed.aim ? [cursorSprite(spot, pointed)] : []),
      ],
    };
  });

  const inspection = computed(() => {
    const model = controls.selected.value;
    if (!model || playing.value || model.id === shown.value.turn?.model) return [];
    return [{ art: bracketsArt(INK), x: model.x, y: model.y, scale: 1.1 }];
  });

  const floating = computed(() => {
    const tile = controls.floatingTile.value;
    return tile && shown.value.drawn ? floatingTileSprites(shown.value, tile) : [];
  });

  return computed((): Sprite[] => {
    const [table, moment] = [shown.value, now.value];
    const { floors, finds, walls } = stationOf(table);
    return [
      ...floors,
      ...sight.value,
      ...threat.value,
      ...finds,
      ...choices.value,
      ...walls,
      ...floating.value,
      ...plans.value.under,
      ...modelSprites(table, moment ? movingPoses(moment) : restingPoses(table)),
      ...inspection.value,
      ...plans.value.over,
      ...(moment ? effectSprites(moment) : []),
    ];
  });
}
