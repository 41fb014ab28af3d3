import type { Dice } from "./dice.ts";
import type { Game, GameTypes, Play } from "./game.ts";
import { type Refusal, refuse } from "./refusal.ts";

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
