import type { Game } from "../../../shared/engine/game.ts";
import { Refused, refuse, throwIfRefused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import type { CloseReason, Player, TableSettings } from "../../../shared/protocol/match.ts";
import { settingsValidator } from "../../../shared/protocol/requests.ts";
import { checkAccess, requireSeat, requireSeating } from "./guards.ts";
import {
  type Change,
  changeMetadata,
  changeSeat,
  humanPlayers,
  isHumanSeat,
  isInvited,
  isOffer,
  lineupsOf,
  type Match,
  type MatchSeat,
  NO_HOST,
  newSeat,
  seatOf,
  UNPLAYED,
} from "./match.ts";
import { canStart, startIfReady } from "./starting.ts";

export interface NewMatch extends Pick<Match, "code" | "host" | "seed" | "content"> {
  /** The id of the published version that the game is played from. */
  readonly pack?: string | undefined;
  readonly options?: unknown;
  readonly settings?: Partial<TableSettings>;
}

export function createMatch(
  game: Game,
  { code, host, seed, content, pack, options, settings }: NewMatch,
): Change {
  return {
    match: {
      code,
      game,
      host,
      seed,
      reseeds: [],
      options: parse(game.options, options ?? {}),
      content,
      settings: parse(settingsValidator, settings ?? {}),
      seats: [],
      metadata: { barred: [], rated: false, startsItself: false, ...(pack && { pack }) },
      deadlines: {},
      revision: 0,
      ...UNPLAYED,
    },
  };
}

export function addSeat(match: Match, seat: MatchSeat): Match {
  requireSeating(match);
  throwIfRefused(checkAccess(match, seat.player));
  if (match.seats.length >= match.game.maxSeats(match.options)) {
    throw new Refused(refuse("table-full", "The table is full, but you can watch"));
  }
  return { ...match, seats: [...match.seats, seat] };
}

/** Sitting down again, from a second tab or under a new name, keeps the seat and its lineup. */
export function sit(match: Match, player: Player, salt: string, ready = true): Change {
  requireSeating(match);
  const seat = seatOf(match, player.id);
  if (seat === undefined) {
    if (match.host === NO_HOST)
      throw new Refused(
        refuse("table-full", "This table is for players whom the queue matched, but you can watch"),
      );
    return { match: addSeat(match, newSeat(player, salt)) };
  }
  const held = match.seats[seat];
  const arrival = held?.salt === "" && { salt, ready: ready && held.lineup !== undefined };
  return startIfReady(
    changeSeat(withoutInvitation(match, player.id), seat, { name: player.name, ...arrival }),
  );
}

/** The player has answered the offer of a rematch. If they keep their seat, they have accepted it. */
export function withoutInvitation(match: Match, player: string | undefined): Match {
  if (!isInvited(match, player)) return match;
  return changeMetadata(match, { invited: match.metadata.invited?.filter((each) => each !== player) });
}

/** If the seat was the host's, the player who has sat longest becomes the host. */
function withoutSeat(match: Match, seat: number): Match {
  const seats = match.seats.toSpliced(seat, 1);
  const wasHost = match.seats[seat]?.player === match.host;
  return { ...match, seats, host: (wasHost && seats.find(isHumanSeat)?.player) || match.host };
}

/** Frees a seat. A rematch closes for `reason` if fewer than two people remain, or its host leaves the offer. */
export function vacate(match: Match, seat: number, reason: CloseReason): Change {
  const player = match.seats[seat]?.player;
  const left = withoutSeat(withoutInvitation(match, player), seat);
  const isCancelled =
    match.metadata.invited !== undefined &&
    (humanPlayers(left).length < 2 || (isOffer(match) && player === match.host));
  return { match: left, closed: isCancelled ? reason : undefined };
}

/** In a rematch this declines or withdraws the offer, unless there is another `reason` to leave. */
export function stand(match: Match, player: string | undefined, reason?: CloseReason): Change {
  requireSeating(match);
  const seat = requireSeat(match, player);
  if (match.host === NO_HOST)
    throw new Refused(refuse("not-now", "The others were matched with you. You can resign once it starts"));
  return vacate(match, seat, reason ?? reasonToStand(match, player));
}

function reasonToStand(match: Match, player: string | undefined): CloseReason {
  if (isInvited(match, player)) return "declined";
  return isOffer(match) && player === match.host ? "withdrawn" : "left";
}

export function bringLineup(match: Match, player: string | undefined, sent: unknown): Change {
  requireSeating(match);
  const seat = requireSeat(match, player);
  const { game, options, seats } = match;
  const lineup = sent === undefined || sent === null ? undefined : parse(game.lineup, sent);
  if (lineup !== undefined)
    throwIfRefused(game.checkLineup(lineup, lineupsOf(seats.toSpliced(seat, 1)), options));
  const brought = changeSeat(match, seat, { lineup, ready: lineup !== undefined });
  // A queue's match has no host to kick a player whose lineup would block the start.
  if (match.host === NO_HOST && !canStart(brought)) {
    throw new Refused(
      refuse("taken", "The match could not start with what that leaves for the other players"),
    );
  }
  return startIfReady(brought);
}

export function setReady(match: Match, player: string | undefined, ready: boolean): Change {
  requireSeating(match);
  const seat = requireSeat(match, player);
  if (ready && match.seats[seat]?.lineup === undefined)
    throw new Refused(refuse("not-ready", "Choose what to play with first"));
  return startIfReady(changeSeat(match, seat, { ready }));
}
