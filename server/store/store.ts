import type { Player } from "../../shared/protocol.ts";
import type { SavedLineup } from "../../shared/saved-lineups.ts";
import type { Change, Match, StoredAction } from "../match/match.ts";

/** One player's saved lineups for one game. */
export interface Shelf {
  readonly player: string;
  readonly game: string;
}

const keyOf = ({ player, game }: Shelf) => `${player} ${game}`;

/** Players and matches, which outlive any room. They are kept in memory until the server stops. */
export class Store {
  readonly #players = new Map<string, Player>();
  readonly #tokens = new Map<string, string>();
  readonly #lineups = new Map<string, readonly SavedLineup[]>();
  readonly #matches = new Map<string, { match: Match; actions: StoredAction[] }>();

  async addPlayer(player: Player, tokenHash: string): Promise<void> {
    this.#players.set(player.id, player);
    this.#tokens.set(tokenHash, player.id);
  }

  async renamePlayer(player: Player): Promise<void> {
    this.#players.set(player.id, player);
  }

  async player(id: string): Promise<Player | undefined> {
    return this.#players.get(id);
  }

  async playerByToken(tokenHash: string): Promise<Player | undefined> {
    return this.#players.get(this.#tokens.get(tokenHash) ?? "");
  }

  /** The last saved comes first. */
  async lineups(shelf: Shelf): Promise<readonly SavedLineup[]> {
    return this.#lineups.get(keyOf(shelf)) ?? [];
  }

  /** Replaces any of the same name. Saves nothing, and says so, if the shelf would hold more than `most`. */
  async saveLineup(shelf: Shelf, saved: SavedLineup, most: number): Promise<boolean> {
    const others = this.#lineupsBesides(shelf, saved.name);
    if (others.length >= most) return false;
    this.#lineups.set(keyOf(shelf), [saved, ...others]);
    return true;
  }

  async deleteLineup(shelf: Shelf, name: string): Promise<void> {
    this.#lineups.set(keyOf(shelf), this.#lineupsBesides(shelf, name));
  }

  #lineupsBesides(shelf: Shelf, name: string): SavedLineup[] {
    return this.#lineups.get(keyOf(shelf))?.filter((saved) => saved.name !== name) ?? [];
  }

  async match(code: string): Promise<Match | undefined> {
    return this.#matches.get(code)?.match;
  }

  async save({ match, action }: Change): Promise<void> {
    const actions = this.#matches.get(match.code)?.actions ?? [];
    if (action) actions.push(action);
    this.#matches.set(match.code, { match, actions });
  }

  /** The actions with versions from `from` up to, but without, `before`. */
  async actions(code: string, from: number, before: number): Promise<StoredAction[]> {
    return this.#matches.get(code)?.actions.slice(Math.max(from, 1) - 1, before - 1) ?? [];
  }
}
