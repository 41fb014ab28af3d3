import { houseRulesIn } from "../../../shared/engine/house-rules.ts";
import type { Listing } from "../../../shared/protocol/lobby.ts";
import { isDaily, type MatchStatus, type TableSettings } from "../../../shared/protocol/match.ts";
import { disambiguateNames } from "./look-alikes.ts";
import { type Match, statusOf } from "./match.ts";

/** What decides a match's place in the lobby, whether it comes from a match in memory or from the store. */
export interface ListingSource extends Omit<Listing, "pace" | "turnSeconds"> {
  readonly status: MatchStatus;
  readonly host: string;
  readonly settings: TableSettings;
  readonly daily: boolean;
  readonly packId: string | undefined;
}

export function listingSourceOf(match: Match): ListingSource {
  const { code, game, host, settings, options, seats, metadata } = match;
  return {
    code,
    game: game.id,
    host,
    settings,
    status: statusOf(match),
    players: disambiguateNames(seats).map(({ name }) => name),
    capacity: game.maxSeats(options),
    daily: isDaily(match),
    rated: metadata.rated,
    pack: game.pack?.name,
    packId: metadata.pack,
    ...(houseRulesIn(options) && { hasHouseRules: true }),
  };
}
