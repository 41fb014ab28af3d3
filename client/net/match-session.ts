import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { MatchRoom } from "../../sdk/connection.ts";
import { randomHex } from "../../sdk/random.ts";
import { retry } from "../../sdk/retry.ts";
import { until } from "../../sdk/until.ts";
import type { GameTypes } from "../../shared/engine/game.ts";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { firstReplaced } from "../../shared/engine/replay/observed.ts";
import type { MatchView, RoomMessages } from "../../shared/protocol/match.ts";
import type { RoomPayload, RoomRequest } from "../../shared/protocol/requests.ts";
import { must } from "../../shared/util/collections.ts";
import { PageConnection } from "./connection.ts";
import { refusalOf } from "./http.ts";
import { identityNamed } from "./identity.ts";
import { LiveMatch } from "./live-match.ts";
import { MatchLog } from "./match-log.ts";
import { arrivesAsHost } from "./matches.ts";
import { Optimistic } from "./optimistic.ts";
import { setServerTime } from "./server-time.ts";

/** Two versions of a match. */
export interface Absence {
  readonly leftAt: number;
  readonly backAt: number;
}

/** A restore of the server from a backup, as a page that stayed open saw it. */
export interface Restore {
  /** Counts from 1 in each visit. */
  readonly number: number;
  /** The version that the match went back to. */
  readonly version: number;
}

/** One visit to a table, from before its start to after its end. */
export class MatchSession {
  readonly connection: PageConnection;
  /** Undefined until the room has first answered. */
  readonly view = signal<MatchView>();
  readonly match = signal<LiveMatch>();
  /** The latest refusal, until the player has seen it. */
  readonly refusal = signal<Refusal>();
  /** Whether the room has said that its store takes no writes. */
  readonly isStoreDown = signal(false);

  readonly seats = computed(() => this.view.value?.seats ?? []);
  readonly mySeat = computed(() => {
    const seat = this.seats.value.findIndex(({ player }) => player === this.connection.player.value);
    return seat < 0 ? undefined : seat;
  });
  readonly isHost = computed(() => {
    const player = this.connection.player.value;
    return player !== undefined && player === this.view.value?.host;
  });
  readonly lineup = new Optimistic(
    () => this.#agreed.value.lineup,
    (lineup) => this.tryRequest("lineup", { lineup }),
  );
  readonly options = new Optimistic(
    () => this.view.value?.options ?? {},
    (options) => this.tryRequest("options", { options }),
  );
  readonly settings = new Optimistic(
    () => must(this.view.value, "view of the table").settings,
    (settings) => this.tryRequest("settings", { settings }),
  );
  /** The latest time that the match moved on without this player. */
  readonly absence = signal<Absence>();
  /** The latest. Each replaces `match`. */
  readonly restore = signal<Restore>();
  readonly log = new MatchLog(
    async (before) => (await this.#reporting(retry(() => this.connection.request("log", { before })))) ?? [],
  );

  readonly #code: string;
  readonly #agreed = signal<RoomMessages["lineup"]>({});
  readonly #isPaused = computed(() => this.view.value?.status === "playing" && this.view.value.paused);
  /** Whether a seat is held for this player, who has come to play and so need not be asked. */
  readonly #isExpected = computed(() => {
    const mySeat = this.mySeat.value;
    const [view, seat] = [this.view.value, this.seats.value[mySeat ?? -1]];
    // To sit would accept a rematch that they have yet to answer.
    return view?.status === "seating" && seat?.salt === "" && !view.invited.includes(seat.player);
  });
  #viewBeforeJoining?: MatchView;
  #content?: GameTypes["content"];

  constructor(code: string) {
    this.#code = code;
    this.connection = new PageConnection(code, (room) => this.#listen(room));
    this.connection.on("action", (action) => {
      this.log.add(action);
      this.#endOutage();
    });
    this.connection.on("lineup", (agreed) => {
      this.#agreed.value = agreed;
    });
    this.connection.on("content", (content) => {
      this.#content = content;
      this.#showMatch();
    });
    this.connection.on("time", ({ now }) => setServerTime(now));
    this.connection.on("store", ({ isUsable }) => {
      this.isStoreDown.value = !isUsable;
      // The turn clock is running again, so the player must not be left waiting.
      if (isUsable) this.#endOutage();
    });
    this.connection.on("seen", ({ version }) => this.#noteAbsence(version));
  }

  /** Returns the way to leave. */
  open(): () => void {
    this.connection.open();
    if (arrivesAsHost(this.#code)) this.sit();
    const stop = effect(() => {
      if (this.#isExpected.value) untracked(() => this.sit());
    });
    return () => {
      stop();
      this.connection.close();
    };
  }

  /** Resolves with whether the room agreed. If not, `refusal` says why. */
  async tryRequest<R extends RoomRequest>(name: R, payload: RoomPayload<R>): Promise<boolean> {
    return (await this.#reporting(this.connection.request(name, payload).then(() => true))) ?? false;
  }

  /** Lets the room know this browser by that name. Throws `Refused`. */
  async identifyAs(name: string): Promise<void> {
    const identity = await identityNamed(name);
    await until(() => this.connection.room.value);
    // The room learns who a connection is only as it joins.
    if (this.connection.player.peek() !== identity.id) this.connection.rejoin();
  }

  /** Resolves with whether the room agreed. */
  sit(): Promise<boolean> {
    // At a rematch, being ready at once would leave no time to change the lineup.
    return this.tryRequest("sit", { salt: randomHex(), ready: !this.view.peek()?.isRematch });
  }

  /** Resolves with the code of the table that follows this one, unless the room refuses. */
  async rematch(): Promise<string | undefined> {
    return (await this.#reporting(this.connection.request("rematch", {})))?.code;
  }

  async #noteAbsence(seen: number): Promise<void> {
    const earlier = this.#viewBeforeJoining;
    const joined = await until(() => this.view.value !== earlier && this.view.value);
    // After a crash, the server may not know how much this page had been shown.
    const absence = { leftAt: Math.max(seen, earlier?.version ?? 0), backAt: joined.version };
    if (absence.backAt > absence.leftAt) this.absence.value = absence;
  }

  #listen(room: MatchRoom): void {
    this.#viewBeforeJoining = this.view.peek();
    this.isStoreDown.value = false;
    // Each connection is sent it again, and after a restore it may differ.
    this.#content = undefined;
    room.onStateChange((state) =>
      batch(() => {
        const [before, view] = [this.view.peek(), state.toJSON() as MatchView];
        // Only on joining: a seed that changes during a connection is no restore, and must fail the dice check.
        if (before && before === this.#viewBeforeJoining) this.#noteRestore(before, view);
        this.view.value = view;
        this.#showMatch();
      }),
    );
  }

  #noteRestore(before: MatchView, now: MatchView): void {
    const first = firstReplaced(before, now);
    if (first === undefined) return;
    this.log.forgetFrom(first);
    this.match.value = undefined;
    this.absence.value = undefined;
    this.restore.value = { number: (this.restore.peek()?.number ?? 0) + 1, version: first - 1 };
  }

  /** The table comes in two parts, the Schema state and the content, in either order. */
  #showMatch(): void {
    const view = this.view.peek();
    if (!view?.table || view.status === "seating" || !this.#content) return;
    const table = { ...view.table, content: this.#content };
    this.match.value ??= new LiveMatch(
      {
        seats: this.seats,
        mySeat: this.mySeat,
        paused: this.#isPaused,
        log: this.log,
        undo: {
          offered: computed(() => {
            const view = this.view.value;
            return view?.status === "playing" && view.settings.undo && this.mySeat.value !== undefined;
          }),
          possible: computed(
            () =>
              !this.#isPaused.value &&
              this.mySeat.value !== undefined &&
              this.mySeat.value === this.view.value?.undoSeat,
          ),
        },
        submit: async (name, payload) =>
          (await this.#reporting(this.connection.request<"intent" | "undo">(name, payload)))?.version,
      },
      table,
      view.version,
    );
    this.match.value.advance(table, view.version);
    this.log.showUpTo(view.version);
  }

  #endOutage(): void {
    if (this.refusal.peek()?.code === "store-down") this.refusal.value = undefined;
  }

  async #reporting<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      const answer = await request;
      this.#endOutage();
      return answer;
    } catch (error) {
      // A copy, so that the same refusal twice is shown twice.
      this.refusal.value = { ...refusalOf(error) };
      return undefined;
    }
  }
}
