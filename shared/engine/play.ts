import { minBy } from "../util/collections.ts";
import type { Dice } from "./dice.ts";
import type { Game, GameTypes, Play, ReadyMade } from "./game.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** The events of one action, and the table after them. */
export interface Outcome<G extends GameTypes> {
  readonly events: readonly G["event"][];
  readonly table: G["table"];
}

export type Decision<G extends GameTypes> = Outcome<G> | { readonly refusal: Refusal };

export function start<G extends GameTypes>(
  game: Game<G>,
  content: G["content"],
  lineups: G["lineup"][],
  dice: Dice,
): Outcome<G> {
  return record(game, game.emptyTable(content), dice, (play) => game.setUp(play, lineups));
}

export function decide<G extends GameTypes>(
  game: Game<G>,
  table: G["table"],
  seat: number,
  intent: G["intent"],
  dice: Dice,
): Decision<G> {
  const refusal = game.result(table)
    ? refuse("match-over", "The match is over")
    : game.check(table, seat, intent);
  return refusal ? { refusal } : record(game, table, dice, (play) => game.resolve(play, seat, intent));
}

export function applyAll<G extends GameTypes>(
  game: Game<G>,
  table: G["table"],
  events: readonly G["event"][],
): G["table"] {
  return events.reduce((before, event) => game.apply(before, event), table);
}

/** Runs `act`, and collects the events that it emits. */
export function record<G extends GameTypes>(
  game: Pick<Game<G>, "apply">,
  table: G["table"],
  dice: Dice,
  act: (play: Play<G>) => void,
): Outcome<G> {
  const events: G["event"][] = [];
  const play = {
    table,
    dice,
    emit(event: G["event"]) {
      events.push(event);
      play.table = game.apply(play.table, event);
    },
  };
  act(play);
  return { events, table: play.table };
}

/**
 * Gives each seat without a lineup the first allowed one in `offer`, preferring those that fewest seats have. The
 * last seat prefers one that passes `checkStart`. Returns undefined if a seat is allowed none.
 */
export function completeLineups<G extends GameTypes>(
  game: Game<G>,
  options: G["options"],
  brought: readonly (G["lineup"] | undefined)[],
  offer: readonly ReadyMade<G>[],
): G["lineup"][] | undefined {
  const lineups = [...brought];
  for (const seat of lineups.keys()) {
    if (lineups[seat] !== undefined) continue;
    const others = lineups.filter((lineup) => lineup !== undefined);
    const copiesOf = ({ lineup }: ReadyMade<G>) =>
      others.filter((other) => JSON.stringify(other) === JSON.stringify(lineup)).length;
    const isLast = others.length === lineups.length - 1;
    const blocksStart = ({ lineup }: ReadyMade<G>) => isLast && game.checkStart([...others, lineup], options);
    const allowed = offer.filter(({ lineup }) => !game.checkLineup(lineup, others, options));
    lineups[seat] = minBy(allowed, (each) =>
      blocksStart(each) ? Number.POSITIVE_INFINITY : copiesOf(each),
    )?.lineup;
    if (lineups[seat] === undefined) return undefined;
  }
  return lineups as G["lineup"][];
}
