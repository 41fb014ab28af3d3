import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { until } from "../../sdk/async.ts";
import { randomHex } from "../../sdk/random.ts";
import type { GameTypes } from "../../shared/engine/game.ts";
import type { Action, Seat } from "../../shared/protocol/match.ts";
import type { RoomPayload } from "../../shared/protocol/requests.ts";
import { ChangeNotifier } from "../platform/change-notifier.ts";
import type { MatchLog } from "./match-log.ts";

type Table = GameTypes["table"];
type Outcome = Promise<Action["events"] | undefined>;

export interface MatchSource {
  readonly seats: ReadonlySignal<readonly Seat[]>;
  readonly mySeat: ReadonlySignal<number | undefined>;
  readonly paused: ReadonlySignal<boolean>;
  readonly log: MatchLog;
  readonly undo: Readonly<Record<"offered" | "possible", ReadonlySignal<boolean>>>;
  /** Resolves with the version that the request made, or undefined if it was refused. */
  submit<R extends "intent" | "undo">(name: R, payload: RoomPayload<R>): Promise<number | undefined>;
}

/**
 * A started match as a `BoardSession`. Its table always comes from the server's Schema: events are passed on for
 * animation and never applied.
 */
export class LiveMatch {
  readonly table: ReadonlySignal<Table>;
  readonly seats: MatchSource["seats"];
  readonly mySeat: MatchSource["mySeat"];
  readonly paused: MatchSource["paused"];
  readonly log: MatchLog;
  readonly undo: MatchSource["undo"] & { takeBack(): Promise<void> };

  readonly #source: MatchSource;
  readonly #shown: Signal<{ readonly table: Table; readonly version: number }>;
  readonly #changes = new ChangeNotifier<{ before: Table; events: Action["events"]; after: Table }>();
  readonly #inFlight = new Map<string, Outcome>();

  readonly onChange = this.#changes.subscribe;

  constructor(source: MatchSource, table: Table, version: number) {
    this.#source = source;
    this.#shown = signal({ table, version });
    this.table = computed(() => this.#shown.value.table);
    this.seats = source.seats;
    this.mySeat = source.mySeat;
    this.paused = source.paused;
    this.log = source.log;
    this.undo = {
      ...source.undo,
      takeBack: async () => {
        await this.#submitOnce("undo", (envelope) => source.submit("undo", envelope));
      },
    };
  }

  /** Shows the table that the server has confirmed. This is the only place where the shown table changes. */
  advance(after: Table, version: number): void {
    const shown = this.#shown.peek();
    if (version === shown.version) return;
    const events = this.log.eventsBetween(shown.version, version);
    this.#changes.notify({ before: shown.table, events, after }, () => {
      this.#shown.value = { table: after, version };
    });
  }

  send(intent: GameTypes["intent"]): Outcome {
    return this.#submitOnce(intent, (envelope) => this.#source.submit("intent", { ...envelope, intent }));
  }

  /** Sends a double click once. The room would refuse the second request as stale. */
  #submitOnce(
    what: unknown,
    submit: (envelope: RoomPayload<"undo">) => Promise<number | undefined>,
  ): Outcome {
    const { version } = this.#shown.peek();
    const key = JSON.stringify([version, what]);
    const outcome =
      this.#inFlight.get(key) ??
      submit({ id: randomHex(), version })
        .then((made) => this.#outcomeOf(made))
        .finally(() => this.#inFlight.delete(key));
    this.#inFlight.set(key, outcome);
    return outcome;
  }

  async #outcomeOf(made: number | undefined): Outcome {
    if (made === undefined) return undefined;
    await until(() => this.#shown.value.version >= made);
    await this.log.showUpTo(made);
    return this.log.eventsBetween(made - 1, made);
  }
}
