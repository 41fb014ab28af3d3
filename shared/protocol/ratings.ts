import { tokenAfter } from "../util/text.ts";
import type { Player } from "./match.ts";

/** The name that a deleted player leaves on their seats and their lines of chat. */
export const DELETED_PLAYER_NAME = "Former player";

/** A rating based on fewer matches than this is marked as provisional. */
export const PROVISIONAL_MATCHES = 5;

/** To enter the leaderboard, a player plays on this many days, and against this many established opponents. */
export const TO_QUALIFY = { days: 3, opponents: 3 };
/** The most matches against one opponent that count in a week. */
export const COUNTED_PER_WEEK = 3;

export const LEADERBOARD_SIZE = 100;
export const HISTORY_PAGE = 20;

export const LEADERBOARD_PATH = "/leaderboard";

export function profilePath(player: string): string {
  return `/p/${encodeURIComponent(player)}`;
}

export const PLAYER_ID_BYTES = 9;

/** The id in a pasted link to a profile. */
export function parseProfileLink(typed: string): string | undefined {
  return tokenAfter("/p/", PLAYER_ID_BYTES, typed);
}

/** A player's rank and rating in one game. Equal ratings share a rank. */
export interface Standing {
  readonly game: string;
  readonly rank: number;
  readonly rating: number;
  readonly matches: number;
  /**
   * Their progress towards the leaderboard, until they enter it. All such players share the rank after its
   * last, whatever their provisional ratings.
   */
  readonly qualifying?: typeof TO_QUALIFY;
}

/**
 * Why a match did not move a rating in the usual way: the player has yet to qualify, has just qualified and
 * taken their earned rating, or met no opponent who counted.
 */
export type RatingNote = "provisional" | "qualified" | "uncounted";

/** One of the answers to `GET /api/leaderboards`: there is one for each game in which anyone is ranked. */
export interface Leaderboard {
  readonly game: string;
  readonly leaders: readonly (Player & Standing)[];
}

/** What a match did to a seat's rating. `GET /api/tables/:code/ratings` gives one for each seat, or none. */
export interface SeatRating {
  readonly seat: number;
  readonly name: string;
  /** Missing once the profile has been deleted. */
  readonly player?: string;
  readonly before: number;
  readonly after: number;
  readonly note?: RatingNote;
}

/** The answer to `GET /api/players/:id`. */
export interface Profile extends Player {
  /** In milliseconds since 1970. */
  readonly since: number;
  readonly standings: readonly Standing[];
}

export interface PastMatch {
  readonly code: string;
  readonly game: string;
  /** A match that is not listed is shown only to the player whose profile it is. */
  readonly listed: boolean;
  readonly endedAt: number;
  readonly outcome: "won" | "lost" | "drawn" | "aborted";
  readonly others: readonly Pick<SeatRating, "name" | "player">[];
  readonly rating?: Pick<SeatRating, "before" | "after">;
}

/** The answer to `GET /api/players/:id/matches?page=0`, the latest first. */
export interface History {
  readonly matches: readonly PastMatch[];
  readonly more: boolean;
}
