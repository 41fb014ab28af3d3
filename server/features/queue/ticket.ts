import type { Queue, QueueStatus } from "../../../shared/protocol/queue.ts";
import type { Entrant } from "../../match/model/match.ts";
import type { Waiter } from "./pairing.ts";
import type { Vacancy } from "./vacancies.ts";

/** One connection to the queues. */
export interface Connection {
  send(status: QueueStatus): void;
  /** Tells it for the last time, and closes it. */
  end(status: QueueStatus): void;
}

/** A player's place in a queue. Each player has at most one, however many tabs they open. */
export interface Ticket extends Entrant, Waiter {
  readonly queue: Queue;
  /** Undefined if it dropped when it was too late to leave. */
  connection: Connection | undefined;
  front: boolean;
  offer?: Offer;
  /** The codes of the hosted tables that are not to be offered to them again. */
  readonly passed: Set<string>;
}

/** A match that waits for its players to accept. */
export interface Offer {
  readonly queue: Queue;
  readonly tickets: readonly Ticket[];
  readonly accepted: Set<Ticket>;
  readonly lapsesAt: number;
  /** For a seat at a hosted table. */
  readonly vacancy?: Vacancy;
}

/** From then on the seats are being stored, and nobody can back out. */
export function isAccepted(offer: Offer | undefined): boolean {
  return offer !== undefined && offer.accepted.size === offer.tickets.length;
}

export function statusOf(ticket: Ticket, now: number): QueueStatus {
  const { offer, since, front } = ticket;
  if (!offer) return { phase: "waiting", waitedMs: now - since, front };
  return {
    phase: "offered",
    leftMs: Math.max(0, offer.lapsesAt - now),
    players: offer.tickets.length,
    accepted: offer.accepted.size,
    youAccepted: offer.accepted.has(ticket),
    ...(offer.vacancy && { host: offer.vacancy.host.name }),
  };
}
