import type { Player } from "../../../shared/protocol/match.ts";
import type { Queue, QueueStatus } from "../../../shared/protocol/queue.ts";
import type { Entrant, Match } from "../../match/model/match.ts";
import type { Waiter } from "./pairing.ts";

/** One connection to the queues. */
export interface Connection {
  send(status: QueueStatus): void;
  /** Sends a last status, and closes the connection. */
  end(status: QueueStatus): void;
}

/** A player's place in a queue. Each player has at most one, however many tabs they open. */
export interface Ticket extends Entrant, Waiter {
  readonly queue: Queue;
  /** Undefined if it closed after everyone had accepted. */
  connection: Connection | undefined;
  front: boolean;
  offer?: Offer;
  /** The codes of the hosted matches that are not to be offered to them again. */
  readonly passed: Set<string>;
}

/** A hosted match whose free seats are on offer, for as long as its host stays connected. */
export interface Vacancy {
  readonly host: Player;
  readonly connection: Connection;
  match: Match;
}

/** A match that waits for its players to accept. */
export interface Offer {
  readonly queue: Queue;
  readonly tickets: readonly Ticket[];
  readonly accepted: Set<Ticket>;
  readonly expiresAt: number;
  /** For a seat at a hosted match. */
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
    leftMs: Math.max(0, offer.expiresAt - now),
    players: offer.tickets.length,
    accepted: offer.accepted.size,
    youAccepted: offer.accepted.has(ticket),
    ...(offer.vacancy && { host: offer.vacancy.host.name }),
  };
}
