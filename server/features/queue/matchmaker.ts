import { refuse } from "../../../shared/engine/refusal.ts";
import {
  ACCEPT_WITHIN_MS,
  type Queue,
  type QueueAnswer,
  type QueueCount,
  type QueueStatus,
} from "../../../shared/protocol/queue.ts";
import { sum } from "../../../shared/util/collections.ts";
import type { Change } from "../../match/model/match.ts";
import { refusalFor } from "../../platform/errors.ts";
import { logError } from "../../platform/log.ts";
import type { Services } from "../../services.ts";
import { inOrder, pair } from "./pairing.ts";
import { seatPlayers } from "./seating.ts";
import { type Connection, isAccepted, type Offer, statusOf, type Ticket, type Vacancy } from "./ticket.ts";
import { freeSeats, mayBeOffered, queueOf, Vacancies } from "./vacancies.ts";

/** Skill windows widen and offers expire with time alone, so pairing also runs on a timer. */
const TICK_MS = 1000;

const MOVED = refuse("not-now", "You are now waiting in another tab or on another device");
const NO_SHOW = refuse("not-ready", "You did not accept in time, so you have left the queue");

/** Who waits in which queue, and what they have been offered. */
export class Matchmaker {
  readonly #services: Services;
  readonly #tickets = new Map<string, Ticket>();
  readonly #offers = new Set<Offer>();
  readonly #vacancies: Vacancies;
  readonly #seating = new Set<Promise<void>>();
  #cancelTick?: () => void;

  constructor(services: Services) {
    this.#services = services;
    this.#vacancies = new Vacancies(services.queues);
    services.matches.on("change", (change) => this.#onMatchChange(change));
    services.matches.on("invalidate", (code) => this.#reload(code).catch(logError));
  }

  counts(): QueueCount[] {
    const now = this.#services.clock.monotonic();
    return this.#services.queues.map((queue) => {
      const waits = this.#waitingIn(queue).map(({ since }) => now - since);
      const vacancies = this.#vacancies.all.filter(
        ({ match }) => queueOf(this.#services.queues, match) === queue,
      );
      return {
        id: queue.id,
        waiting: waits.length,
        longestWaitMs: Math.max(0, ...waits),
        freeSeats: sum(vacancies.map(({ match }) => freeSeats(match))),
      };
    });
  }

  /** A second tab takes over from the first, and keeps its place if it asks for the same queue. */
  enter(
    connection: Connection,
    entrant: Pick<Ticket, "player" | "timesMatched" | "queue" | "skill" | "front">,
  ): void {
    const held = this.#tickets.get(entrant.player);
    const moved = { phase: "refused", refusal: MOVED } as const;
    const isSameWait = held?.queue === entrant.queue && held.timesMatched === entrant.timesMatched;
    if (held && (isSameWait || isAccepted(held.offer))) {
      held.connection?.end(moved);
      held.connection = connection;
      this.#sendStatus([held]);
      return;
    }
    if (held) this.#remove([held], moved);
    const since = this.#services.clock.monotonic();
    const ticket: Ticket = { ...entrant, connection, since, passed: new Set() };
    this.#tickets.set(ticket.player, ticket);
    this.#sendStatus([ticket]);
    this.#tick();
  }

  fill(vacancy: Vacancy): void {
    this.#vacancies.open(vacancy);
    this.#tick();
  }

  leave(connection: Connection, player: string): void {
    this.#vacancies.close(connection);
    const ticket = this.#tickets.get(player);
    if (ticket?.connection === connection) {
      ticket.connection = undefined;
      if (!isAccepted(ticket.offer)) this.#remove([ticket], { phase: "done" });
    }
    this.#tick();
  }

  answer(connection: Connection, player: string, answer: QueueAnswer): void {
    const ticket = this.#tickets.get(player);
    const offer = ticket?.offer;
    if (ticket?.connection !== connection || !offer || offer.accepted.has(ticket)) return;
    if (answer === "accept") {
      offer.accepted.add(ticket);
      this.#sendStatus(offer.tickets);
      if (!isAccepted(offer)) return;
      const seating = this.#seat(offer).finally(() => this.#seating.delete(seating));
      this.#seating.add(seating);
      return;
    }
    // A hosted match may have other options than the queue's, so declining it keeps the player's place.
    if (offer.vacancy) this.#pass(offer, offer.vacancy);
    else this.#remove([ticket], { phase: "done" });
    this.#tick();
  }

  async stop(): Promise<void> {
    this.#tickets.clear();
    this.#offers.clear();
    this.#cancelTick?.();
    await Promise.all(this.#seating);
  }

  #onMatchChange(change: Change): void {
    if (this.#vacancies.update(change)) this.#tick();
  }

  async #reload(code: string | undefined): Promise<void> {
    for (const vacancy of this.#vacancies.all.filter(({ match }) => (code ?? match.code) === match.code)) {
      const stored = await this.#services.store.matches.load(vacancy.match.code);
      if (!stored) this.#onMatchChange({ match: vacancy.match, closed: "unknown" });
      else if (stored.revision > vacancy.match.revision) this.#onMatchChange({ match: stored });
    }
  }

  #tick(): void {
    const { clock } = this.#services;
    for (const offer of this.#offers) {
      if (isAccepted(offer)) continue;
      if (offer.vacancy && !this.#vacancies.isOpen(offer.vacancy)) this.#withdraw(offer);
      else if (offer.expiresAt <= clock.monotonic()) {
        const absent = offer.tickets.filter((ticket) => !offer.accepted.has(ticket));
        this.#remove(absent, { phase: "refused", refusal: NO_SHOW });
      }
    }
    for (const queue of this.#services.queues) {
      for (const tickets of pair(queue, this.#waitingIn(queue), clock.monotonic()))
        this.#offer(queue, tickets);
    }
    for (const vacancy of this.#vacancies.all) this.#offerSeats(vacancy);

    this.#cancelTick?.();
    if (this.#tickets.size > 0) this.#cancelTick = clock.after(TICK_MS, () => this.#tick());
  }

  #waitingIn(queue: Queue | undefined): Ticket[] {
    return [...this.#tickets.values()].filter((ticket) => ticket.queue === queue && !ticket.offer);
  }

  #offerSeats(vacancy: Vacancy): void {
    const { match } = vacancy;
    const offered = [...this.#offers].filter((offer) => offer.vacancy === vacancy).length;
    const candidates = inOrder(this.#waitingIn(queueOf(this.#services.queues, match))).filter(
      ({ player, passed }) => mayBeOffered(match, player) && !passed.has(match.code),
    );
    for (const ticket of candidates.slice(0, Math.max(0, freeSeats(match) - offered))) {
      this.#offer(ticket.queue, [ticket], vacancy);
    }
  }

  #offer(queue: Queue, tickets: readonly Ticket[], vacancy?: Vacancy): void {
    const expiresAt = this.#services.clock.monotonic() + ACCEPT_WITHIN_MS;
    const offer = { queue, tickets, vacancy, expiresAt, accepted: new Set<Ticket>() };
    this.#offers.add(offer);
    for (const ticket of tickets) ticket.offer = offer;
    this.#sendStatus(tickets);
  }

  /** The tickets are kept until the seats are stored, so that no second offer can overtake this one. */
  async #seat(offer: Offer): Promise<void> {
    try {
      const outcome = await seatPlayers(this.#services, offer);
      if ("table" in outcome) this.#remove(offer.tickets, { phase: "matched", table: outcome.table });
      else if ("unavailable" in outcome) this.#pass(offer, outcome.unavailable);
      else this.#remove([outcome.ticket], { phase: "refused", refusal: outcome.refusal });
    } catch (error) {
      this.#remove(offer.tickets, { phase: "refused", refusal: refusalFor(error) });
    }
    this.#tick();
  }

  #pass(offer: Offer, { match }: Vacancy): void {
    for (const { passed } of offer.tickets) passed.add(match.code);
    this.#withdraw(offer, false);
  }

  /** The tickets are all of one offer, or of none. */
  #remove(tickets: readonly Ticket[], last: QueueStatus): void {
    for (const ticket of tickets) {
      this.#tickets.delete(ticket.player);
      ticket.connection?.end(last);
      ticket.connection = undefined;
    }
    if (tickets[0]?.offer) this.#withdraw(tickets[0].offer);
  }

  #withdraw(offer: Offer, toFront = true): void {
    this.#offers.delete(offer);
    for (const ticket of offer.tickets) {
      ticket.offer = undefined;
      ticket.front ||= toFront;
      if (!ticket.connection) this.#tickets.delete(ticket.player);
    }
    this.#sendStatus(offer.tickets);
  }

  #sendStatus(tickets: readonly Ticket[]): void {
    for (const ticket of tickets) ticket.connection?.send(statusOf(ticket, this.#services.clock.monotonic()));
  }
}
