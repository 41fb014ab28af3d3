import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import { applyAll } from "../../shared/engine/play.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import { seatsFinished } from "../../shared/engine/turn.ts";
import type { Action } from "../../shared/protocol/match.ts";
import { isSameJson, takeWhile } from "../../shared/util/collections.ts";
import { ChangeNotifier } from "../platform/change-notifier.ts";
import { type Forecast, forecast, UNKNOWN } from "./forecast.ts";
import type { LiveChange, LiveMatch } from "./live-match.ts";

type Table = GameTypes["table"];
type Intent = GameTypes["intent"];
type Events = Action["events"];

interface Position {
  readonly table: Table;
  /** Where an undo would lead, if this page knows. */
  readonly undoTo?: Position;
}

/** An intent or an undo that the server has yet to answer. The board has shown its `events`. */
interface Move extends Forecast {
  /** Undefined for an undo. */
  readonly intent: Intent | undefined;
  readonly before: Position;
  readonly after: Position;
  /** Takes the action's events, or undefined if it was not made. */
  readonly resolve: (events: Events | undefined) => void;
}

/**
 * A live match as a `BoardSession`, with this player's moves shown before the server has them.
 *
 * Moves are sent one at a time, each only once the server's table is the one that it was made on. While one is
 * unanswered the board does not follow the server, as only the answer says which action was this page's.
 */
export class PredictedMatch {
  readonly #game: Game;
  readonly #live: LiveMatch;
  readonly #isApproach: ((event: GameTypes["event"]) => boolean) | undefined;
  readonly #shown: Signal<Position>;
  /** Oldest first. The first has been sent, and only the last can be less than whole. */
  readonly #pending = signal<readonly Move[]>([]);
  readonly #changes = new ChangeNotifier<LiveChange>();

  readonly table = computed(() => this.#shown.value.table);
  readonly seats: LiveMatch["seats"];
  readonly mySeat: LiveMatch["mySeat"];
  readonly paused: LiveMatch["paused"];
  /** Only what the server has confirmed. */
  readonly log: LiveMatch["log"];
  readonly undo: LiveMatch["undo"] & { takeBack(): Promise<void> };
  readonly onChange = this.#changes.subscribe;
  readonly isPending = computed(() => this.#pending.value.length > 0);
  readonly awaited = computed(() => this.#pending.value.find(({ isWhole }) => !isWhole)?.intent);

  constructor(game: Game, live: LiveMatch, isApproach?: (event: GameTypes["event"]) => boolean) {
    this.#game = game;
    this.#live = live;
    this.#isApproach = isApproach;
    this.#shown = signal({ table: live.table.peek() });
    this.seats = live.seats;
    this.mySeat = live.mySeat;
    this.paused = live.paused;
    this.log = live.log;
    const possible = computed(() => {
      const last = this.#pending.value.at(-1);
      if (!last) return live.undo.possible.value;
      return live.undo.offered.value && !live.paused.value && last.after.undoTo !== undefined;
    });
    this.undo = { offered: live.undo.offered, possible, takeBack: () => this.#takeBack() };
  }

  /** Returns a function that stops it following the server. Moves that have been shown are still sent. */
  start(): () => void {
    this.#showRest([]);
    return this.#live.onChange(({ events, after }) => {
      if (!this.isPending.peek()) this.#show({ table: after }, events);
    });
  }

  send(intent: Intent): Promise<Events | undefined> {
    const [before, seat] = [this.#shown.peek(), this.mySeat.peek()];
    const known =
      seat !== undefined && this.#live.isOpenForPlay.peek()
        ? forecast(this.#game, before.table, seat, intent, this.#isApproach)
        : UNKNOWN;
    const table = applyAll(this.#game, before.table, known.events);
    const isUndoable = known.isWhole && this.#isUndoable(before.table, known.events, table);
    return this.#enqueue(intent, known, isUndoable ? { table, undoTo: before } : { table });
  }

  async #takeBack(): Promise<void> {
    const { table, undoTo } = this.#shown.peek();
    const back = this.undo.possible.peek() && this.#live.isOpenForPlay.peek() ? undoTo : undefined;
    await this.#enqueue(undefined, { events: [], isWhole: back !== undefined }, back ?? { table });
  }

  /** The server has the last word: it also limits how much can be undone. */
  #isUndoable(before: Table, events: Events, after: Table): boolean {
    const game = this.#game;
    const endsTimedTurn =
      this.#live.isTimed.peek() && seatsFinished(game.turnOf(before), game.turnOf(after)).length > 0;
    return game.undoable(events) && !endsTimedTurn;
  }

  #enqueue(intent: Intent | undefined, known: Forecast, after: Position): Promise<Events | undefined> {
    const earlier = this.#pending.peek();
    // It was chosen on a table that is about to change in a way that the player has not seen.
    if (earlier.some(({ isWhole }) => !isWhole)) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const move = { ...known, intent, before: this.#shown.peek(), after, resolve };
      if (earlier.length === 0) void this.#submit(move);
      batch(() => {
        this.#setPending([...earlier, move]);
        if (known.isWhole || known.events.length > 0) this.#show(after, known.events);
      });
      if (known.isWhole) resolve(known.events);
    });
  }

  #setPending(moves: readonly Move[]): void {
    this.#pending.value = moves;
    this.#live.hasQueuedMoves.value = moves.length > 0;
  }

  async #submit(move: Move): Promise<void> {
    const live = this.#live;
    const sentAt = live.version;
    const made = await live.submit(move.intent);
    const events = made === undefined ? undefined : live.log.eventsBetween(made - 1, made);
    move.resolve(events);

    const [, ...rest] = this.#pending.peek();
    const isAsForecast =
      move.isWhole && made === sentAt + 1 && isSameJson(move.after.table, live.table.peek());
    if (isAsForecast && live.version === made) {
      this.#setPending(rest);
      if (rest[0]) void this.#submit(rest[0]);
      return;
    }
    for (const { resolve } of rest) resolve(undefined);
    batch(() => {
      this.#setPending([]);
      this.#reconcile(move, rest.length, sentAt, made);
    });
  }

  /** Takes back what was shown and did not happen, and then plays what happened and was not shown. */
  #reconcile(move: Move, dropped: number, sentAt: number, made: number | undefined): void {
    const { log, version } = this.#live;
    const own = made === undefined ? [] : log.eventsBetween(made - 1, made);
    const right = takeWhile(move.events, (event, index) => isSameJson(event, own[index]));
    const stands = made !== undefined && right.length === move.events.length;

    const table = stands ? move.after.table : applyAll(this.#game, move.before.table, right);
    const isTakenBack = !isSameJson(table, this.table.peek());
    // An undo can go back as far as before only if nothing has happened since.
    if (isTakenBack) this.#show(version === sentAt ? move.before : { table }, []);
    this.#showRest(
      made === undefined
        ? log.eventsBetween(sentAt, version)
        : [
            ...log.eventsBetween(sentAt, made - 1),
            ...own.slice(right.length),
            ...log.eventsBetween(made, version),
          ],
    );

    // With nothing else to tell, the server's refusal says why.
    if (made === undefined ? !isTakenBack || version === sentAt : stands && dropped === 0) return;
    const lost = dropped + (made === undefined ? 1 : 0);
    const results = [
      ...(made !== undefined && !stands ? ["your move turned out differently"] : []),
      ...(lost > 0 ? [`your last ${lost > 1 ? `${lost} moves were` : "move was"} not made`] : []),
    ];
    this.#live.report(refuse("stale", `${this.#causeSince(sentAt, made)}, so ${results.join(" and ")}`));
  }

  #causeSince(sentAt: number, made: number | undefined): string {
    const other = this.log.actions.peek().find(({ version }) => version > sentAt && version !== made);
    if (other?.seat === this.mySeat.peek())
      return other?.timeout ? "Your time ran out" : "Your seat was played from somewhere else";
    const name = other?.timeout ? undefined : this.seats.peek()[other?.seat ?? -1]?.name;
    return name ? `${name} acted first` : "The table changed";
  }

  /** Brings the board to the server's table: by these events if they lead there, or else by a jump. */
  #showRest(events: Events): void {
    const [before, table] = [this.table.peek(), this.#live.table.peek()];
    if (events.length > 0 && this.#leadsTo(before, events, table)) this.#show({ table }, events);
    else if (!isSameJson(before, table)) this.#show({ table }, []);
  }

  #leadsTo(before: Table, events: Events, after: Table): boolean {
    try {
      return isSameJson(applyAll(this.#game, before, events), after);
    } catch {
      // With an action missed or out of order, an event may name a piece that is not there.
      return false;
    }
  }

  #show(position: Position, events: Events): void {
    this.#changes.notify({ before: this.table.peek(), events, after: position.table }, () => {
      this.#shown.value = position;
    });
  }
}
