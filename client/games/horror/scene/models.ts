import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { lastRoundOf } from "../../../../shared/games/horror/rules/survivors/fallen.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Facing, Square } from "../../../../shared/games/horror/state/geometry.ts";
import { isMonsterId, kindIn, numberIn } from "../../../../shared/games/horror/state/ids.ts";
import { itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import {
  isDown,
  isMonster,
  isShape,
  modelAt,
  monsterProfile,
  profileOf,
} from "../../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { HALO } from "../../../board/canvas/markers.ts";
import { BAD } from "../../../board/canvas/palette.ts";
import type { Art, IdleKeyframe, Sprite } from "../../../board/canvas/sprite.ts";
import { lerpPoint, type Point } from "../../../board/geometry.ts";
import { ASLEEP, baseArt, woundsArt } from "../art/bases.ts";
import { BLOOD_POOL, MONSTER_REMAINS } from "../art/effects.ts";
import { figureArt } from "../art/figures/figure.ts";
import { smearArt } from "../art/figures/smear.ts";
import { apArt, DONE, HAND_TO_HAND, HOLDS_GROUND, JAM, SNAP_FIRE, STEADIED } from "../art/markers.ts";
import { offsetClearOfPlates } from "../art/rooms/label.ts";
import { appearanceOf, silhouetteOf } from "../art/theme.ts";
import { bearingOf, miniatureSprites, sizeOf } from "./miniatures.ts";
import type { Pose } from "./motion/pose.ts";
import { roundsLeft, tagSprite } from "./tokens.ts";

export interface Fallen extends Square {
  readonly id: string;
}

/** Where each model died, as far as these events tell. The table does not keep that. */
export function fallenIn(events: readonly GameEvent[]): Fallen[] {
  const places = new Map<string, Square>();
  return events.flatMap((event) => {
    if (event.type === "stepped") places.set(event.model, event.to);
    if (event.type === "shoved") places.set(event.target, event.to);
    if (event.type === "spawned" || event.type === "survivorPlaced" || event.type === "survivorJoined")
      places.set(event.model, event.at);
    if (event.type === "swapped") {
      const [one, other] = [places.get(event.model), places.get(event.target)];
      if (one && other) places.set(event.model, other).set(event.target, one);
    }
    if (event.type !== "died") return [];
    const place = places.get(event.model);
    return place ? { id: event.model, x: place.x, y: place.y } : [];
  });
}

/** Between one body and the next, so that no two lie the same way. */
const GOLDEN_ANGLE = 2.4;

/** The log is ahead of the animation, so show only models that have spawned and died by `table`. */
export function remainsSprites(table: Table, fallen: readonly Fallen[]): Sprite[] {
  const hasCome = (id: string) => !isMonsterId(id) || numberIn(id) <= table.monstersMade;
  return fallen
    .filter(({ id }) => hasCome(id) && !table.models[id])
    .flatMap(({ id, x, y }, index) => {
      const monster = isMonsterId(id) ? monsterProfile(table, kindIn(id)) : undefined;
      const place = { x, y, rotation: GOLDEN_ANGLE * (index + 1), scale: 0.85 * sizeOf(monster) };
      const stain = { ...place, art: monster ? MONSTER_REMAINS : BLOOD_POOL, alpha: 0.6 };
      if (monster?.conceals) return [stain];
      return [stain, { ...place, art: figureArt(appearanceOf(table.content, id), { fallen: "dead" }) }];
    });
}

/** What differs from one player to the next, or one frame to the next. */
export interface Viewpoint {
  readonly seat: number | undefined;
  /** The survivor that this player is about to act with. */
  readonly actor: string | undefined;
  isLit(square: Square): boolean;
  tintAt?(square: Square): number;
}

/** Around a base, in the order that they are filled. The top left is for AP, and the foot for wounds. */
const BADGE_PLACES = [
  { x: 0.42, y: 0.12 },
  { x: -0.42, y: 0.12 },
  { x: 0.4, y: -0.24 },
  { x: 0, y: -0.36 },
];

/** Of the part of a badge that must be read. */
const MARKER_HEIGHT = 0.18;

const AS_LAID_OUT = { x: 1, y: 1 };

/** Badges are laid out for a model that faces north, and mirrored to keep clear of its face and its weapon. */
const BADGE_FLIPS: Record<Facing, Point> = {
  N: AS_LAID_OUT,
  NE: AS_LAID_OUT,
  E: AS_LAID_OUT,
  SE: { x: 1, y: -1 },
  S: { x: -1, y: -1 },
  SW: { x: -1, y: -1 },
  W: { x: -1, y: 1 },
  NW: { x: -1, y: 1 },
};

const TWITCH: readonly IdleKeyframe[] = [
  { x: 0.06, rotation: 0.25 },
  { x: -0.04, scale: -0.12, alpha: -0.4 },
  { y: -0.04, rotation: -0.2, scale: 0.1 },
];

export function modelSprites(table: Table, poses: readonly Pose[], viewpoint: Viewpoint): Sprite[] {
  const mover = isHordeToMove(table) ? undefined : (table.turn?.model ?? viewpoint.actor);
  const active = poses.filter(({ model }) => model.id === mover);
  const bodies = poses.map((pose) => bodyOf(table, pose, viewpoint));
  return [
    ...active.map(({ x, y }) => ({ art: HALO, x, y, scale: 1.4 })),
    // Every base lies under every figure, as arms and weapons reach over the next square.
    ...bodies.flatMap((sprites) => sprites.slice(0, -1)),
    ...bodies.flatMap((sprites) => sprites.slice(-1)),
    ...poses.flatMap((pose) => markersOn(table, pose, viewpoint)),
    ...poses.flatMap((pose) => handToHandMarkers(pose, poses)),
    ...poses.flatMap((pose) => downTag(table, pose)),
  ];
}

/** Its figure comes last. */
function bodyOf(table: Table, { model, stride, ...place }: Pose, { isLit, tintAt }: Viewpoint): Sprite[] {
  const { x, y, scale } = place;
  const own = appearanceOf(table.content, model.id);
  if (isShape(table, model)) {
    // Its lean follows from where it is, so it twitches as it moves and does not give its facing away.
    const rotation = 0.35 * Math.sin(11 * x + 17 * y);
    return [{ ...place, art: smearArt(own.colour), scale: 1.45 * scale, rotation, idle: TWITCH }];
  }
  if (isDown(model)) {
    return [
      { ...place, art: BLOOD_POOL, scale: 1.5 * scale },
      { ...place, art: baseArt(own), scale: 0.75 * scale },
      { ...place, art: figureArt(own, { fallen: "down" }), rotation: 1.15 },
    ];
  }
  const square = { x: Math.round(x), y: Math.round(y) };
  const lit = { ...place, tint: tintAt?.(square) };
  if (!isMonster(model)) return miniatureSprites(own, lit, { ...bearingOf(table, model), stride });
  const appearance = isLit(square) ? own : silhouetteOf(own);
  const size = sizeOf(monsterProfile(table, model.kind));
  return miniatureSprites(appearance, { ...lit, scale: size * scale }, { stride });
}

function markersOn(table: Table, pose: Pose, { seat }: Viewpoint): Sprite[] {
  const { model, x, y, alpha } = pose;
  const mirrored = isDown(model) ? AS_LAID_OUT : BADGE_FLIPS[model.facing];
  // Mirrored towards a neighbour, its AP would touch the neighbour's.
  const flip = modelAt(table, { x: model.x + 1, y: model.y }) ? { ...mirrored, x: 1 } : mirrored;
  const marker = (art: Art, dx: number, dy: number) => ({
    art,
    x: x + flip.x * dx,
    y: y + offsetClearOfPlates(y, flip.y * dy, MARKER_HEIGHT),
    alpha,
    scale: 0.88,
  });
  const { wounds, ap } = profileOf(table, model);
  const activity = ap > 0 ? table.phase[model.id] : undefined;
  const badges = [
    ...(isMonster(model) && monsterProfile(table, model.kind).sleeps ? [ASLEEP] : []),
    ...(model.snapFire ? [SNAP_FIRE] : []),
    ...(model.holdsGround ? [HOLDS_GROUND] : []),
    ...(model.steadyIn === table.round ? [STEADIED] : []),
    ...(itemsOf(table, model.id).some((item) => item.jammed) ? [JAM] : []),
  ];
  const sprites: Sprite[] = BADGE_PLACES.flatMap((place, index) =>
    badges[index] ? marker(badges[index], place.x, place.y) : [],
  );
  if (activity) {
    const isMine = seat !== undefined && seatOf(table, model.id) === seat;
    sprites.push(marker(activity.isDone ? DONE : apArt(activity.ap, isMine), -0.37, -0.25));
  }
  if (!isDown(model) && wounds > 1 && model.wounds > 0)
    sprites.push(marker(woundsArt(model.wounds, wounds), 0, 0.35));
  return sprites;
}

function downTag(table: Table, pose: Pose): Sprite[] {
  const lastRound = lastRoundOf(table, pose.model);
  if (lastRound === undefined) return [];
  return [{ ...tagSprite(pose, `Down: ${roundsLeft(table, lastRound)}`, BAD), alpha: pose.alpha }];
}

/** One between each pair, so it is drawn from the survivor's side only. */
function handToHandMarkers(pose: Pose, poses: readonly Pose[]): Sprite[] {
  if (pose.model.kind !== "survivor") return [];
  return poses
    .filter(({ model }) => pose.model.foes.includes(model.id))
    .map((foe) => ({
      art: HAND_TO_HAND,
      scale: 0.72,
      ...lerpPoint(pose, foe, 0.5),
      alpha: Math.min(pose.alpha, foe.alpha),
    }));
}
