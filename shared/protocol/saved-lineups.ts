/** For each player and game. */
export const MAX_SAVED_LINEUPS = 24;
export const MAX_LINEUP_NAME_LENGTH = 40;

/** A lineup that a player keeps for next time. Only that player is ever sent it. */
export interface SavedLineup<Lineup = unknown> {
  readonly name: string;
  readonly lineup: Lineup;
}
