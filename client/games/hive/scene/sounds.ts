import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Sound } from "../../../ui/sound.ts";
import type { Clip } from "./clips.ts";
import { type HitKind, hitKindOf } from "./clips.ts";

const RUMBLE: Sound = [0.8, 0.1, 45, 0.1, 0.3, 0.5, 4, 1, 0, 0, 0, 0, 0, 1];

const DEATH: Sound = [0.5, 0.05, 140, 0.1, 0.15, 0.5, 2, 1.2, -0.6, 0, 0, 0, 0, 0.3];

const HIT_SOUNDS: Record<HitKind, Sound> = {
  cut: [0.6, 0.15, 170, 0, 0.02, 0.18, 4, 1.8, -4, 0, 0, 0, 0, 1],
  shot: [0.5, 0.05, 900, 0, 0.01, 0.25, 4, 2.5, -12, 0, 0, 0, 0, 2, 0, 0, 0.08],
  bite: [0.7, 0.1, 70, 0.04, 0.18, 0.25, 2, 2, -0.5, 0, 0, 0, 0, 0.6, 28],
  strain: [0.3, 0, 260, 0.12, 0.15, 0.2, 0, 1, 3, 0, 0, 0, 0, 0, 14],
  quake: RUMBLE,
};

const SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  deployed: [0.5, 0.1, 110, 0, 0.04, 0.2, 2, 1.5, -1],
  moved: [0.18, 0.2, 190, 0, 0.01, 0.07, 2, 2],
  restored: [0.25, 0, 440, 0.02, 0.08, 0.2, 0, 1, 0, 0, 220, 0.08],
  ordered: [0.25, 0, 700, 0.01, 0.1, 0.08, 1, 1, 0, 0, 230, 0.05],
  promoted: [0.3, 0, 330, 0.02, 0.2, 0.25, 1, 1, 0, 0, 165, 0.1],
  relicMoved: [0.25, 0, 990, 0, 0.04, 0.3, 0, 1, 0, 0, 500, 0.05],
  quakeAnnounced: RUMBLE,
  teamLeft: RUMBLE,
  dayStarted: [0.2, 0, 196, 0.01, 0.05, 0.6, 1],
};

/** The sound of the clip's first event, and the death sound if a unit dies in it. */
export function soundsOf({ before, events }: Clip): Sound[] {
  const [first] = events;
  const group = first.type === "hit" ? HIT_SOUNDS[hitKindOf(before, first)] : SOUNDS[first.type];
  return [...(group ? [group] : []), ...(events.some(({ type }) => type === "died") ? [DEATH] : [])];
}
