import { squareOf } from "../../../../../shared/games/horror/state/geometry.ts";
import type { Model } from "../../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import type { Particles, TimedCue } from "../../../../board/canvas/cues.ts";
import { puffArt, SMOKE, SPARKS } from "../../../../board/canvas/particles.ts";
import { type Sprite, stretched } from "../../../../board/canvas/sprite.ts";
import { directionOf, displaced, lerpPoint, type Point, within } from "../../../../board/geometry.ts";
import { type Frame, IMPACT } from "../../../../board/timeline.ts";
import { MUZZLE_FLASH, TRACER } from "../../art/effects.ts";
import { CASES, FLAMES, SHELLS } from "../../art/particles.ts";
import { type Clip, FIRING } from "../clips.ts";
import { type GunKind, gunKindOf } from "../weapons.ts";

interface Style {
  /** How far each round lands to the side of its mark, in squares. */
  readonly rounds: readonly number[];
  /** The progress between one round and the next. */
  readonly gap: number;
  /** The scale of its flash. */
  readonly flash: number;
  /** How far it throws its shooter back, and how far it shakes the board, in squares. */
  readonly recoil: number;
  readonly shake: number;
  readonly ejects?: Particles;
}

const STYLES: Record<GunKind, Style> = {
  pistol: { rounds: [0], gap: 0, flash: 1.1, recoil: 0.1, shake: 0.015, ejects: CASES },
  automatic: {
    rounds: [0, 0.14, -0.12, 0.05],
    gap: 0.11,
    flash: 1.2,
    recoil: 0.12,
    shake: 0.025,
    ejects: CASES,
  },
  scattergun: {
    rounds: [-0.42, -0.24, -0.08, 0.08, 0.26, 0.4],
    gap: 0,
    flash: 1.9,
    recoil: 0.22,
    shake: 0.06,
    ejects: SHELLS,
  },
  longGun: { rounds: [0], gap: 0, flash: 1.6, recoil: 0.18, shake: 0.04, ejects: CASES },
  flamethrower: { rounds: [], gap: 0, flash: 0, recoil: 0.04, shake: 0 },
};

/** From the middle of a figure, in squares: ahead, and to its right. */
const MUZZLE = { ahead: 0.52, right: 0.1 };
/** A miss strikes the floor this far to the side of its target, and beyond it. */
const WIDE = { aside: 0.48, beyond: 0.3 };
/** How much of the clip a flash lasts, and how long a tracer's tail takes to follow its head. */
const FLASH_SPAN = 0.24;
const TAIL_LAG = 0.2;
const FLAME_JETS = [0, 0.1, 0.2, 0.3, 0.4, 0.5];
const RIGHT = Math.PI / 2;

const GLARE = puffArt("#ffdc9ab0", "#ffb04a40", "#ffb04a10", "#ffb04a00");

export interface Shot {
  readonly shooter: Model;
  readonly kind: GunKind;
  readonly style: Style;
  readonly direction: number;
  readonly muzzle: Point;
  /** Where it strikes. */
  readonly mark: Point;
  readonly outcome: "hit" | "miss" | "jam";
}

export const shotOf = memo(({ events: [event], before }: Clip): Shot | undefined => {
  if (event.type !== "shot") return undefined;
  const [shooter, target] = [before.models[event.model], before.models[event.target]];
  if (!shooter || !target) return undefined;
  const { outcome, dice } = event;
  const direction = directionOf(shooter, target);
  // By the dice, so that every player and every replay sees it pass on the same side.
  const side = (dice[0] ?? 0) % 2 ? RIGHT : -RIGHT;
  const wide = displaced(displaced(target, direction, WIDE.beyond), direction + side, WIDE.aside);
  const muzzle = displaced(displaced(shooter, direction, MUZZLE.ahead), direction + RIGHT, MUZZLE.right);
  const kind = gunKindOf(before, event);
  return {
    shooter,
    kind,
    style: STYLES[kind],
    direction,
    muzzle,
    mark: outcome === "miss" ? wide : target,
    outcome,
  };
});

/** Tracers and the muzzle's flash. A burst of several rounds is one long flash, so that it does not strobe. */
export function shotSprites({ clip, progress }: Frame<Clip>): Sprite[] {
  const shot = shotOf(clip);
  if (!shot || shot.outcome === "jam" || progress < FIRING) return [];
  const { style, muzzle, mark, direction } = shot;
  const tracers = style.rounds.flatMap((aside, index) => {
    const end = displaced(mark, direction + RIGHT, aside);
    const flown = (lag: number) => within(progress - index * style.gap - lag, FIRING, IMPACT);
    const [tail, head] = [flown(TAIL_LAG), flown(0)];
    if (tail === head) return [];
    return {
      ...stretched(TRACER, lerpPoint(muzzle, end, tail), lerpPoint(muzzle, end, head)),
      additive: true,
    };
  });
  const burnt = within(progress, FIRING, FIRING + FLASH_SPAN + style.gap * (style.rounds.length - 1));
  if (burnt === 1 || style.flash === 0) return tracers;
  const flash = { ...muzzle, alpha: 1 - burnt ** 3, scale: style.flash * (1 - 0.35 * burnt) };
  return [
    ...tracers,
    { ...flash, art: GLARE, scale: 1.6 * flash.scale, additive: true },
    { ...flash, art: MUZZLE_FLASH, rotation: direction },
  ];
}

export function shotCues(clip: Clip): TimedCue[] {
  const shot = shotOf(clip);
  if (!shot) return [];
  const { shooter, kind, style, muzzle, mark, direction, outcome } = shot;
  const fromMuzzle = { kind: "burst", ...muzzle, direction, when: FIRING } as const;
  if (outcome === "jam") return [{ ...fromMuzzle, particles: SMOKE, count: 2, force: 0.3 }];
  if (kind === "flamethrower") {
    const jet = {
      ...fromMuzzle,
      direction: directionOf(muzzle, mark),
      force: Math.hypot(mark.x - muzzle.x, mark.y - muzzle.y),
    };
    return [
      ...FLAME_JETS.map((delay) => ({ ...jet, particles: FLAMES, count: 9, when: FIRING + delay })),
      { kind: "burst", ...squareOf(mark), particles: SMOKE, count: 8, force: 1.5, when: 0.8 },
    ];
  }
  const count = style.gap > 0 ? style.rounds.length : 1;
  const breech = {
    ...displaced(shooter, direction, 0.25),
    direction: direction + RIGHT,
    when: IMPACT,
  };
  const ricochet = { kind: "burst", ...squareOf(mark), direction, when: IMPACT } as const;
  return [
    { kind: "shake", reach: style.shake, duration: 130, when: FIRING },
    { ...fromMuzzle, particles: SMOKE, count: Math.round(3 * style.flash), force: style.flash },
    ...(style.ejects ? [{ kind: "burst", ...breech, particles: style.ejects, count } as const] : []),
    ...(outcome === "miss"
      ? [
          { ...ricochet, particles: SPARKS, count: 8 + style.rounds.length },
          { ...ricochet, particles: SMOKE, count: 3 },
        ]
      : []),
  ];
}
