import type { Game } from "../../shared/game.ts";
import { start } from "../../shared/play.ts";
import type { Player, TableSettings } from "../../shared/protocol.ts";
import { Refused, refuse, throwIfRefused } from "../../shared/refusal.ts";
import { parse, settingsValidator } from "../../shared/requests.ts";
import { listed } from "../../shared/words.ts";
import { requireHost, requireSeat, requireSeating } from "./guards.ts";
import { afterAction, type Change, diceOf, type HeldSeat, type Match, seatOf } from "./match.ts";

export function openTable(game: Game, sent: unknown, fixed: Pick<Match, "code" | "host" | "seed">): Change {
  const options = parse(game.options, sent ?? {});
  const settings = settingsValidator.parse({});
  return {
    match: { ...fixed, game, options, settings, seats: [], deadlines: {}, revision: 0, rolls: 0, version: 0 },
  };
}

/** Sitting down again, from a second tab or under a new name, keeps the seat and its lineup. */
export function sit(match: Match, { id: player, name }: Player, salt: string): Change {
  requireSeating(match);
  const seat = seatOf(match, player);
  if (seat !== undefined) return changeSeat(match, seat, { name });
  if (match.seats.length >= match.game.maxSeats(match.options)) {
    throw new Refused(refuse("table-full", "The table is full, but you can watch"));
  }
  return { match: { ...match, seats: [...match.seats, { player, name, salt }] } };
}

export function stand(match: Match, player: string | undefined): Change {
  requireSeating(match);
  return { match: { ...match, seats: match.seats.toSpliced(requireSeat(match, player), 1) } };
}

export function bringLineup(match: Match, player: string | undefined, sent: unknown): Change {
  requireSeating(match);
  const seat = requireSeat(match, player);
  if (sent === undefined || sent === null) return changeSeat(match, seat, { lineup: undefined });

  const lineup = parse(match.game.lineup, sent);
  throwIfRefused(match.game.checkLineup(lineup, lineupsOf(match.seats.toSpliced(seat, 1)), match.options));
  return changeSeat(match, seat, { lineup });
}

/** A lineup that the new options do not allow goes back to its owner. */
export function setOptions(match: Match, player: string | undefined, sent: unknown): Change {
  requireSeating(match);
  requireHost(match, player);
  const { game } = match;
  const options = parse(game.options, sent);
  if (match.seats.length > game.maxSeats(options)) {
    throw new Refused(refuse("table-full", `${match.seats.length} players are seated already`));
  }
  const seats = match.seats.map((seat) =>
    seat.lineup !== undefined && game.checkLineup(seat.lineup, [], options)
      ? { ...seat, lineup: undefined }
      : seat,
  );
  return { match: { ...match, options, seats } };
}

export function setSettings(match: Match, player: string | undefined, settings: TableSettings): Change {
  requireSeating(match);
  requireHost(match, player);
  return { match: { ...match, settings } };
}

export function startMatch(match: Match, player: string | undefined): Change {
  requireSeating(match);
  requireHost(match, player);
  const { game, options, seats } = match;
  const choosing = seats.filter(({ lineup }) => lineup === undefined).map(({ name }) => name);
  if (choosing.length > 0)
    throw new Refused(refuse("not-ready", `Waiting for ${listed(choosing)} to choose`));
  const lineups = lineupsOf(seats);
  throwIfRefused(game.checkStart(lineups, options));

  const dice = diceOf(match);
  const { events, table } = start(game, game.content(options), lineups, dice);
  const action = { version: 1, kind: "final", events, rolls: dice.rolls } as const;
  return { match: afterAction(match, action, table), action };
}

function lineupsOf(seats: readonly HeldSeat[]): unknown[] {
  return seats.map(({ lineup }) => lineup).filter((lineup) => lineup !== undefined);
}

function changeSeat(match: Match, seat: number, change: Partial<HeldSeat>): Change {
  const seats = match.seats.map((held, index) => (index === seat ? { ...held, ...change } : held));
  return { match: { ...match, seats } };
}
