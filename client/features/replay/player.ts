import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { tablesOf } from "../../../shared/engine/history.ts";
import { type Action, LOG_PAGE } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import type { BoardLog, BoardSeat, BoardSession, TableChange } from "../../board/game-view.ts";
import { ChangeNotifier } from "../../platform/change-notifier.ts";

/** How long an action stays on show while playing, at normal speed. */
const PAUSE = { leastMs: 450, perEventMs: 180, mostMs: 4_500 };

interface Recording {
  readonly content: GameTypes["content"];
  /** From setting up onwards. */
  readonly actions: readonly Action[];
  readonly seats: readonly BoardSeat[];
}

/** Shows a board any moment of a match. A moment is a version: the table after that many actions. */
export class ReplayPlayer implements BoardSession<GameTypes> {
  readonly #moment = signal(1);
  readonly #playing = signal(false);
  readonly #logLength = signal(LOG_PAGE);
  readonly #changes = new ChangeNotifier<TableChange<GameTypes>>();
  /** Whether the moment was reached by one step forwards. */
  readonly #wasStep = signal(false);
  readonly #last = signal(1);
  readonly #game: Game;
  readonly #content: GameTypes["content"];
  readonly #actions: Action[] = [];
  readonly #tables: GameTypes["table"][] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly moment = computed(() => this.#moment.value);
  readonly playing = computed(() => this.#playing.value);
  readonly speed = signal(1);

  readonly onChange = this.#changes.subscribe;
  readonly table = computed(() => this.#tableAt(this.#moment.value));
  readonly seats: ReadonlySignal<readonly BoardSeat[]>;
  readonly mySeat = computed(() => undefined);
  readonly landedOn = computed(() => {
    const moment = this.#moment.value;
    if (this.#wasStep.value || moment === 1) return undefined;
    return {
      before: this.#tableAt(moment - 1),
      events: this.#eventsOf(moment),
      after: this.#tableAt(moment),
    };
  });
  readonly log: BoardLog<GameTypes> = {
    actions: computed(() =>
      this.#actions.slice(Math.max(0, this.#moment.value - this.#logLength.value), this.#moment.value),
    ),
    hasOlder: computed(() => this.#moment.value > this.#logLength.value),
    loadOlder: async () => {
      this.#logLength.value += LOG_PAGE;
    },
  };

  constructor(game: Game, { content, actions, seats }: Recording, moment = 1) {
    this.#game = game;
    this.#content = content;
    this.seats = signal(seats);
    this.extend(actions);
    this.#moment.value = this.#nearest(moment);
  }

  get last(): number {
    return this.#last.value;
  }

  /** Takes from a run of actions those that follow on from its last, as a live match goes on. */
  extend(run: readonly Action[]): void {
    const known = this.#actions.length;
    const next = run.findIndex(({ version }) => version === known + 1);
    if (next < 0) return;
    for (const action of run.slice(next)) this.#actions.push(action);
    for (const table of tablesOf(this.#game, this.#content, this.#actions).slice(known))
      this.#tables.push(table);
    this.#last.value = this.#actions.length;
  }

  /** Pauses there. */
  goTo(moment: number): void {
    this.pause();
    this.#show(this.#nearest(moment));
  }

  step(by: number): void {
    this.goTo(this.#moment.peek() + by);
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.#playing.peek()) return;
    const atEnd = this.#moment.peek() === this.last;
    this.#playing.value = true;
    this.#playFrom(atEnd ? 1 : this.#moment.peek() + 1);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#playing.value = false;
  }

  toggle(): void {
    if (this.#playing.peek()) this.pause();
    else this.play();
  }

  /** Nobody has a seat in a replay. */
  async send(): Promise<undefined> {
    return undefined;
  }

  #playFrom(moment: number): void {
    if (moment === this.last) this.pause();
    else {
      const pause = Math.min(PAUSE.leastMs + PAUSE.perEventMs * this.#eventsOf(moment).length, PAUSE.mostMs);
      this.#timer = setTimeout(() => this.#playFrom(moment + 1), pause / this.speed.peek());
    }
    this.#show(moment);
  }

  /** One step forwards is animated. Anything else is a jump. */
  #show(moment: number): void {
    const shown = this.#moment.peek();
    if (moment === shown) return;
    const isNext = moment === shown + 1;
    const change = {
      before: this.#tableAt(shown),
      events: isNext ? this.#eventsOf(moment) : [],
      after: this.#tableAt(moment),
    };
    this.#changes.notify(change, () => {
      if (!isNext) this.#logLength.value = LOG_PAGE;
      this.#wasStep.value = isNext;
      this.#moment.value = moment;
    });
  }

  #nearest(moment: number): number {
    return Math.min(Math.max(Math.round(moment) || 1, 1), this.last);
  }

  #eventsOf(moment: number): Action["events"] {
    return must(this.#actions[moment - 1], `action ${moment}`).events;
  }

  #tableAt(moment: number): GameTypes["table"] {
    return must(this.#tables[moment - 1], `table ${moment}`);
  }
}
