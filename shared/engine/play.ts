import { minBy } from "../util/collections.ts";
import type { Dice } from "./dice.ts";
import type { Game, GameTypes, Play, ReadyMade } from "./game.ts";
import { type Refusal, refuse } from "./refusal.ts";

/**
 * Chooses for each seat that has brought nothing: the first on offer that it may bring, and one that nobody
 * has while there is one. The last takes what the start still needs. Gives undefined if the others
 * have left too little to choose from.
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

/** What happened, and the table that it leaves. */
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

/** Runs a piece of a game's rules, and gives what came of it. */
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
