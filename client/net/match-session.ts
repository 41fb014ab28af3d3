import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { retry, until } from "../../sdk/async.ts";
import { randomHex } from "../../sdk/random.ts";
import { type MatchRoom, type MatchState, watchMatch } from "../../sdk/state.ts";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { firstReplaced } from "../../shared/engine/replay/observed.ts";
import type { MatchView, RoomMessages } from "../../shared/protocol/match.ts";
import type { RoomPayload, RoomRequest } from "../../shared/protocol/requests.ts";
import { must } from "../../shared/util/collections.ts";
import { PageConnection } from "./connection.ts";
import { refusalOf } from "./http.ts";
import { identityEpoch, identityNamed } from "./identity.ts";
import { LiveMatch, type MatchSource } from "./live-match.ts";
import { MatchLog } from "./match-log.ts";
import { arrivesAsHost } from "./matches.ts";
import { Optimistic } from "./optimistic.ts";
import { setServerTime } from "./server-time.ts";

/** The versions of a match at which a player left and came back. */
export interface Absence {
  readonly leftAt: number;
  readonly backAt: number;
}

/** A restore of the server from a backup, as a page that stayed open saw it. */
export interface Restore {
  /** Counts from 1 in each session. */
  readonly number: number;
  /** The version that the match went back to. */
  readonly version: number;
}

/** A page's connection to one match and its state, from before the start to after the end. */
export class MatchSession {
  readonly connection: PageConnection;
  /** The page's only copy of the server's state. Undefined until the room has first sent it. */
  readonly #state = signal<MatchState>();
  readonly view = computed(() => this.#state.value?.view);
  /** Undefined before the start. */
  readonly match = signal<LiveMatch>();
  /** The latest refusal, until the player has seen it. */
  readonly refusal = signal<Refusal>();
  /** Whether the room has said that its store takes no writes. */
  readonly isStoreDown = signal(false);
  /** Those of the bots on this player's team. */
  readonly orders = signal<RoomMessages["orders"]>({});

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
    () => this.#confirmedLineup.value.lineup,
    (lineup) => this.tryRequest("lineup", { lineup }),
  );
  readonly options = new Optimistic(
    () => this.view.value?.options ?? {},
    (options) => this.tryRequest("options", { options }),
  );
  readonly settings = new Optimistic(
    () => must(this.view.value, "view of the match").settings,
    (settings) => this.tryRequest("settings", { settings }),
  );
  /** The latest time that the match moved on without this player. */
  readonly absence = signal<Absence>();
  /** The latest. Each replaces `match`. */
  readonly restore = signal<Restore>();
  readonly log = new MatchLog(
    async (before) =>
      (await this.#reportRefusal(retry(() => this.connection.request("log", { before })))) ?? [],
  );

  readonly #code: string;
  readonly #confirmedLineup = signal<RoomMessages["lineup"]>({});
  /** Whether a seat is held for this player, who has come to play and so need not be asked. */
  readonly #isExpected = computed(() => {
    const mySeat = this.mySeat.value;
    const [view, seat] = [this.view.value, this.seats.value[mySeat ?? -1]];
    // To sit would accept a rematch that they have yet to answer.
    return view?.status === "seating" && seat?.salt === "" && !view.invited.includes(seat.player);
  });
  readonly #hasQueuedMoves = computed(() => this.match.value?.hasQueuedMoves.value ?? false);
  #viewBeforeJoining?: MatchView;

  constructor(code: string) {
    this.#code = code;
    this.connection = new PageConnection(code, (room) => this.#listen(room));
    this.connection.on("action", (action) => {
      this.log.add(action);
      this.#endOutage();
    });
    this.connection.on("lineup", (message) => {
      this.#confirmedLineup.value = message;
    });
    this.connection.on("orders", (orders) => {
      this.orders.value = orders;
    });
    this.connection.on("time", ({ now }) => setServerTime(now));
    this.connection.on("store", ({ isUsable }) => {
      this.isStoreDown.value = !isUsable;
      // The turn clock is running again, so the player must not be left waiting.
      if (isUsable) this.#endOutage();
    });
    this.connection.on("seen", ({ version }) => this.#detectAbsence(version));
  }

  /** Returns a function that closes it, once the moves that the board has shown are answered. */
  open(): () => void {
    const epoch = identityEpoch.peek();
    const closed = new AbortController();
    // A move that looks made would be lost with the page.
    addEventListener(
      "beforeunload",
      (event) => this.#hasQueuedMoves.peek() && event.preventDefault(),
      closed,
    );
    this.connection.open().finally(() => closed.abort());
    if (arrivesAsHost(this.#code)) this.sit();
    const stop = effect(() => {
      if (this.#isExpected.value) untracked(() => this.sit());
    });
    return () => {
      stop();
      // One player's moves must not be sent as another's.
      until(() => !this.#hasQueuedMoves.value || identityEpoch.value !== epoch).then(() =>
        this.connection.close(),
      );
    };
  }

  /** Resolves with whether the room agreed. If not, `refusal` says why. */
  async tryRequest<R extends RoomRequest>(name: R, payload: RoomPayload<R>): Promise<boolean> {
    return (await this.#reportRefusal(this.connection.request(name, payload).then(() => true))) ?? false;
  }

  /** Gives this browser a player of that name, and joins as that player. Throws `Refused`. */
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

  /** Resolves with the code of the match that follows this one, unless the room refuses. */
  async rematch(): Promise<string | undefined> {
    return (await this.#reportRefusal(this.connection.request("rematch", {})))?.code;
  }

  async #detectAbsence(seen: number): Promise<void> {
    const earlier = this.#viewBeforeJoining;
    const joined = await until(() => this.view.value !== earlier && this.view.value);
    // After a crash, the server may not know how much this page had been shown.
    const absence = { leftAt: Math.max(seen, earlier?.version ?? 0), backAt: joined.version };
    if (absence.backAt > absence.leftAt) this.absence.value = absence;
  }

  #listen(room: MatchRoom): void {
    this.#viewBeforeJoining = this.view.peek();
    this.isStoreDown.value = false;
    this.orders.value = {};
    watchMatch(room, (state) => batch(() => this.#receive(state)));
  }

  #receive(state: MatchState): void {
    const { view, table } = state;
    const before = this.view.peek();
    // Only on joining: a seed that changes during a connection is no restore, and must fail the dice check.
    if (before && before === this.#viewBeforeJoining) this.#detectRestore(before, view);
    this.#state.value = state;
    if (!table) return;
    this.match.value ??= new LiveMatch(this.#matchSource(), table, view.version);
    this.match.value.advance(table, view.version);
    this.log.showUpTo(view.version);
  }

  #detectRestore(before: MatchView, now: MatchView): void {
    const first = firstReplaced(before, now);
    if (first === undefined) return;
    this.log.forgetFrom(first);
    this.match.value = undefined;
    this.absence.value = undefined;
    this.restore.value = { number: (this.restore.peek()?.number ?? 0) + 1, version: first - 1 };
  }

  #matchSource(): MatchSource {
    const { view, seats, mySeat, log } = this;
    const paused = computed(() => view.value?.status === "playing" && view.value.paused);
    const isSeated = () => mySeat.value !== undefined;
    const undo = {
      offered: computed(() => view.value?.status === "playing" && view.value.settings.undo && isSeated()),
      possible: computed(() => !paused.value && isSeated() && mySeat.value === view.value?.undoSeat),
    };
    const submit: MatchSource["submit"] = async (name, payload) =>
      (await this.#reportRefusal(this.connection.request<"intent" | "undo">(name, payload)))?.version;
    const isOpenForPlay = computed(
      () => this.connection.room.value !== undefined && !this.isStoreDown.value && !paused.value,
    );
    const isTimed = computed(() => view.value?.clock !== undefined);
    const report = (refusal: Refusal) => {
      this.refusal.value = refusal;
    };
    return { seats, mySeat, paused, isOpenForPlay, isTimed, log, undo, submit, report };
  }

  #endOutage(): void {
    if (this.refusal.peek()?.code === "store-down") this.refusal.value = undefined;
  }

  async #reportRefusal<T>(request: Promise<T>): Promise<T | undefined> {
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
