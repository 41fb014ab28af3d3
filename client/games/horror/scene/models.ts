import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { isMonsterId, profileOf } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { HALO } from "../../../board/canvas/markers.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { lerpPoint } from "../../../board/geometry.ts";
import { baseArt, figureArt, woundsArt } from "../art/bases.ts";
import { MONSTER_REMAINS, SURVIVOR_REMAINS } from "../art/effects.ts";
import { HAND_TO_HAND, JAM, SNAP_FIRE } from "../art/markers.ts";
import { appearanceOf } from "../art/theme.ts";
import type { Pose } from "./poses.ts";

export interface Fallen extends Square {
  readonly id: string;
}

/** Where each model died, as far as these events tell. The table does not keep that. */
export function fallenIn(events: readonly GameEvent[]): Fallen[] {
  const places = new Map<string, Square>();
  return events.flatMap((event) => {
    if (event.type === "stepped") places.set(event.model, event.to);
    if (event.type === "spawned" || event.type === "survivorPlaced") places.set(event.model, event.at);
    if (event.type !== "died") return [];
    const place = places.get(event.model);
    return place ? { id: event.model, x: place.x, y: place.y } : [];
  });
}

/** The log is ahead of the animation, so show only models that have spawned and died by `table`. */
export function remainsSprites(table: Table, fallen: readonly Fallen[]): Sprite[] {
  const hasCome = (id: string) => !isMonsterId(id) || Number(id.split("-")[1]) <= table.monstersMade;
  return fallen
    .filter(({ id }) => hasCome(id) && !table.models[id])
    .map(({ id, x, y }, index) =>
      isMonsterId(id)
        ? { art: MONSTER_REMAINS, x, y, rotation: index, alpha: 0.75 }
        : { art: SURVIVOR_REMAINS, x, y, alpha: 0.9 },
    );
}

export function modelSprites(table: Table, poses: readonly Pose[]): Sprite[] {
  const mover = isHordeToMove(table) ? undefined : table.turn?.model;
  const active = poses.filter(({ model }) => model.id === mover);
  return [
    ...active.map(({ x, y }) => ({ art: HALO, x, y, scale: 1.4 })),
    ...poses.flatMap(({ model, rotation, ...place }) => [
      { art: baseArt(appearanceOf(table.content, model.id)), ...place, rotation },
      { art: figureArt(appearanceOf(table.content, model.id)), ...place },
    ]),
    ...poses.flatMap((pose) => markersOn(pose, table)),
    ...poses.flatMap((pose) => handToHandMarkers(pose, poses)),
  ];
}

function markersOn({ model, x, y, alpha }: Pose, table: Table): Sprite[] {
  const marker = (art: Art, dx: number, dy: number) => ({ art, x: x + dx, y: y + dy, alpha });
  const { wounds } = profileOf(table, model);
  return [
    ...(wounds > 1 && model.wounds > 0 ? [marker(woundsArt(model.wounds, wounds), 0, 0.42)] : []),
    ...(model.snapFire ? [marker(SNAP_FIRE, 0.34, -0.34)] : []),
    ...(itemsOf(table, model.id).some((item) => item.jammed) ? [marker(JAM, -0.34, -0.34)] : []),
  ];
}

/** One between each pair, so it is drawn from the survivor's side only. */
function handToHandMarkers(pose: Pose, poses: readonly Pose[]): Sprite[] {
  if (pose.model.kind !== "survivor") return [];
  return poses
    .filter(({ model }) => pose.model.foes.includes(model.id))
    .map((foe) => ({
      art: HAND_TO_HAND,
      ...lerpPoint(pose, foe, 0.5),
      alpha: Math.min(pose.alpha, foe.alpha),
    }));
}
