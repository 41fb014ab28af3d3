import { signal } from "@preact/signals-core";
import { type Game, type GameTypes, playing, type Result } from "../shared/engine/game.ts";
import { type RefusalCode, Refused, refuse } from "../shared/engine/refusal.ts";
import { GAMES } from "../shared/games/registry.ts";
import type { Identity, MatchView, RoomMessages } from "../shared/protocol/match.ts";
import type { RoomInput, RoomPayload, RoomReply, RoomRequest } from "../shared/protocol/requests.ts";
import { must } from "../shared/util/collections.ts";
import { retry, until } from "./async.ts";
import { Connection } from "./connection.ts";
import { callApi, requireSameProtocol } from "./http.ts";
import { randomHex } from "./random.ts";
import { type MatchState, watchMatch } from "./state.ts";

const LEFT = refuse("not-now", "You have left this table");

/** A moment at which the match waits for your seat. */
export interface Move<G extends GameTypes = GameTypes> {
  readonly table: G["table"];
  readonly seat: number;
  /**
   * Resolves with true once it is stored, or with false if the match moved on, paused or was restored first. Where
   * several seats act together, another's action counts only if it changes what the intent would do.
   */
  play(intent: G["intent"]): Promise<boolean>;
}

interface Credentials {
  readonly origin: string;
  readonly identity: Identity;
}

/** A program's connection to one match. It reconnects after a lost socket or a restart of the server, until `leave`. */
export class Visit<G extends GameTypes = GameTypes> {
  readonly #player: string;
  readonly #connection: Connection;
  readonly #state = signal<MatchState<G>>();
  readonly #closed: Promise<void>;
  #game!: Game<G>;
  #lineup: G["lineup"] | undefined;

  private constructor({ origin, identity }: Credentials, code: string) {
    this.#player = identity.id;
    this.#connection = new Connection({
      origin,
      reserve: async () => {
        // The server may have been upgraded since the last time.
        await requireSameProtocol(origin);
        return { reservation: await callApi(origin, "POST", `/tables/${code}/join`, identity) };
      },
      onRoom: (room) => watchMatch<G>(room, (state) => (this.#state.value = state)),
      onJoinFailed: (refusal) => {
        // A page would say why and keep trying. A program would only seem to hang, and has just the one token.
        if (refusal && (refusal.code === "unknown-player" || !this.#state.peek()))
          this.#connection.closeWith(refusal);
      },
    });
    this.#closed = this.#connection.open();
  }

  /** For `Client.join`. */
  static async begin<G extends GameTypes>(client: Credentials, code: string, game?: Game<G> | string) {
    const visit = new Visit<G>(client, code);
    const { game: id, pack } = await visit.until((view) => view);
    const wanted = typeof game === "object" ? game.id : game;
    const found = typeof game === "object" ? game : GAMES.find((each) => each.id === (wanted ?? id));
    if (found?.id !== id) {
      await visit.leave();
      const expected = wanted && wanted !== id ? `"${wanted}"` : "a game that this package knows";
      throw new Refused(refuse("malformed", `That table plays "${id}", not ${expected}`));
    }
    try {
      const fetchPack = () =>
        callApi<G["pack"]>(client.origin, "GET", `/tables/${code}/pack`, client.identity);
      visit.#game = playing(found as Game<G>, pack ? await retry(fetchPack) : undefined);
    } catch (error) {
      await visit.leave();
      throw error;
    }
    return visit;
  }

  /** The rules, played from the table's pack if it has one. */
  get game(): Game<G> {
    return this.#game;
  }

  /** The room's latest state. It shares its unchanged parts with earlier ones, so it must not be modified. */
  get view(): MatchView<G> {
    return must(this.#state.value, "state of the match").view;
  }

  /** What the rules take, once the match has started. */
  get table(): G["table"] | undefined {
    return this.#state.value?.table;
  }

  /** Undefined for a spectator. */
  get seat(): number | undefined {
    const seat = this.view.seats.findIndex(({ player }) => player === this.#player);
    return seat < 0 ? undefined : seat;
  }

  get result(): Result | undefined {
    const { table } = this;
    return table && this.game.result(table);
  }

  /** Takes a seat and is ready, with that lineup or the first ready-made one that the match allows. */
  async sit(lineup?: G["lineup"]): Promise<void> {
    this.#lineup = lineup;
    try {
      await this.request("sit", { salt: randomHex(), ready: lineup === undefined });
      await this.#getReady();
    } catch (error) {
      // A player who comes back to a started match already has the seat.
      if (this.seat === undefined || !isRefused(error, "already-started")) throw error;
    }
  }

  /**
   * Yields a move whenever the match waits for this seat, and ends with the match. Until the start it stays ready,
   * and after it takes the seat back from any stand-in.
   */
  async *moves(): AsyncGenerator<Move<G>, void> {
    for (let seen: MatchView<G> | undefined; !this.result; ) {
      await this.until((view) => view !== seen);
      seen = this.view;
      const { table, seat } = this;
      if (seat === undefined || seen.paused) continue;
      if (seen.seats[seat]?.standIn && !this.result) {
        await retry(() => this.request("takeSeatBack"));
      } else if (!table) {
        if (!seen.seats[seat]?.ready) await this.sit(this.#lineup);
      } else if (!this.result && this.game.seatsToAct(table).includes(seat)) {
        const { version } = seen;
        yield { table, seat, play: (intent) => this.#play(this.#previewed(table, seat, intent), version) };
      }
    }
  }

  /** Any of the room's requests. It is sent again if the connection is lost before the answer. */
  request<R extends RoomRequest>(name: R, payload?: RoomInput<R>): Promise<RoomReply<R>> {
    return this.#unlessClosed(this.#connection.request(name, payload as RoomPayload<R>));
  }

  /** Listens to one type of the room's messages. Returns a function that unsubscribes. */
  on<M extends keyof RoomMessages>(type: M, listener: (message: RoomMessages<G>[M]) => void): () => void {
    return this.#connection.on(type, (message) => listener(message as RoomMessages<G>[M]));
  }

  /** Resolves with the first truthy value that `read` gives, now or after a change. */
  until<T>(read: (view: MatchView<G>) => T | undefined | false): Promise<T> {
    return this.#unlessClosed(until(() => this.#state.value && read(this.view)));
  }

  /** Closes the connection. The seat stays this player's. */
  async leave(): Promise<void> {
    this.#connection.closeWith(LEFT);
    await this.#closed;
  }

  /** Not `Promise.race`, which would keep every result for as long as the visit lasts. */
  #unlessClosed<T>(task: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = this.#connection.closeReason.subscribe((why) => why && reject(new Refused(why)));
      task.then(resolve, reject).finally(stop);
    });
  }

  async #getReady(): Promise<void> {
    if (this.#lineup !== undefined) return this.request("lineup", { lineup: this.#lineup });
    if (this.view.seats[this.seat ?? -1]?.hasLineup) return this.request("ready", { ready: true });
    let refused: unknown;
    // Only the server knows what the others have brought.
    for (const { lineup } of this.game.readyMade(this.view.options)) {
      try {
        return await this.request("lineup", { lineup });
      } catch (error) {
        refused = error;
      }
    }
    throw refused;
  }

  /** In a shared turn, a teammate's action then makes an intent stale only if it changes what that would do. */
  #previewed(table: G["table"], seat: number, intent: G["intent"]): G["intent"] {
    const isShared = this.game.seatsToAct(table).length > 1;
    return (isShared && this.game.withPreview?.(table, seat, intent)) || intent;
  }

  async #play(intent: G["intent"], version: number): Promise<boolean> {
    // Every try has the same id, so at most one is played.
    const payload = { id: randomHex(), version, intent };
    try {
      const made = await retry(() => this.request("intent", payload));
      return await this.until((view) => view.version >= made.version);
    } catch (error) {
      // After a restore from a backup, the version may also have gone back.
      if (isRefused(error, "paused") || this.view.version !== version) return false;
      throw error;
    }
  }
}

function isRefused(error: unknown, code: RefusalCode): boolean {
  return error instanceof Refused && error.refusal.code === code;
}
