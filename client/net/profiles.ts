import type { History, Leaderboard, PastMatch, Profile, SeatRating } from "../../shared/protocol/ratings.ts";
import { call } from "./http.ts";

export function fetchLeaderboards(): Promise<Leaderboard[]> {
  return call("GET", "/leaderboards");
}

export function fetchProfile(player: string): Promise<Profile> {
  return call("GET", `/players/${encodeURIComponent(player)}`);
}

/** With that player's own token, it includes the matches that were by link only. */
export function fetchHistory(
  player: string,
  after: PastMatch | undefined,
  token: string | undefined,
): Promise<History> {
  const query = after ? `?after=${after.endedAt}-${after.code}` : "";
  return call("GET", `/players/${encodeURIComponent(player)}/matches${query}`, { token });
}

export function fetchSeatRatings(code: string): Promise<SeatRating[]> {
  return call("GET", `/tables/${code}/ratings`);
}
