import { Refused, refuse } from "../../shared/engine/refusal.ts";
import type { Player, Watcher } from "../../shared/protocol/match.ts";
import { disambiguateNames } from "../match/model/look-alikes.ts";
import { type Match, seatOf } from "../match/model/match.ts";

/** The people connected to one match. Someone with two tabs is one person. */
export class Presence {
  readonly #people = new Map<
    string,
    { name: string | undefined; connections: number; volunteers: boolean }
  >();
  /** The names of those whose chat this room has sent out. They may have left since. */
  readonly #speakers = new Map<string, string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#people.size;
  }

  /** `id` is the player's id, or the session id of a spectator who gave no name. */
  enter(id: string, name: string | undefined): void {
    const { connections = 0, volunteers = false } = this.#people.get(id) ?? {};
    this.#people.set(id, { name, connections: connections + 1, volunteers });
    if (name !== undefined && this.#speakers.has(id)) this.#speakers.set(id, name);
  }

  leave(id: string): void {
    const person = this.#people.get(id);
    if (person && --person.connections === 0) this.#people.delete(id);
  }

  has(id: string): boolean {
    return this.#people.has(id);
  }

  hasSpoken(id: string): boolean {
    return this.#speakers.has(id);
  }

  /** The names must be fresh from the store, as they replace those held here. */
  addSpeakers(speakers: readonly { readonly player: string; readonly name: string }[]): void {
    const changed = speakers.filter(({ player, name }) => this.#speakers.get(player) !== name);
    for (const { player, name } of changed) {
      this.#speakers.set(player, name);
      this.#setName(player, name);
    }
    if (changed.length > 0) this.#onChange();
  }

  /** `name` is undefined if the profile has been deleted. */
  rename(id: string, name: string | undefined): void {
    if (name === undefined) this.#speakers.delete(id);
    else this.#setName(id, name);
    this.#onChange();
  }

  /**
   * The name to show for each player here, by id. Seats are compared only with each other, so that they read
   * the same in the replay and the lobby, and no spectator can change them.
   */
  names({ seats }: Match): ReadonlyMap<string, string> {
    const typed = new Map(this.#speakers);
    for (const [player, { name }] of this.#people) if (name !== undefined) typed.set(player, name);
    for (const { player, name } of seats) typed.set(player, name);
    const everyone = disambiguateNames([...typed].map(([player, name]) => ({ player, name })));
    return new Map([...everyone, ...disambiguateNames(seats)].map(({ player, name }) => [player, name]));
  }

  watchers(match: Match): Watcher[] {
    const names = this.names(match);
    return [...this.#people].flatMap(([player, { volunteers }]) => {
      const name = names.get(player);
      return name !== undefined && seatOf(match, player) === undefined ? { player, name, volunteers } : [];
    });
  }

  setVolunteer(player: string | undefined, volunteers: boolean): void {
    const person = this.#people.get(player ?? "");
    if (!person) throw new Refused(refuse("unknown-player", "Give a name before you ask to play"));
    person.volunteers = volunteers;
    this.#onChange();
  }

  /** Throws `Refused` unless that spectator has asked for a seat. */
  requireVolunteer(match: Match, id: string): Player {
    const person = this.#people.get(id);
    if (!person?.volunteers || person.name === undefined || seatOf(match, id) !== undefined)
      throw new Refused(refuse("not-now", "That is not a spectator who has asked to play"));
    return { id, name: person.name };
  }

  #setName(id: string, name: string): void {
    const person = this.#people.get(id);
    if (person) person.name = name;
    if (this.#speakers.has(id)) this.#speakers.set(id, name);
  }
}
