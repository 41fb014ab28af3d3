import { computed, type ReadonlySignal } from "@preact/signals";
import { withoutUndone } from "../../../../shared/engine/history.ts";
import { hordeReach } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import { sleepersTouching } from "../../../../shared/games/horror/rules/world/noise.ts";
import { squareOf } from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { isDown, isMonster, isShape } from "../../../../shared/games/horror/state/models.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { bracketsArt } from "../../../board/canvas/markers.ts";
import { INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Frame } from "../../../board/timeline.ts";
import type { WindUpFrame } from "../../../board/wind-up.ts";
import { preferences } from "../../../ui/preferences.ts";
import { HUSH, THREAT } from "../art/markers.ts";
import type { Controls } from "../controls/controls.ts";
import { walksFor } from "../controls/moves.ts";
import { tileToLay } from "../controls/offer.ts";
import { type Clip, entranceOf } from "./clips.ts";
import { effectSprites } from "./effects.ts";
import { arrivalSprites, hordeSprites } from "./horde.ts";
import { sightOf } from "./light-sources.ts";
import { beamSprites, movingLighting, restingLighting } from "./lighting.ts";
import { fallenIn, modelSprites, remainsSprites } from "./models.ts";
import { withMovingDoors } from "./motion/doors.ts";
import { breachSprites } from "./motion/entrance.ts";
import { settling } from "./motion/reactions.ts";
import { outlookSprites } from "./outlook.ts";
import { planSprites } from "./plans.ts";
import { movingPoses, restingPoses } from "./poses.ts";
import {
  aimSprites,
  cursorSprite,
  flareSprites,
  type Layers,
  NO_LAYERS,
  pathSprites,
  swapSprites,
  targetSprites,
  turningSprites,
} from "./previews.ts";
import { rangeSprites } from "./range.ts";
import { floatingTileSprites, ruleCardSprites, stationOf } from "./station.ts";
import { tokensOf } from "./tokens.ts";
import { windUpSprites } from "./wind-up.ts";

/** Everything on the board, from back to front. Each layer is worked out again only when its inputs change. */
export function sceneOf(
  controls: Controls,
  now: ReadonlySignal<Frame<Clip> | undefined>,
  windUp: ReadonlySignal<WindUpFrame<Horror["intent"]> | undefined>,
) {
  // Odds and arrows would point at a monster that has yet to break in.
  const isEntrance = computed(() => now.value !== undefined && entranceOf(now.value.clip) !== undefined);
  const playing = computed(() => controls.isWatching.value || windUp.value !== undefined || isEntrance.value);
  const shown = computed(() => now.value?.clip.after ?? controls.session.table.value);
  const offer = computed(() =>
    playing.value ? undefined : (controls.highlighted.value ?? controls.pointed.value),
  );
  const turnedTo = computed(() => (offer.value?.path ? undefined : offer.value?.facing));

  const fallen = computed(() =>
    fallenIn(withoutUndone(controls.session.log.actions.value).flatMap(({ events }) => events)),
  );
  const remains = computed(() => remainsSprites(shown.value, fallen.value));
  const tableBefore = computed(() => now.value?.clip.before);
  const remainsBefore = computed(() =>
    tableBefore.value ? remainsSprites(tableBefore.value, fallen.value) : [],
  );

  // The gaze of the monster being moved would only hide its choices.
  const viewer = computed(() => {
    const model = shown.value.models[controls.selected.value?.id ?? ""];
    return controls.hordeActor.value && model?.id === shown.value.turn?.model ? undefined : model;
  });

  const lightingOptions = computed(() => {
    const model = shown.value.content.rules.darkness ? undefined : viewer.value;
    return {
      brightness: preferences.brightness.value,
      viewer: model && { ...model, facing: turnedTo.value ?? model.facing },
    };
  });
  const lightAtRest = computed(() => restingLighting(shown.value, lightingOptions.value));

  const sight = computed(() => {
    const [table, model] = [shown.value, viewer.value];
    if (!model || !table.content.rules.darkness) return [];
    if (isMonster(model)) {
      const hasGaze = !isShape(table, model) && model.id !== table.turn?.model;
      return hasGaze ? beamSprites("sight", table, sightOf(table, model), 0.5) : [];
    }
    // Its torch shows what it sees now, so this shows what it would see after the move on offer.
    const { path, facing } = offer.value ?? {};
    const mover = controls.mover.value;
    if (!facing || !mover || isDown(mover)) return [];
    const planned = sightOf(table, { ...mover, ...squareOf(path?.at(-1) ?? mover), facing });
    return beamSprites("sight", table, { ...planned, kind: "plan" }, 0.3);
  });

  const threat = computed(() =>
    controls.showsHordeReach.value && !playing.value
      ? hordeReach(shown.value).map(({ x, y }) => ({ art: THREAT, x, y }))
      : [],
  );

  // Rule 57: where a survivor would wake a sleeper by stopping.
  const unsafeStops = computed(() => {
    const table = shown.value;
    const squares = gridOf(table).floor.filter((square) => sleepersTouching(table, square).length > 0);
    return squares.map(({ x, y }) => ({ art: HUSH, x, y }));
  });

  const choices = computed((): Sprite[] => {
    const actor = controls.actor.value;
    if (!actor || playing.value || tileToLay(actor) || controls.turning.value) return [];
    if (controls.aiming.value) return targetSprites(controls.aimOffers.value);
    return rangeSprites(
      actor.table,
      actor.model,
      [...walksFor(actor).values()].map(({ to }) => to),
    );
  });

  const outlook = computed(() =>
    playing.value ? NO_LAYERS : outlookSprites(controls, shown.value, offer.value),
  );

  const plans = computed(() =>
    [...(controls.session.team?.plans.value.values() ?? [])].map((intent) =>
      planSprites(controls.session.table.value, intent),
    ),
  );

  const horde = computed(() =>
    playing.value ? NO_LAYERS : hordeSprites(shown.value, controls.hordeActor.value),
  );

  const previews = computed((): Layers => {
    if (!controls.acting.value || playing.value) return NO_LAYERS;
    const [spot, pointed, planned] = [controls.spot.value, controls.pointed.value, offer.value];
    const mover = controls.mover.value;
    const aim = mover && planned ? aimSprites(mover, planned) : NO_LAYERS;
    const picked = planned?.square ? { square: planned.square } : pointed && spot;
    return {
      under: [
        ...(mover && planned ? flareSprites(shown.value, mover, planned) : []),
        ...(mover && planned ? pathSprites(shown.value, mover, planned) : []),
        ...aim.under,
      ],
      over: [
        ...aim.over,
        ...(planned ? swapSprites(planned) : []),
        ...arrivalSprites(shown.value, planned?.square),
        ...(mover && controls.turning.value ? turningSprites(mover) : []),
        ...(picked && planned && !planned.aim ? [cursorSprite(picked, planned)] : []),
      ],
    };
  });

  const inspection = computed(() => {
    const model = controls.selected.value;
    if (!model || playing.value || model.id === controls.mover.value?.id) return [];
    return [{ art: bracketsArt(INK), x: model.x, y: model.y, scale: 1.1 }];
  });

  const ruleCard = computed(() => {
    const spot = controls.spot.value;
    return spot ? ruleCardSprites(shown.value, spot.square) : [];
  });

  const floating = computed(() => {
    const tile = controls.floatingTile.value;
    return tile && shown.value.drawn ? floatingTileSprites(shown.value, tile) : [];
  });

  return computed((): Sprite[] => {
    const [table, frame] = [shown.value, now.value];
    const { floors, finds, walls, plates } = stationOf(table);
    const tokens = tokensOf(table);
    const { shade, glow, ...light } =
      (frame && movingLighting(frame, lightingOptions.value)) ?? lightAtRest.value;
    const viewpoint = {
      seat: controls.session.mySeat.value,
      actor: controls.actor.value?.model.id,
      ...light,
    };
    return [
      ...floors,
      ...(frame ? settling(remains.value, remainsBefore.value, frame) : remains.value),
      ...shade,
      ...sight.value,
      ...unsafeStops.value,
      ...threat.value,
      ...(frame ? withMovingDoors(walls, frame) : walls),
      ...glow,
      ...finds,
      ...(frame ? breachSprites(frame) : []),
      ...choices.value,
      ...horde.value.under,
      ...tokens.under,
      ...floating.value,
      ...plans.value.flatMap(({ under }) => under),
      ...outlook.value.under,
      ...previews.value.under,
      ...(windUp.value
        ? windUpSprites(table, windUp.value, viewpoint)
        : modelSprites(table, frame ? movingPoses(frame) : restingPoses(table), viewpoint)),
      ...tokens.over,
      ...plates,
      ...plans.value.flatMap(({ over }) => over),
      ...inspection.value,
      ...horde.value.over,
      ...ruleCard.value,
      ...previews.value.over,
      ...outlook.value.over,
      ...(frame ? effectSprites(frame) : []),
    ];
  });
}
