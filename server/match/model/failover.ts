import { postpone } from "./deadlines.ts";
import { changeMetadata, type Match } from "./match.ts";

/**
 * Gives back the service time that passed while the node with the match's room was failing over. `missed` is that
 * node's running total, and the match records how much of it has been credited, so none is credited twice.
 */
export function creditFailover(match: Match, missed: number): Match {
  const { credited } = match.metadata;
  if (!credited || missed <= credited.missed) return match;
  return changeMetadata(postpone(match, missed - credited.missed), { credited: { ...credited, missed } });
}

/** Whether the player whose turn is being timed is not connected. */
export function isMoverAway(
  { metadata: { turn }, seats }: Match,
  isPresent: (player: string) => boolean,
): boolean {
  const mover = turn && seats[turn.seat];
  return mover !== undefined && !isPresent(mover.player);
}
