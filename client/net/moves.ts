import type { Game, GameTypes } from "../../shared/engine/game.ts";
import type { Refusal } from "../../shared/engine/refusal.ts";
import type { Forecast } from "./forecast.ts";

type Intent = GameTypes["intent"];

export interface Position {
  readonly table: GameTypes["table"];
  /** Where an undo would lead, if this page knows. */
  readonly undoTo?: Position;
}

/** What an intent or an undo is expected to do. */
export interface Prediction extends Forecast {
  readonly before: Position;
  readonly after: Position;
}

/** An intent or an undo that the server has yet to answer. The board has shown its `events`. */
export interface Move extends Prediction {
  /** Undefined for an undo. */
  readonly intent: Intent | undefined;
  /** Takes the action's events, or undefined if it was not made. */
  readonly resolve: (events: Forecast["events"] | undefined) => void;
}

export interface Rebased {
  readonly kept: readonly Move[];
  readonly dropped: readonly Move[];
  /** Why the rules refuse the first dropped move that they refuse. */
  readonly refusal?: Refusal;
}

/** Predicts moves again from a position that another seat has changed. Each stays if its preview still holds. */
export function rebase(
  game: Game,
  seat: number,
  base: Position,
  moves: readonly Move[],
  predict: (before: Position, intent: Intent | undefined, shown: Forecast["events"]) => Prediction,
): Rebased {
  const kept: Move[] = [];
  const dropped: Move[] = [];
  let refusal: Refusal | undefined;
  for (const move of moves) {
    const { intent } = move;
    const last = kept.at(-1);
    const before = last?.after ?? base;
    const refused = intent && game.check(before.table, seat, intent);
    // An undo is for the move before it, and must not take back another.
    const holds = intent
      ? !refused && game.judgedAfresh(before.table, intent)
      : before.undoTo !== undefined && dropped.length === 0;
    if (holds && last?.isWhole !== false) kept.push({ ...move, ...predict(before, intent, move.events) });
    else dropped.push(move);
    refusal ??= refused;
  }
  return { kept, dropped, refusal };
}

/** The events that a rebase has added to the last move, as when it now ends the round. */
export function addedEvents(moves: readonly Move[], kept: readonly Move[]): Forecast["events"] {
  const last = kept.at(-1);
  const earlier = moves.find(({ resolve }) => resolve === last?.resolve);
  return last?.events.slice(earlier?.events.length) ?? [];
}
