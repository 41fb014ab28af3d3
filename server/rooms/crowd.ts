import type { Player, Watcher } from "../../shared/protocol.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { type Match, seatOf } from "../match/match.ts";

/** Who a connection is, as the route that let it in has established. */
export interface Visitor {
  /** What its limits are counted by. */
  readonly address: string;
  /** It has none of these if it gave no name. */
  readonly player?: string;
  readonly name?: string;
  readonly device?: string;
}

/** The people connected to one match. Someone with two tabs is one person. */
export class Crowd {
  readonly #people = new Map<
    string,
    { name: string | undefined; connections: number; volunteers: boolean }
  >();
  readonly #onVolunteer: () => void;

  constructor(onVolunteer: () => void) {
    this.#onVolunteer = onVolunteer;
  }

  get size(): number {
    return this.#people.size;
  }

  /** `id` is a player's, or a nameless connection's own. */
  enter(id: string, name: string | undefined): void {
    const person = this.#people.get(id) ?? { connections: 0, volunteers: false };
    this.#people.set(id, { ...person, name, connections: person.connections + 1 });
  }

  leave(id: string): void {
    const person = this.#people.get(id);
    if (person && --person.connections === 0) this.#people.delete(id);
  }

  has(id: string): boolean {
    return this.#people.has(id);
  }

  watchers(match: Match): Watcher[] {
    return [...this.#people].flatMap(([player, { name, volunteers }]) =>
      name !== undefined && seatOf(match, player) === undefined ? { player, name, volunteers } : [],
    );
  }

  setVolunteer(player: string | undefined, volunteers: boolean): void {
    const person = this.#people.get(player ?? "");
    if (!person) throw new Refused(refuse("unknown-player", "Give a name before you ask to play"));
    person.volunteers = volunteers;
    this.#onVolunteer();
  }

  /** Nobody is put in a seat who has not asked for one. */
  volunteer(match: Match, id: string): Player {
    const watcher = this.watchers(match).find(({ player, volunteers }) => player === id && volunteers);
    if (!watcher) throw new Refused(refuse("not-now", "That is not a spectator who has asked to play"));
    return { id, name: watcher.name };
  }
}
