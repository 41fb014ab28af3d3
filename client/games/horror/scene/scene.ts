import { computed, type ReadonlySignal } from "@preact/signals";
import { withoutUndone } from "../../../../shared/engine/history.ts";
import { hordeReach } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { bracketsArt } from "../../../board/canvas/markers.ts";
import { INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Frame } from "../../../board/timeline.ts";
import type { WindUpFrame } from "../../../board/wind-up.ts";
import { THREAT } from "../art/markers.ts";
import type { Controls } from "../controls/controls.ts";
import type { Clip } from "./clips.ts";
import { effectSprites } from "./effects.ts";
import { arrivalSprites, hordeSprites } from "./horde.ts";
import { fallenIn, modelSprites, remainsSprites } from "./models.ts";
import { movingPoses, restingPoses } from "./poses.ts";
import {
  aimSprites,
  cursorSprite,
  type Layers,
  pathSprites,
  reachSprites,
  sightSprite,
  turningSprites,
} from "./previews.ts";
import { floatingTileSprites, stationOf } from "./station.ts";
import { windUpSprites } from "./wind-up.ts";

const NO_LAYERS: Layers = { under: [], over: [] };

/** Everything on the board, from back to front. Each layer is worked out again only when its inputs change. */
export function sceneOf(
  controls: Controls,
  now: ReadonlySignal<Frame<Clip> | undefined>,
  windUp: ReadonlySignal<WindUpFrame<Horror["intent"]> | undefined>,
) {
  const playing = computed(() => (now.value ?? windUp.value) !== undefined);
  const shown = computed(() => now.value?.clip.after ?? controls.session.table.value);
  const offer = computed(() =>
    playing.value ? undefined : (controls.highlighted.value ?? controls.pointed.value),
  );
  const turnedTo = computed(() => (offer.value?.path ? undefined : offer.value?.facing));

  const fallen = computed(() =>
    fallenIn(withoutUndone(controls.session.log.actions.value).flatMap(({ events }) => events)),
  );
  const remains = computed(() => remainsSprites(shown.value, fallen.value));

  const sight = computed(() => {
    const model = shown.value.models[controls.selected.value?.id ?? ""];
    // The gaze of the monster being moved would only hide its choices.
    if (controls.hordeActor.value && model?.id === shown.value.turn?.model) return [];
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

  const horde = computed(() =>
    playing.value ? NO_LAYERS : hordeSprites(shown.value, controls.hordeActor.value),
  );

  const previews = computed((): Layers => {
    if (!controls.acting.value || playing.value) return NO_LAYERS;
    const [spot, pointed, planned] = [controls.spot.value, controls.pointed.value, offer.value];
    const mover = shown.value.models[shown.value.turn?.model ?? ""];
    const aim = mover && planned ? aimSprites(mover, planned) : NO_LAYERS;
    const picked = planned?.square ? { square: planned.square } : pointed && spot;
    return {
      under: [...(mover && planned ? pathSprites(shown.value, mover, planned) : []), ...aim.under],
      over: [
        ...aim.over,
        ...arrivalSprites(shown.value, planned?.square),
        ...(mover && controls.turning.value ? turningSprites(mover) : []),
        ...(picked && planned && !planned.aim ? [cursorSprite(picked, planned)] : []),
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
    const [table, frame] = [shown.value, now.value];
    const { floors, finds, walls } = stationOf(table);
    return [
      ...floors,
      ...remains.value,
      ...sight.value,
      ...threat.value,
      ...finds,
      ...choices.value,
      ...horde.value.under,
      ...walls,
      ...floating.value,
      ...previews.value.under,
      ...(windUp.value
        ? windUpSprites(table, windUp.value)
        : modelSprites(table, frame ? movingPoses(frame) : restingPoses(table))),
      ...inspection.value,
      ...horde.value.over,
      ...previews.value.over,
      ...(frame ? effectSprites(frame) : []),
    ];
  });
}
