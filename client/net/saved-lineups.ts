import { signal } from "@preact/signals";
import type { Method } from "../../sdk/http.ts";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import type { Refusal } from "../../shared/engine/refusal.ts";
import type { SavedLineup } from "../../shared/protocol/players.ts";
import { readStorage } from "../platform/storage.ts";
import { call, refusalOf } from "./http.ts";

/** The lineups that the server keeps for this browser's player, for one game. */
export class SavedLineups<G extends GameTypes> {
  readonly all = signal<readonly SavedLineup<G["lineup"]>[]>([]);
  /** Why the last request failed, if it did. */
  readonly refusal = signal<Refusal>();

  readonly #game: Game<G>;

  constructor(game: Game<G>) {
    this.#game = game;
  }

  load(): Promise<boolean> {
    return this.#ask("GET", "");
  }

  save(name: string, lineup: G["lineup"]): Promise<boolean> {
    return this.#ask("PUT", pathOf(name), { lineup });
  }

  delete(name: string): Promise<boolean> {
    return this.#ask("DELETE", pathOf(name));
  }

  /** Resolves with whether it succeeded. */
  async #ask(method: Method, path: string, body?: object): Promise<boolean> {
    try {
      this.all.value = await call(method, `/me/lineups/${this.#game.id}${path}`, {
        token: readStorage("token"),
        body,
      });
      this.refusal.value = undefined;
      return true;
    } catch (error) {
      this.refusal.value = refusalOf(error);
      return false;
    }
  }
}

function pathOf(name: string): string {
  // A browser reads "." and ".." as folders. A space, which the server trims, keeps them names.
  return `/${encodeURIComponent(name.replace(/^\.\.?$/, "$& "))}`;
}
