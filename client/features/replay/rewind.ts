import { computed, effect, signal, untracked } from "@preact/signals";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import type { Replay } from "../../../shared/engine/replay/file.ts";
import type { BoardLog, BoardSession, TableChange, Undo } from "../../board/game-view.ts";
import { ChangeNotifier } from "../../platform/change-notifier.ts";
import { ReplayPlayer } from "./player.ts";

type Session = BoardSession<GameTypes>;

/** A live match that a spectator can step back through. The board and its camera stay as they are. */
export class Rewind implements Session {
  readonly #game: Game;
  readonly #live: Session;
  readonly #fetchReplay: () => Promise<Replay>;
  readonly #past = signal<ReplayPlayer>();
  readonly #shown = computed((): Session => this.#past.value ?? this.#live);
  readonly #changes = new ChangeNotifier<TableChange<GameTypes>>();
  #stopRelaying: (() => void) | undefined;

  /** Undefined while the board is live. */
  readonly past = computed(() => this.#past.value);
  readonly onChange = this.#changes.subscribe;
  readonly table = computed(() => this.#shown.value.table.value);
  readonly seats: Session["seats"];
  readonly mySeat = computed(() => this.#shown.value.mySeat.value);
  readonly undo: Undo | undefined;
  readonly team: Session["team"];
  readonly paused: Session["paused"];
  readonly awaited: Session["awaited"];
  readonly log: BoardLog<GameTypes> = {
    actions: computed(() => this.#shown.value.log.actions.value),
    hasOlder: computed(() => this.#shown.value.log.hasOlder.value),
    hasFailed: computed(() => this.#shown.value.log.hasFailed?.value ?? false),
    loadOlder: () => this.#shown.peek().log.loadOlder(),
  };

  constructor(game: Game, live: Session, fetchReplay: () => Promise<Replay>, team?: Session["team"]) {
    this.#game = game;
    this.#live = live;
    this.#fetchReplay = fetchReplay;
    this.seats = live.seats;
    this.undo = live.undo;
    this.team = team;
    this.paused = live.paused;
    this.awaited = live.awaited;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    this.#relay(this.#live);
    const stopWatching = effect(() => {
      const past = this.#past.value;
      if (!past) return;
      const [actions, seated] = [this.#live.log.actions.value, this.#live.mySeat.value !== undefined];
      // Someone who is given a seat must see the board that they are to play on.
      untracked(() => (seated ? this.goLive() : past.extend(actions)));
    });
    return () => {
      stopWatching();
      this.#stopRelaying?.();
      this.#past.peek()?.pause();
    };
  }

  /** Throws `Refused`. */
  async stepBack(): Promise<void> {
    const past = this.#past.peek() ?? (await this.#record());
    past.step(-1);
  }

  goLive(): void {
    this.#switchTo(undefined);
  }

  send(intent: GameTypes["intent"]): ReturnType<Session["send"]> {
    return this.#shown.peek().send(intent);
  }

  async #record(): Promise<ReplayPlayer> {
    const { content, actions } = await this.#fetchReplay();
    // A second click may have been answered first.
    const past =
      this.#past.peek() ??
      new ReplayPlayer(this.#game, { content, actions, seats: this.seats.peek() }, actions.length);
    this.#switchTo(past);
    return past;
  }

  #switchTo(past: ReplayPlayer | undefined): void {
    const next = past ?? this.#live;
    this.#past.peek()?.pause();
    this.#relay(next);
    this.#changes.notify({ before: this.table.peek(), events: [], after: next.table.peek() }, () => {
      this.#past.value = past;
    });
  }

  #relay(source: Session): void {
    this.#stopRelaying?.();
    this.#stopRelaying = source.onChange((change) => this.#changes.notify(change));
  }
}
