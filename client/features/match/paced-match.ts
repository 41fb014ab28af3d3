import { batch, computed, signal } from "@preact/signals";
import { animationMs, MAX_ANIMATION_MS, MAX_LAG_MS } from "../../../shared/engine/animation.ts";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import type { BoardLog, BoardSession, TableChange } from "../../board/game-view.ts";
import type { PredictedMatch } from "../../net/predicted-match.ts";
import { ChangeNotifier } from "../../platform/change-notifier.ts";
import { preferences } from "../../ui/preferences.ts";

type Table = GameTypes["table"];
type Session = BoardSession<GameTypes>;

interface Held {
  readonly change: TableChange<GameTypes>;
  readonly arrivedAt: number;
}

/**
 * A match in which each of the others' actions waits until the last has been shown, at this player's speed.
 * Bots move at once, so this is what lets the board, the dock, the log and a screen reader tell their turns in
 * order. Nothing waits while the table awaits this player, who so never acts on an old one.
 */
export class PacedMatch<Source extends Session = PredictedMatch> implements Session {
  readonly #game: Game;
  readonly #source: Source;
  readonly #changes = new ChangeNotifier<TableChange<GameTypes>>();
  readonly #held = signal<readonly Held[]>([]);
  /** From a skip until the bots have finished, as their later actions may still be on the way. */
  readonly #isSkipping = signal(false);
  /** When the actions passed on so far will have been shown. */
  #shownAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly table = computed(() => this.#held.value[0]?.change.before ?? this.#source.table.value);
  readonly seats: Source["seats"];
  readonly mySeat: Source["mySeat"];
  readonly paused: Session["paused"];
  readonly undo: Source["undo"];
  readonly awaited: Session["awaited"];
  readonly onChange = this.#changes.subscribe;
  readonly log: BoardLog<GameTypes> = {
    actions: computed(() => {
      const actions = this.#source.log.actions.value;
      const [unseen] = this.#held.value.flatMap(({ change }) => change.events);
      const end = unseen ? actions.findLastIndex(({ events }) => events.includes(unseen)) : -1;
      return end < 0 ? actions : actions.slice(0, end);
    }),
    hasOlder: computed(() => this.#source.log.hasOlder.value),
    hasFailed: computed(() => this.#source.log.hasFailed?.value ?? false),
    loadOlder: () => this.#source.log.loadOlder(),
  };
  readonly canSkip = computed(
    () => this.#held.value.length > 0 || (!this.#isSkipping.value && this.#awaitsBots(this.table.value)),
  );

  constructor(game: Game, source: Source) {
    this.#game = game;
    this.#source = source;
    this.seats = source.seats;
    this.mySeat = source.mySeat;
    this.paused = source.paused;
    this.undo = source.undo;
    this.awaited = source.awaited;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const stop = this.#source.onChange((change) => {
      this.#held.value = [...this.#held.peek(), { change, arrivedAt: performance.now() }];
      this.#release();
      this.#endSkipAt(change.after);
    });
    return () => {
      stop();
      clearTimeout(this.#timer);
    };
  }

  /** Jumps to the present, and on through the bots' turns to the next person's. */
  skip(): void {
    this.#isSkipping.value = true;
    this.#shownAt = 0;
    this.#release();
    this.#endSkipAt(this.table.peek());
  }

  send(intent: GameTypes["intent"]): ReturnType<Session["send"]> {
    // The player has seen enough to act, and may have cut the board's animation short.
    batch(() => {
      for (const held of this.#held.peek()) this.#show(held);
    });
    this.#shownAt = 0;
    return this.#source.send(intent);
  }

  #endSkipAt(table: Table): void {
    if (!this.#awaitsBots(table)) this.#isSkipping.value = false;
  }

  #release(): void {
    clearTimeout(this.#timer);
    batch(() => {
      for (const next of this.#held.peek()) {
        const wait = this.#dueAt(next) - performance.now();
        if (wait > 0) {
          this.#timer = setTimeout(() => this.#release(), wait);
          return;
        }
        this.#show(next);
      }
    });
  }

  #dueAt({ change, arrivedAt }: Held): number {
    // A jump, such as an undo or a move that the server has refused, cuts short what is being shown.
    if (change.events.length === 0) return 0;
    // A hidden tab shows nothing, and its bell must not be late.
    const isUrgent =
      this.#isSkipping.peek() ||
      document.hidden ||
      this.#awaitsMe(change.before) ||
      this.#awaitsSeveralPeople(change.before);
    return isUrgent ? 0 : Math.min(this.#shownAt, arrivedAt + MAX_LAG_MS - MAX_ANIMATION_MS);
  }

  #show({ change, arrivedAt }: Held): void {
    const [isSkipped, speed] = [this.#isSkipping.peek(), preferences.speed.peek()];
    if (!isSkipped) {
      const end =
        Math.max(this.#shownAt, arrivedAt) + animationMs(this.#game, change.events, change.after) / speed;
      this.#shownAt = Math.min(end, performance.now() + MAX_ANIMATION_MS / speed);
    }
    this.#changes.notify({ ...change, isSkipped }, () => {
      this.#held.value = this.#held.peek().slice(1);
    });
  }

  #awaitsMe(table: Table): boolean {
    return this.#game.seatsToAct(table).some((seat) => seat === this.mySeat.value);
  }

  /** People who act together would be shown ever later, if each had to wait for the others' animations. */
  #awaitsSeveralPeople(table: Table): boolean {
    return this.#game.seatsToAct(table).filter((seat) => !this.seats.peek()[seat]?.bot).length > 1;
  }

  /** Only for someone whose own turn will come: a spectator would otherwise skip the rest of the match. */
  #awaitsBots(table: Table): boolean {
    const [seat, seats] = [this.mySeat.value, this.seats.value];
    if (seat === undefined || seats[seat]?.bot || this.#game.isOut(table, seat)) return false;
    const awaited = this.#game.seatsToAct(table);
    return awaited.length > 0 && awaited.every((each) => seats[each]?.bot);
  }
}
