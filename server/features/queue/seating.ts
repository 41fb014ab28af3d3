import { SeededDice } from "../../../shared/engine/dice.ts";
import { Refused, refuse, throwIfRefused } from "../../../shared/engine/refusal.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import type { QueueRefusal } from "../../../shared/protocol/queue.ts";
import { must } from "../../../shared/util/collections.ts";
import { withLineups } from "../../match/model/match.ts";
import { createQueueMatch, reserveSeat } from "../../match/model/reserving.ts";
import { MatchedAlready } from "../../match/store/queue-records.ts";
import { requireById } from "../../platform/errors.ts";
import { randomCode } from "../../platform/random.ts";
import type { Services } from "../../services.ts";
import { checkNotInMatch, leaveOtherMatches } from "./eligibility.ts";
import type { Offer, Ticket, Vacancy } from "./ticket.ts";
import { checkFill } from "./vacancies.ts";

const RESERVE_SECONDS = 180;

const GONE = refuse("unknown-player", "Your profile has been deleted");
const MATCHED = refuse("not-now", "You have been given another table since you joined this queue");

type Outcome =
  | { readonly table: string }
  | { readonly unavailable: Vacancy }
  | { readonly ticket: Ticket; readonly refusal: QueueRefusal };

/** Stores the seats of an offer that all have accepted. Much may have changed since they joined the queue. */
export async function seatPlayers(services: Services, offer: Offer): Promise<Outcome> {
  const { tickets, vacancy } = offer;
  const players: Player[] = [];
  for (const ticket of tickets) {
    const player = await services.players.byId(ticket.player);
    if (!player) return { ticket, refusal: GONE };
    await leaveOtherMatches(services, player.id);
    const refusal = await checkNotInMatch(services, player.id);
    if (refusal) return { ticket, refusal };
    players.push(player);
  }
  try {
    if (vacancy) return await takeSeat(services, vacancy, must(players[0], "player"), tickets);
    return { table: await openMatchFor(services, offer, players) };
  } catch (error) {
    const ticket = error instanceof MatchedAlready && tickets.find(({ player }) => player === error.player);
    if (ticket) return { ticket, refusal: MATCHED };
    throw error;
  }
}

async function openMatchFor(
  { games, matches, newSeed }: Services,
  { queue, tickets }: Offer,
  players: Player[],
) {
  const game = requireById("game", games, queue.game);
  const code = randomCode();
  const options = queue.options(players.length);
  const settings = {
    listed: true,
    undo: !queue.rated,
    clock: "turn",
    turnSeconds: queue.turnSeconds,
    reserveSeconds: RESERVE_SECONDS,
  } as const;
  // If the queue assigns the lineups, it does so at random.
  const seated = queue.lineups ? new SeededDice(code).shuffle("sides", players) : players;
  const { match } = createQueueMatch(
    game,
    { code, seed: newSeed(), options, settings, rated: queue.rated, queue: queue.id },
    seated,
  );
  await matches.create({ match: withLineups(match, queue.lineups ?? []), matched: tickets });
  return code;
}

async function takeSeat(
  { matches, queues }: Services,
  vacancy: Vacancy,
  player: Player,
  matched: readonly Ticket[],
): Promise<Outcome> {
  const { code } = vacancy.match;
  try {
    await matches.change(code, (match) => {
      throwIfRefused(checkFill(queues, match, vacancy.host.id));
      return { ...reserveSeat(match, player), matched };
    });
    return { table: code };
  } catch (error) {
    if (error instanceof Refused) return { unavailable: vacancy };
    throw error;
  }
}
