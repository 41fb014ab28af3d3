import type { AnimationClip } from "../../engine/game.ts";
import { splitBefore } from "../../util/collections.ts";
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
  return splitBefore(events, startsClip).map((group) => ({
    events: group,
    duration: CLIP_MS[group[0].type] ?? 0,
  }));
}

/** A quake shakes everyone at once, so its hits share a clip. */
function startsClip(event: GameEvent, lead: GameEvent): boolean {
  return event.type in CLIP_MS && !(isQuake(event) && isQuake(lead));
}

function isQuake(event: GameEvent): boolean {
  return event.type === "hit" && event.cause === "quake";
}
