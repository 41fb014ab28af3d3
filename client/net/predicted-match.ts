import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import { applyAll } from "../../shared/engine/play.ts";
import { type Refusal, refuse } from "../../shared/engine/refusal.ts";
import { seatsFinished } from "../../shared/engine/turn.ts";
import type { Action } from "../../shared/protocol/match.ts";
import { isSameJson, must, takeWhile } from "../../shared/util/collections.ts";
import { formatList } from "../../shared/util/text.ts";
import { ChangeNotifier } from "../platform/change-notifier.ts";
import { forecast, UNKNOWN } from "./forecast.ts";
import type { LiveChange, LiveMatch } from "./live-match.ts";
import { addedEvents, type Move, type Position, type Prediction, type Rebased, rebase } from "./moves.ts";

type Table = GameTypes["table"];
type Intent = GameTypes["intent"];
type Events = Action["events"];

/**
 * A live match as a `BoardSession`, with this player's moves shown before the server has them.
 *
 * Moves are sent one at a time. In a game that has previews, they are rebased over the other seats' actions, so the
 * board follows those meanwhile. Otherwise it waits for the answer, and a changed table drops the later moves.
 */
export class PredictedMatch {
  readonly #game: Game;
  readonly #live: LiveMatch;
  readonly #isApproach: ((event: GameTypes["event"]) => boolean) | undefined;
  readonly #shown: Signal<Position>;
  /** Oldest first. The first has been sent, and only the last can be less than whole. */
  readonly #pending = signal<readonly Move[]>([]);
  /** The version that the pending moves are predicted from. */
  #basedOn = 0;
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
    this.#showRest([], { table: this.#live.table.peek() });
    return this.#live.onChange(({ events, after, version }) => {
      if (this.isPending.peek()) this.#followOthers(after, version);
      else this.#show({ table: after }, events);
    });
  }

  send(chosen: Intent): Promise<Events | undefined> {
    const game = this.#game;
    const [before, seat] = [this.#shown.peek(), this.mySeat.peek()];
    const hasTeammates = seat !== undefined && game.teammates(before.table, seat).length > 0;
    const intent = (hasTeammates && game.withPreview?.(before.table, seat, chosen)) || chosen;
    return this.#enqueue(intent, this.#predict(before, intent));
  }

  async #takeBack(): Promise<void> {
    const before = this.#shown.peek();
    const known = this.undo.possible.peek() ? before : { table: before.table };
    await this.#enqueue(undefined, { ...this.#predict(known, undefined), before });
  }

  /** The events that are `shown` already stay so, even if the move now goes on to a roll. */
  readonly #predict = (before: Position, intent: Intent | undefined, shown: Events = []): Prediction => {
    const seat = this.mySeat.peek();
    const unknown = { ...UNKNOWN, before, after: { table: before.table } };
    if (seat === undefined || !this.#live.isOpenForPlay.peek()) return unknown;
    if (!intent) return before.undoTo ? { events: [], isWhole: true, before, after: before.undoTo } : unknown;
    const known = forecast(this.#game, before.table, seat, intent, (event) =>
      Boolean(this.#isApproach?.(event) || shown.some((each) => isSameJson(each, event))),
    );
    const table = applyAll(this.#game, before.table, known.events);
    const isUndoable = known.isWhole && this.#isUndoable(before.table, known.events, table);
    return { ...known, before, after: isUndoable ? { table, undoTo: before } : { table } };
  };

  /** The server has the last word: it also limits how much can be undone. */
  #isUndoable(before: Table, events: Events, after: Table): boolean {
    const game = this.#game;
    const endsTimedTurn =
      this.#live.isTimed.peek() && seatsFinished(game.turnOf(before), game.turnOf(after)).length > 0;
    return game.undoable(events) && !endsTimedTurn;
  }

  #enqueue(intent: Intent | undefined, known: Prediction): Promise<Events | undefined> {
    const earlier = this.#pending.peek();
    // It was chosen on a table that is about to change in a way that the player has not seen.
    if (earlier.some(({ isWhole }) => !isWhole)) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const move = { ...known, intent, resolve };
      if (earlier.length === 0) void this.#submit(move);
      batch(() => {
        this.#setPending([...earlier, move]);
        if (known.isWhole || known.events.length > 0) this.#show(known.after, known.events);
      });
      if (known.isWhole) resolve(known.events);
    });
  }

  #setPending(moves: readonly Move[]): void {
    this.#pending.value = moves;
    this.#live.hasQueuedMoves.value = moves.length > 0;
  }

  /** Shows other seats' actions under the pending moves, unless they spoil one: its answer will say so. */
  #followOthers(table: Table, version: number): void {
    const [pending, from] = [this.#pending.peek(), this.#basedOn];
    const { kept } = this.#rebase({ table }, pending, this.#live.log.between(from, version));
    const last = kept.at(-1);
    if (!last || kept.length < pending.length) return;
    this.#basedOn = version;
    batch(() => {
      this.#setPending(kept);
      this.#showRest(
        [...this.#live.log.eventsBetween(from, version), ...addedEvents(pending, kept)],
        last.after,
      );
    });
  }

  /** An action of this seat's among `others` was made elsewhere, or for it, and ends what was queued here. */
  #rebase(base: Position, moves: readonly Move[], others: readonly Action[] | undefined): Rebased {
    const seat = this.mySeat.peek();
    const isByOthers = others?.length && others.every((action) => action.seat !== seat);
    return seat !== undefined && isByOthers && this.#game.withPreview
      ? rebase(this.#game, seat, base, moves, this.#predict)
      : { kept: [], dropped: moves };
  }

  async #submit({ intent }: Move): Promise<void> {
    const live = this.#live;
    const sentAt = live.version;
    this.#basedOn = sentAt;
    const made = await live.submit(intent);
    const [head, ...rest] = this.#pending.peek();
    const move = must(head, "move that was sent");
    move.resolve(made === undefined ? undefined : live.log.eventsBetween(made - 1, made));

    const isLatest = made === this.#basedOn + 1 && made === live.version;
    batch(() => {
      if (move.isWhole && isLatest && isSameJson(move.after.table, live.table.peek())) this.#setPending(rest);
      else this.#reconcile(move, rest, sentAt, made);
    });
    const [next] = this.#pending.peek();
    if (next) void this.#submit(next);
  }

  /** Takes back what was shown and did not happen, and then plays what happened and was not shown. */
  #reconcile(move: Move, rest: readonly Move[], sentAt: number, made: number | undefined): void {
    const { log, version } = this.#live;
    const [from, base] = [this.#basedOn, { table: this.#live.table.peek() }];
    const others = log.between(sentAt, version)?.filter((action) => action.version !== made);
    const { kept, dropped, refusal } = this.#rebase(base, rest, others);
    for (const { resolve } of dropped) resolve(undefined);
    this.#setPending(kept);

    const own = made === undefined ? [] : log.eventsBetween(made - 1, made);
    const right = takeWhile(move.events, (event, index) => isSameJson(event, own[index]));
    const stands = made !== undefined && right.length === move.events.length;
    const unseen =
      made === undefined
        ? log.eventsBetween(from, version)
        : [
            ...log.eventsBetween(from, made - 1),
            ...own.slice(right.length),
            ...log.eventsBetween(made, version),
          ];

    const shown = this.table.peek();
    const table = stands ? move.after.table : applyAll(this.#game, move.before.table, right);
    const isTakenBack = kept.length === 0 && !isSameJson(table, shown);
    // An undo can go back as far as before only if nothing has happened since.
    if (isTakenBack) this.#show(version === from ? move.before : { table }, []);
    const last = kept.at(-1);
    if (last) this.#showRest([...unseen, ...addedEvents(rest, kept)], last.after);
    else if (move.isWhole || this.#leadsTo(table, unseen, base.table)) this.#showRest(unseen, base);
    else this.#showAgain(move.before, log.eventsBetween(from, version), base);

    // With nothing else to tell, the server's refusal says why.
    if (made === undefined && (version === sentAt || (rest.length === 0 && !isTakenBack))) return;
    const lost = dropped.length + Number(made === undefined);
    const isPreviewed = this.#rebase(move.before, [move], others).kept.length > 0;
    const results = [
      ...(made !== undefined && !stands && !isPreviewed ? ["your move turned out differently"] : []),
      ...(lost > 0 ? [describeLoss(lost, kept.length === 0)] : []),
    ];
    if (results.length === 0) return;
    const reason = made === undefined ? this.#rebase(base, [move], others).refusal : refusal;
    this.#report(`${this.#causeSince(sentAt, made)}, so ${results.join(" and ")}`, reason);
  }

  #report(message: string, reason: Refusal | undefined): void {
    const refusal = refuse("stale", message);
    this.#live.report(
      reason ? { ...reason, ...refusal, message: `${refusal.message} ${reason.message}` } : refusal,
    );
  }

  #causeSince(sentAt: number, made: number | undefined): string {
    const others = this.log.actions.peek().filter(({ version }) => version > sentAt && version !== made);
    const own = others.find(({ seat }) => seat === this.mySeat.peek());
    if (own) return own.timeout ? "Your time ran out" : "Your seat was played from somewhere else";
    const names = new Set(
      others.flatMap(({ seat = -1, timeout }) => (timeout ? [] : (this.seats.peek()[seat]?.name ?? []))),
    );
    return names.size > 0 ? `${formatList([...names])} acted first` : "The table changed";
  }

  /** Plays actions from the position before them, so that a roll is seen although its wind-up is repeated. */
  #showAgain(before: Position, events: Events, after: Position): void {
    if (events.length > 0) this.#showRest([], before);
    this.#showRest(events, after);
  }

  /** Brings the board to a position: by these events if they lead there, or else by a jump. */
  #showRest(events: Events, position: Position): void {
    const before = this.table.peek();
    if (events.length > 0 && this.#leadsTo(before, events, position.table)) this.#show(position, events);
    else if (!isSameJson(before, position.table)) this.#show(position, []);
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

function describeLoss(count: number, areLast: boolean): string {
  if (areLast) return count > 1 ? `your last ${count} moves were not made` : "your last move was not made";
  return count > 1 ? `${count} of your moves were not made` : "one of your moves was not made";
}
