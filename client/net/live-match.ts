import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { until } from "../../sdk/async.ts";
import { randomHex } from "../../sdk/random.ts";
import type { GameTypes } from "../../shared/engine/game.ts";
import type { Refusal } from "../../shared/engine/refusal.ts";
import type { Action, Seat } from "../../shared/protocol/match.ts";
import type { RoomPayload } from "../../shared/protocol/requests.ts";
import { ChangeNotifier } from "../platform/change-notifier.ts";
import type { MatchLog } from "./match-log.ts";

type Table = GameTypes["table"];

export interface LiveChange {
  readonly before: Table;
  readonly events: Action["events"];
  readonly after: Table;
}

export interface MatchSource {
  readonly seats: ReadonlySignal<readonly Seat[]>;
  readonly mySeat: ReadonlySignal<number | undefined>;
  readonly paused: ReadonlySignal<boolean>;
  /** Whether an intent would reach the room now, and the room could store it. */
  readonly isOpenForPlay: ReadonlySignal<boolean>;
  /** Whether a clock runs on the present turn. */
  readonly isTimed: ReadonlySignal<boolean>;
  readonly log: MatchLog;
  readonly undo: Readonly<Record<"offered" | "possible", ReadonlySignal<boolean>>>;
  /** Resolves with the version that the request made, or undefined if it was refused. */
  submit<R extends "intent" | "undo">(name: R, payload: RoomPayload<R>): Promise<number | undefined>;
  /** Tells the player. */
  report(refusal: Refusal): void;
}

/** A started match as the server has confirmed it. Its table always comes from the server's Schema. */
export class LiveMatch {
  readonly table: ReadonlySignal<Table>;
  readonly seats: MatchSource["seats"];
  readonly mySeat: MatchSource["mySeat"];
  readonly paused: MatchSource["paused"];
  readonly isOpenForPlay: MatchSource["isOpenForPlay"];
  readonly isTimed: MatchSource["isTimed"];
  readonly log: MatchLog;
  readonly undo: MatchSource["undo"];
  readonly report: MatchSource["report"];
  /** Set by whoever queues moves for `submit`, until the last is answered. It keeps the connection open. */
  readonly hasQueuedMoves = signal(false);

  readonly #source: MatchSource;
  readonly #shown: Signal<{ readonly table: Table; readonly version: number }>;
  readonly #changes = new ChangeNotifier<LiveChange & { readonly version: number }>();

  readonly onChange = this.#changes.subscribe;

  constructor(source: MatchSource, table: Table, version: number) {
    this.#source = source;
    this.#shown = signal({ table, version });
    this.table = computed(() => this.#shown.value.table);
    this.seats = source.seats;
    this.mySeat = source.mySeat;
    this.paused = source.paused;
    this.isOpenForPlay = source.isOpenForPlay;
    this.isTimed = source.isTimed;
    this.log = source.log;
    this.undo = source.undo;
    this.report = source.report;
  }

  get version(): number {
    return this.#shown.peek().version;
  }

  advance(after: Table, version: number): void {
    const shown = this.#shown.peek();
    if (version === shown.version) return;
    const events = this.log.eventsBetween(shown.version, version);
    this.#changes.notify({ before: shown.table, events, after, version }, () => {
      this.#shown.value = { table: after, version };
    });
  }

  /**
   * Sends an intent or, without one, an undo. Resolves with the version that it made, once the table and the log
   * have that, or with undefined if it was refused.
   */
  async submit(intent: GameTypes["intent"] | undefined): Promise<number | undefined> {
    const envelope = { id: randomHex(), version: this.version };
    const made = await (intent
      ? this.#source.submit("intent", { ...envelope, intent })
      : this.#source.submit("undo", envelope));
    if (made === undefined) return undefined;
    await until(() => this.#shown.value.version >= made);
    await this.log.showUpTo(made);
    return made;
  }
}
