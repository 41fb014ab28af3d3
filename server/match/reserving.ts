import type { Game } from "../../shared/game.ts";
import type { Player } from "../../shared/protocol.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { requireSeat } from "./guards.ts";
import { belongsToPerson, type Change, type Match, NO_HOST, newSeat, seatOf, statusOf } from "./match.ts";
import { addSeat, openTable, type TableOrder } from "./seating.ts";

/** Holds a seat for a player who is on their way. Their browser adds its salt when they sit. */
export function reserveSeat(match: Match, player: Player): Change {
  return { match: seatOf(match, player.id) === undefined ? addSeat(match, newSeat(player, "")) : match };
}

/** A table for players whom a queue has brought together. */
export function openReserved(
  game: Game,
  { rated, ...order }: Omit<TableOrder, "host"> & { readonly rated: boolean },
  players: readonly Player[],
): Change {
  const { match } = openTable(game, { ...order, host: NO_HOST });
  const table = { ...match, affairs: { ...match.affairs, rated, startsItself: true } };
  return players.reduce<Change>((change, player) => reserveSeat(change.match, player), { match: table });
}

/** The same table again, with everyone's seat and lineup held for them. Whoever asks first is its host. */
export function openRematch(
  over: Match,
  host: string | undefined,
  fresh: Pick<Match, "code" | "seed">,
): Change {
  requireSeat(over, host);
  if (statusOf(over) !== "over") throw new Refused(refuse("not-now", "This match is not over yet"));
  const { match } = openTable(over.game, {
    ...fresh,
    host: host ?? NO_HOST,
    options: over.options,
    settings: over.settings,
  });
  return {
    match: {
      ...match,
      seats: over.seats.map((held) =>
        belongsToPerson(held)
          ? { ...newSeat({ id: held.player, name: held.name }, ""), lineup: held.lineup }
          : held,
      ),
      affairs: { ...match.affairs, barred: over.affairs.barred, startsItself: true },
    },
  };
}
