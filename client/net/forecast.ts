import type { Dice } from "../../shared/engine/dice.ts";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import { decide } from "../../shared/engine/play.ts";
import { takeWhile } from "../../shared/util/collections.ts";

type Event = GameTypes["event"];

/** What can be known of an intent's outcome without the server. */
export interface Forecast {
  readonly events: readonly Event[];
  /** False if the server has more to add: a roll, a draw, the ending or a refusal. */
  readonly isWhole: boolean;
}

export const UNKNOWN: Forecast = { events: [], isWhole: false };

class NeedsChance extends Error {}

function needsChance(): never {
  throw new NeedsChance();
}

const NO_DICE: Dice = { roll: needsChance, shuffle: needsChance };

/** Runs the rules with dice that throw. Of an intent that needs them, only the leading `isApproach` events are given. */
export function forecast(
  game: Game,
  table: GameTypes["table"],
  seat: number,
  intent: GameTypes["intent"],
  isApproach: (event: Event) => boolean = () => false,
): Forecast {
  const events: Event[] = [];
  const apply: Game["apply"] = (before, event) => {
    events.push(event);
    return game.apply(before, event);
  };
  try {
    const decision = decide({ ...game, apply }, table, seat, intent, NO_DICE);
    return "refusal" in decision || game.result(decision.table) ? UNKNOWN : { events, isWhole: true };
  } catch (error) {
    if (!(error instanceof NeedsChance)) throw error;
    return { events: takeWhile(events, isApproach), isWhole: false };
  }
}
