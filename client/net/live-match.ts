import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { randomHex } from "../../sdk/random.ts";
import { until } from "../../sdk/until.ts";
import type { GameTypes } from "../../shared/engine/game.ts";
import type { Action, Seat } from "../../shared/protocol/match.ts";
import type { RoomPayload } from "../../shared/protocol/requests.ts";
import type { BoardSession, Undo } from "../board/game-view.ts";
import { type ChangeListener, TableChanges } from "../platform/change-notifier.ts";
import type { MatchLog } from "./match-log.ts";

type Table = GameTypes["table"];
type Outcome = Promise<Action["events"] | undefined>;

interface MatchSource {
  readonly seats: ReadonlySignal<readonly Seat[]>;
  readonly mySeat: ReadonlySignal<number | undefined>;
  readonly paused: ReadonlySignal<boolean>;
  readonly log: MatchLog;
  readonly undo: Pick<Undo, "offered" | "possible">;
  /** Resolves with the version that the request made, or undefined if it was refused. */
  submit<R extends "intent" | "undo">(name: R, payload: RoomPayload<R>): Promise<number | undefined>;
}

/** A match that has started: the table as last shown, and the way to act on it. */
export class LiveMatch implements BoardSession<GameTypes> {
  readonly table: ReadonlySignal<Table>;
  readonly seats: MatchSource["seats"];
  readonly mySeat: MatchSource["mySeat"];
  readonly paused: MatchSource["paused"];
  readonly log: MatchLog;
  readonly undo: Undo;

  readonly #source: MatchSource;
  readonly #shown: Signal<{ readonly table: Table; readonly version: number }>;
  readonly #changes = new TableChanges();
  readonly #inFlight = new Map<string, Outcome>();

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
        await this.#once("undo", (wish) => source.submit("undo", wish));
      },
    };
  }

  /** Moves on to a later table. */
  advance(after: Table, version: number): void {
    const shown = this.#shown.peek();
    if (version === shown.version) return;
    const events = this.log.eventsBetween(shown.version, version);
    this.#changes.tell({ before: shown.table, events, after }, () => {
      this.#shown.value = { table: after, version };
    });
  }

  onChange(listener: ChangeListener): () => void {
    return this.#changes.listen(listener);
  }

  send(intent: GameTypes["intent"]): Outcome {
    return this.#once(intent, (wish) => this.#source.submit("intent", { ...wish, intent }));
  }

  /** A double click is one wish. The room would refuse the second as stale, which would only puzzle. */
  #once(what: unknown, submit: (wish: RoomPayload<"undo">) => Promise<number | undefined>): Outcome {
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
