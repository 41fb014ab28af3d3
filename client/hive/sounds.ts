import type { GameEvent } from "../../shared/hive/events.ts";
import type { Sound } from "../ui/sound.ts";

const RUMBLE: Sound = [0.8, 0.1, 45, 0.1, 0.3, 0.5, 4, 1, 0, 0, 0, 0, 0, 1];

/** The sound of a beat, by the event that opens it. */
export const SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  deployed: [0.5, 0.1, 110, 0, 0.04, 0.2, 2, 1.5, -1],
  moved: [0.18, 0.2, 190, 0, 0.01, 0.07, 2, 2],
  hit: [0.6, 0.15, 170, 0, 0.02, 0.18, 4, 1.8, -4, 0, 0, 0, 0, 1],
  restored: [0.25, 0, 440, 0.02, 0.08, 0.2, 0, 1, 0, 0, 220, 0.08],
  ordered: [0.25, 0, 700, 0.01, 0.1, 0.08, 1, 1, 0, 0, 230, 0.05],
  promoted: [0.3, 0, 330, 0.02, 0.2, 0.25, 1, 1, 0, 0, 165, 0.1],
  relicMoved: [0.25, 0, 990, 0, 0.04, 0.3, 0, 1, 0, 0, 500, 0.05],
  quakeAnnounced: RUMBLE,
  teamLeft: RUMBLE,
  dayStarted: [0.2, 0, 196, 0.01, 0.05, 0.6, 1],
};
