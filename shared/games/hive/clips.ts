import type { AnimationClip } from "../../engine/game.ts";
import type { GameEvent } from "./state/events.ts";
import type { Hive } from "./types.ts";

/** A unit's action lasts at least as long as the camera takes to reach it. */
const CLIP_MS: Partial<Record<GameEvent["type"], number>> = {
  deployed: 320,
  moved: 320,
  hit: 480,
  restored: 420,
  ordered: 420,
  promoted: 420,
  relicMoved: 320,
  quakeAnnounced: 800,
  teamLeft: 300,
  dayStarted: 150,
};

/** Each animated event, with the events after it that have no animation. Any before the first take no time. */
export function clips(events: readonly GameEvent[]): AnimationClip<Hive>[] {
  const groups: [GameEvent, ...GameEvent[]][] = [];
  for (const event of events) {
    const group = groups.at(-1);
    // A quake shakes everyone at once.
    if (group && (!CLIP_MS[event.type] || (isQuake(event) && isQuake(group[0])))) group.push(event);
    else groups.push([event]);
  }
  return groups.map((group) => ({ events: group, duration: CLIP_MS[group[0].type] ?? 0 }));
}

export function isQuake(event: GameEvent): boolean {
  return event.type === "hit" && event.cause === "quake";
}
