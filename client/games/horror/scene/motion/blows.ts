import { squareOf } from "../../../../../shared/games/horror/state/geometry.ts";
import { isMonster, monsterProfile } from "../../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../../shared/games/horror/state/table.ts";
import type { TimedCue } from "../../../../board/canvas/cues.ts";
import { burst } from "../../../../board/canvas/markers.ts";
import { INK } from "../../../../board/canvas/palette.ts";
import { DUST, SMOKE, SPARKS } from "../../../../board/canvas/particles.ts";
import type { Sprite } from "../../../../board/canvas/sprite.ts";
import { displaced, easeOut, lerp, lerpPoint, within } from "../../../../board/geometry.ts";
import { type Frame, IMPACT } from "../../../../board/timeline.ts";
import { CLAWS, CUT } from "../../art/effects.ts";
import { dropsOf, MIST } from "../../art/particles.ts";
import { type Clip, FALLEN, HIT_STOP } from "../clips.ts";
import { hasBlade } from "../weapons.ts";
import { shotOf } from "./shots.ts";
import { type Wound, woundsOf } from "./wounds.ts";

const BLOOD = { living: "#d81f2c", dead: "#9c1420" };
/** More wounds than this throw no more blood. */
const HEAVIEST = 3;

/** The mark of each blow as it lands, or of one that is parried. */
export function blowSprites({ clip, progress }: Frame<Clip>): Sprite[] {
  const t = within(progress, IMPACT, FALLEN);
  if (t === 0 || t === 1) return [];
  const wounds = woundsOf(clip);
  if (wounds.length > 0) return wounds.map((wound) => markOf(wound, clip.before, t));
  return clip.events.flatMap((event) => {
    if (event.type !== "fought" && event.type !== "shoved") return [];
    const [actor, target] = [clip.before.models[event.model], clip.before.models[event.target]];
    return actor && target ? small(burst(lerpPoint(actor, target, 0.6), INK, t)) : [];
  });
}

function small(sprite: Sprite): Sprite {
  return { ...sprite, scale: 0.65 * (sprite.scale ?? 1) };
}

function markOf({ victim, cause, direction = 0 }: Wound, table: Table, t: number): Sprite {
  const striker = cause?.type === "fought" && (cause.model === victim.id ? cause.target : cause.model);
  const art = striker && (isMonster(victim) ? hasBlade(table, striker) && CUT : CLAWS);
  if (!art) return small(burst(displaced(victim, direction, -0.2), INK, t));
  const swept = easeOut(t);
  return {
    art,
    ...squareOf(victim),
    rotation: direction + lerp(-0.3, 0.3, swept),
    scale: lerp(1, 1.3, swept),
    alpha: 1 - t ** 2,
  };
}

/** Blood flies the way that the blow was going. */
export function blowCues(clip: Clip): TimedCue[] {
  return woundsOf(clip).flatMap(({ victim, wounds, cause, direction, falls }): TimedCue[] => {
    const at = { kind: "burst", ...squareOf(victim), direction, when: IMPACT } as const;
    const monster = isMonster(victim) ? monsterProfile(clip.before, victim.kind) : undefined;
    if (monster?.bursts && falls) {
      const all = { ...at, direction: undefined, when: HIT_STOP };
      return [
        { ...all, particles: dropsOf(monster.look.colour), count: 46, force: 1.4 },
        { ...all, particles: dropsOf(BLOOD.dead), count: 20, force: 1.2 },
        { ...all, particles: SMOKE, count: 14, force: 2.4 },
        { kind: "shake", reach: 0.09, duration: 220, when: HIT_STOP },
      ];
    }
    if (shotOf(clip)?.kind === "flamethrower" && cause?.type === "shot")
      return [{ ...at, direction: undefined, particles: SPARKS, count: 14, when: HIT_STOP }];
    const weight = Math.min(wounds, HEAVIEST) + Number(falls);
    return [
      { ...at, particles: MIST, count: 1 + weight },
      {
        ...at,
        particles: dropsOf(monster ? BLOOD.dead : BLOOD.living),
        count: 6 + 5 * weight,
        force: 0.7 + 0.15 * weight,
      },
      // A wound to a survivor is what the table most needs to feel.
      ...(monster ? [] : [{ kind: "shake", reach: 0.03 * weight, duration: 160, when: IMPACT } as const]),
      ...(falls
        ? [{ ...at, direction: undefined, particles: DUST, count: 3, force: 0.5, when: FALLEN }]
        : []),
    ];
  });
}
