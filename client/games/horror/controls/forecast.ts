import { foresee } from "../../../../shared/games/horror/rules/actions.ts";
import { stopsWalk } from "../../../../shared/games/horror/rules/survivors/walking.ts";
import { apOf } from "../../../../shared/games/horror/state/ap.ts";
import type { IntentOf, Leg, WalkIntent } from "../../../../shared/games/horror/state/intents.ts";
import type { Actor } from "./offer.ts";

interface Forecast<Move> {
  /** Those that will be played: all, or those up to the first that sets something off. */
  readonly legs: readonly Move[];
  /** The actor after them. */
  readonly there: Actor;
  /** Whether the last of them sets something off, so that nothing can follow in the same intent. */
  readonly isStopped: boolean;
  /** Rule 49: whether that is a Shape coming to light. */
  readonly reveals: boolean;
}

type Unnamed = Leg | NonNullable<WalkIntent["end"]> | Omit<IntentOf<"talent">, "model">;

/** What allowed actions that roll no dice will lead to, by the real rules. */
export function forecast<Move extends Unnamed>(actor: Actor, moves: readonly Move[]): Forecast<Move> {
  const { seat, model } = actor;
  const named = (move: Unnamed) => ({ ...move, model: model.id });
  const { parts, table, events } = foresee(actor.table, seat, moves.map(named));
  return {
    legs: moves.slice(0, parts.length),
    there: { table, seat, model: table.models[model.id] ?? model, ap: apOf(table, model.id) ?? 0 },
    isStopped: events.some(stopsWalk),
    reveals: events.some(({ type }) => type === "shapeExposed"),
  };
}
