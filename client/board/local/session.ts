import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { GameTypes } from "../../../shared/engine/game.ts";
import type { Action } from "../../../shared/engine/history.ts";
import type { Outcome } from "../../../shared/engine/play.ts";
import { must } from "../../../shared/util/collections.ts";
import { ChangeNotifier } from "../../platform/change-notifier.ts";
import type { BoardLog, BoardSeat, BoardSession, TableChange } from "../game-view.ts";

/** An action, and the table after it. */
type Played = Outcome<GameTypes> & Pick<Action, "seat" | "undo">;

/** A match that is held in the page, with no server. A subclass decides what an intent does. */
export abstract class LocalSession implements BoardSession<GameTypes> {
  readonly #changes = new ChangeNotifier<TableChange<GameTypes>>();
  readonly #state: Signal<{ readonly table: GameTypes["table"]; readonly actions: readonly Action[] }>;

  readonly seats: ReadonlySignal<readonly BoardSeat[]>;
  readonly mySeat: ReadonlySignal<number>;
  readonly onChange = this.#changes.subscribe;
  readonly table = computed(() => this.#state.value.table);
  readonly log: BoardLog<GameTypes> = {
    actions: computed(() => this.#state.value.actions),
    hasOlder: computed(() => false),
    loadOlder: async () => {},
  };

  constructor({ events, table }: Outcome<GameTypes>, seats: readonly BoardSeat[], mySeat: number) {
    this.#state = signal({ table, actions: [{ version: 1, events }] });
    this.seats = signal(seats);
    this.mySeat = signal(mySeat);
  }

  abstract send(intent: GameTypes["intent"]): Promise<Action["events"] | undefined>;

  /** Logs some actions, shows them as one change, and returns their events. */
  protected append(played: readonly Played[]): Action["events"] {
    const { table: before, actions } = this.#state.peek();
    const events = played.flatMap((each) => each.events);
    const after = must(played.at(-1), "action").table;
    const added = played.map(({ events, seat, undo }, index) => ({
      version: actions.length + index + 1,
      events,
      seat,
      undo,
    }));
    this.#changes.notify({ before, events, after }, () => {
      this.#state.value = { table: after, actions: [...actions, ...added] };
    });
    return events;
  }
}
