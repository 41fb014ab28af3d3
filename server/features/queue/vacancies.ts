import { houseRulesIn } from "../../../shared/engine/house-rules.ts";
import { type Refusal, refuse } from "../../../shared/engine/refusal.ts";
import { isDaily } from "../../../shared/protocol/match.ts";
import { type Queue, queueToFill } from "../../../shared/protocol/queue.ts";
import { checkAccess } from "../../match/model/guards.ts";
import { type Change, isOffer, type Match, seatOf } from "../../match/model/match.ts";
import type { Connection, Vacancy } from "./ticket.ts";

export function freeSeats({ game, options, seats }: Match): number {
  return game.maxSeats(options) - seats.length;
}

export function queueOf(queues: readonly Queue[], { game, options }: Match): Queue | undefined {
  return queueToFill(queues, game.id, game.maxSeats(options));
}

export function mayBeOffered(match: Match, player: string): boolean {
  return player !== match.host && seatOf(match, player) === undefined && !checkAccess(match, player);
}

export function checkFill(queues: readonly Queue[], match: Match, player: string): Refusal | undefined {
  if (match.table) return refuse("already-started", "The match has already started");
  if (match.host !== player) return refuse("not-host", "Only the host can fill the table from the queue");
  if (isOffer(match)) return refuse("not-now", "The rematch has yet to be accepted");
  if (match.metadata.pack)
    return refuse(
      "not-now",
      "The queues are for the game's own missions, so they cannot fill a table with a pack",
    );
  if (houseRulesIn(match.options))
    return refuse(
      "not-now",
      "The queues are for the usual rules, so they cannot fill a table with house rules",
    );
  if (isDaily(match) || !queueOf(queues, match)) {
    return refuse("not-now", "The queues are for live matches, so they cannot fill this table");
  }
  return freeSeats(match) > 0 ? undefined : refuse("table-full", "The table has no free seat");
}

export class Vacancies {
  readonly #byCode = new Map<string, Vacancy>();
  readonly #queues: readonly Queue[];

  constructor(queues: readonly Queue[]) {
    this.#queues = queues;
  }

  get all(): Vacancy[] {
    return [...this.#byCode.values()];
  }

  isOpen(vacancy: Vacancy): boolean {
    return this.#byCode.get(vacancy.match.code) === vacancy;
  }

  open(vacancy: Vacancy): void {
    this.#byCode.get(vacancy.match.code)?.connection.end({ phase: "done" });
    this.#byCode.set(vacancy.match.code, vacancy);
    vacancy.connection.send({ phase: "filling" });
  }

  close(connection: Connection): void {
    for (const [code, vacancy] of this.#byCode)
      if (vacancy.connection === connection) this.#byCode.delete(code);
  }

  /** Applies a change to a match. Returns whether that match was a vacancy. */
  update({ match, closed }: Change): boolean {
    const vacancy = this.#byCode.get(match.code);
    if (!vacancy) return false;
    vacancy.match = match;
    const refusal = checkFill(this.#queues, match, vacancy.host.id);
    if (refusal || closed) {
      this.#byCode.delete(match.code);
      vacancy.connection.end(refusal?.code === "not-now" ? { phase: "refused", refusal } : { phase: "done" });
    }
    return true;
  }
}
