import { decide, start } from "../../../../shared/engine/play.ts";
import { Refused } from "../../../../shared/engine/refusal.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../shared/util/collections.ts";
import { quickDice, seededRandom } from "../../../support/dice.ts";
import { nextIntent } from "../../../support/horror-player.ts";

export interface Change {
  readonly before: Table;
  readonly events: readonly GameEvent[];
  readonly after: Table;
}

const MOST_ACTIONS = 400;

export function openingTable(seed = 1, scenario = "escape"): Table {
  return start(horror, horror.content({ scenario, tiles: 8 }), [["mara"], ["ines", "teo"]], quickDice(seed))
    .table;
}

/** Every action of some matches between two seats. */
export function* changesOf(matches: number, scenario?: string): Generator<Change> {
  for (let seed = 1; seed <= matches; seed++) {
    const [dice, random] = [quickDice(seed), seededRandom(seed)];
    let before = openingTable(seed, scenario);
    for (let action = 0; action < MOST_ACTIONS && !before.winner; action++) {
      const seat = must(horror.seatsToAct(before)[0], "seat to act");
      const decision = decide(
        horror,
        before,
        seat,
        horror.intent.parse(nextIntent(before, seat, random)),
        dice,
      );
      if ("refusal" in decision) throw new Refused(decision.refusal);
      yield { before, events: decision.events, after: decision.table };
      before = decision.table;
    }
  }
}
