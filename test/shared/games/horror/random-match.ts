import { decide, start } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { CLASSIC } from "../../../../shared/games/horror/packs/classic/pack.ts";
import { quickDice, seededRandom } from "../../../support/dice.ts";
import { nextIntent } from "../../../support/horror-player.ts";
import { anyIntent } from "../../../support/properties.ts";

const MAX_ROUNDS = 20;

/**
 * A match, as the `events` of each decision and the `table` that they left. Chance alone never leaves the
 * Front Hall, so the players mostly play to win, and now and then do any legal thing, each kind alike.
 */
export function randomMatch(seed) {
  const random = seededRandom(seed);
  const dice = quickDice(seed + 1e6);
  const party = dice.shuffle("party", Object.keys(CLASSIC.survivors)).slice(0, 2 + (seed % 3));
  const lineups = seed % 2 ? [party] : [party.slice(0, 1), party.slice(1)];
  const content = horror.content({ tiles: seed % 10 ? 6 : 12, difficulty: "easy" });
  const moments = [start(horror, content, lineups, dice)];

  for (let { table } = moments[0]; !table.winner && table.round <= MAX_ROUNDS; { table } = moments.at(-1)) {
    const whim = random() < 0.12;
    const seat = whim ? Math.floor(random() * table.seats) : horror.seatsToAct(table)[0];
    const intent = whim
      ? anyIntent(horror, table, seat, random)
      : (barricade(table, seat, moments.at(-1).events) ?? nextIntent(table, seat, random));
    if (whim && !intent) continue;
    const decision = decide(horror, table, seat, intent, dice);
    if (decision.refusal) throw new Error(`Seed ${seed}: ${decision.refusal.message}`);
    moments.push(decision);
  }
  return moments;
}

/** Whoever has just closed a door blocks it and waits, or no monster would ever have one to force. */
function barricade(table, seat, [last]) {
  if (last.action === "block") return { type: "endTurn", model: last.model };
  return last.action === "close"
    ? horror.legalIntents(table, seat).find(({ action }) => action === "block")
    : undefined;
}
