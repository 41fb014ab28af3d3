import type { MissionListing } from "../engine/missions.ts";

export const MISSIONS_PATH = "/missions";

/** One of the answers to `GET /api/missions`. */
export interface MissionSummary extends MissionListing {
  readonly game: string;
}

/** One of the answers to `GET /api/me/missions`. */
export interface BeatenMission {
  readonly id: string;
  /** The easiest first. */
  readonly difficulties: readonly string[];
}
