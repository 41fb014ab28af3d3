import type { MatchView } from "../../../shared/protocol/match.ts";

/** What one player should be told of a change to the table that they might otherwise miss. */
export function newsFor(me: string, before: MatchView, after: MatchView): string | undefined {
  const seatIn = ({ seats }: MatchView) => seats.find(({ player }) => player === me);
  const [held, holds] = [seatIn(before), seatIn(after)];
  if (after.host === me && before.host !== me) return "You are now the host of this table.";
  if (before.status !== "playing") return undefined;
  if (holds && !held) return "You have been given a seat. You are in the match.";
  if (held && !holds) return "Your seat has been given to someone else. You can stay and watch.";
  return undefined;
}
