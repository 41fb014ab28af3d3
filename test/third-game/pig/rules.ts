import type { Play } from "../../../shared/engine/game.ts";
import { type Refusal, refuse } from "../../../shared/engine/refusal.ts";
import { must } from "../../../shared/util/collections.ts";
import type { Counter, GameEvent, Intent, Pig, Table } from "./types.ts";

/*
 * 1. In your turn, roll a die into the pot as often as you dare.
 * 2. A 1 loses the pot and ends the turn.
 * 3. To hold is to add the pot to your score and end the turn.
 * 4. The first to reach the goal wins, and so does the last one left.
 * 5. A player whose time runs out holds, after one roll if the pot is empty.
 */

export function setUp(play: Play<Pig>, counters: Counter[]): void {
  play.emit({ type: "seated", counters });
  play.emit({ type: "turnStarted", seat: 0 });
}

export function check(table: Table, seat: number, { type }: Intent): Refusal | undefined {
  if (table.players[seat]?.out) return refuse("not-now", "You have left the match");
  // A player may leave at any time.
  if (type === "resign" || seat === table.seat) return undefined;
  return refuse("not-your-turn", "It is not your turn", 1);
}

export function resolve(play: Play<Pig>, seat: number, { type }: Intent): void {
  const { content, players, pot } = play.table;
  if (type === "roll") {
    const die = play.dice.roll();
    play.emit({ type: "rolled", seat, die, pot: die === content.bust ? 0 : pot + die });
    if (die === content.bust) passTurn(play);
  } else if (type === "hold") {
    const score = must(players[seat], "player").score + pot;
    play.emit({ type: "banked", seat, score });
    if (score >= content.goal) play.emit({ type: "won", seat });
    else passTurn(play);
  } else {
    play.emit({ type: "left", seat });
    const [next, ...others] = nextSeats(play.table);
    if (others.length === 0) play.emit({ type: "won", seat: must(next, "last player") });
    else if (seat === play.table.seat) passTurn(play);
  }
}

/** Those who are still in, from the one whose turn comes next. */
function nextSeats({ players, seat }: Table): number[] {
  return players.map((_, step) => (seat + 1 + step) % players.length).filter((each) => !players[each]?.out);
}

function passTurn(play: Play<Pig>): void {
  play.emit({ type: "turnStarted", seat: must(nextSeats(play.table)[0], "next player") });
}

export function apply(table: Table, event: GameEvent): Table {
  const changePlayer = (seat: number, change: Partial<Table["players"][number]>) => ({
    ...table,
    players: table.players.with(seat, { ...must(table.players[seat], "player"), ...change }),
  });
  switch (event.type) {
    case "seated":
      return { ...table, players: event.counters.map((counter) => ({ counter, score: 0, out: false })) };
    case "turnStarted":
      return { ...table, seat: event.seat, turns: table.turns + 1, pot: 0 };
    case "rolled":
      return { ...table, pot: event.pot };
    case "banked":
      return changePlayer(event.seat, { score: event.score });
    case "left":
      return changePlayer(event.seat, { out: true });
    case "won":
      return { ...table, winner: event.seat };
  }
}
