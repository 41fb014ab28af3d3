import { batch, computed, signal } from "@preact/signals";
import type { GameTypes } from "../../shared/game.ts";
import type { MatchView, RoomMessages } from "../../shared/protocol.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { RoomPayload, RoomRequest } from "../../shared/requests.ts";
import { Connection, type MatchRoom } from "./connection.ts";
import { refusalOf } from "./http.ts";
import { identityNamed, rememberedName } from "./identity.ts";
import { Match } from "./match.ts";
import { MatchLog } from "./match-log.ts";
import { randomHex } from "./random.ts";
import { arrivesAsHost } from "./tables.ts";
import { until } from "./until.ts";

/** One visit to a table, from before its start to after its end. */
export class TableSession {
  readonly connection: Connection;
  /** Undefined until the room has first answered. */
  readonly view = signal<MatchView>();
  readonly match = signal<Match>();
  /** The latest refusal, until the player has seen it. */
  readonly refusal = signal<Refusal>();

  readonly seats = computed(() => this.view.value?.seats ?? []);
  readonly mySeat = computed(() => {
    const seat = this.seats.value.findIndex(({ player }) => player === this.connection.player.value);
    return seat < 0 ? undefined : seat;
  });
  readonly isHost = computed(() => {
    const player = this.connection.player.value;
    return player !== undefined && player === this.view.value?.host;
  });
  /** What this player brings. A change shows before the room agrees, so that quick clicks add up. */
  readonly lineup = computed(() => (this.#wished.value ?? this.#agreed.value).lineup);
  readonly log = new MatchLog(
    async (before) => (await this.#reporting(this.connection.request("log", { before }))) ?? [],
  );

  readonly #code: string;
  readonly #agreed = signal<RoomMessages["lineup"]>({});
  readonly #wished = signal<RoomMessages["lineup"]>();
  #content?: GameTypes["content"];

  constructor(code: string) {
    this.#code = code;
    this.connection = new Connection(code, (room) => this.#listen(room));
  }

  /** Returns the way to leave. */
  open(): () => void {
    this.connection.open();
    if (arrivesAsHost(this.#code)) this.sit(rememberedName());
    return () => this.connection.close();
  }

  /** Resolves with whether the room agreed. If not, `refusal` says why. */
  async ask<R extends RoomRequest>(name: R, payload: RoomPayload<R>): Promise<boolean> {
    return (await this.#reporting(this.connection.request(name, payload).then(() => true))) ?? false;
  }

  async sit(name: string): Promise<void> {
    const identity = await this.#reporting(identityNamed(name));
    if (!identity) return;
    await until(() => this.connection.room.value);
    // The room learns who a connection is only as it joins.
    if (this.connection.player.peek() !== identity.id) this.connection.rejoin();
    await this.ask("sit", { salt: randomHex() });
  }

  async bring(lineup: GameTypes["lineup"] | undefined): Promise<boolean> {
    const wish = { lineup };
    this.#wished.value = wish;
    const agreed = await this.ask("lineup", wish);
    if (this.#wished.peek() === wish) this.#wished.value = undefined;
    return agreed;
  }

  #listen(room: MatchRoom): void {
    const on = <M extends keyof RoomMessages>(name: M, listener: (message: RoomMessages[M]) => void) =>
      room.onMessage<RoomMessages[M]>(name as string, listener);
    on("action", (action) => this.log.add(action));
    on("lineup", (agreed) => {
      this.#agreed.value = agreed;
    });
    on("content", (content) => {
      this.#content = content;
      this.#showMatch();
    });
    room.onStateChange((state) =>
      batch(() => {
        this.view.value = state.toJSON() as MatchView;
        this.#showMatch();
      }),
    );
  }

  /** The table comes in two parts, the Schema state and the content, in either order. */
  #showMatch(): void {
    const view = this.view.peek();
    if (!view?.table || view.status === "seating" || !this.#content) return;
    const table = { ...view.table, content: this.#content };
    this.match.value ??= new Match(
      {
        seats: this.seats,
        mySeat: this.mySeat,
        log: this.log,
        submit: async (payload) =>
          (await this.#reporting(this.connection.request("intent", payload)))?.version,
      },
      table,
      view.version,
    );
    this.match.value.advance(table, view.version);
    this.log.showUpTo(view.version);
  }

  async #reporting<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      // A copy, so that the same refusal twice is shown twice.
      this.refusal.value = { ...refusalOf(error) };
      return undefined;
    }
  }
}
