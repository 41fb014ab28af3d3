import type { Game } from "../../../shared/engine/game.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import {
  type Change,
  changeMetadata,
  type Match,
  type MatchMetadata,
  NO_HOST,
  newSeat,
  seatOf,
} from "./match.ts";
import { addSeat, createMatch, type NewMatch } from "./seating.ts";
import { abortBeforeStart } from "./starting.ts";

/** Holds a seat for a player who is on their way. Their browser adds its salt when they sit. */
export function reserveSeat(match: Match, player: Player): Change {
  return { match: seatOf(match, player.id) === undefined ? addSeat(match, newSeat(player, "")) : match };
}

/** A match for players whom a queue has brought together. */
export function createQueueMatch(
  game: Game,
  { rated, queue, ...order }: Omit<NewMatch, "host"> & Pick<MatchMetadata, "rated" | "queue">,
  players: readonly Player[],
): Change {
  const { match } = createMatch(game, { ...order, host: NO_HOST });
  const empty = changeMetadata(match, { rated, queue, startsItself: true });
  return players.reduce<Change>((change, player) => reserveSeat(change.match, player), { match: empty });
}

/** Whether a queue's match is still holding a seat for someone who has not sat down. */
export function awaitsArrivals({ game, table, host, seats }: Match): boolean {
  return !table && host === NO_HOST && game.aborting !== undefined && seats.some(({ salt }) => salt === "");
}

/** The seats that are held for players who have neither sat down nor connected. */
export function noShows({ seats }: Match, isPresent: (player: string) => boolean): number[] {
  return seats.flatMap(({ player, salt }, seat) => (salt === "" && !isPresent(player) ? seat : []));
}

/** Aborts the match if a player has not even connected. If none has, or after an outage, none is blamed. */
export function abortForNoShows(
  match: Match,
  isPresent: (player: string) => boolean,
  hadOutage: boolean,
): Change {
  const absent = noShows(match, isPresent);
  if (absent.length === 0) return { match };
  return abortBeforeStart(match, absent.length < match.seats.length && !hadOutage ? absent : []);
}
