import { expect } from "vitest";
import { SeededDice } from "../../shared/engine/dice.ts";
import { decide } from "../../shared/engine/play.ts";
import { horrorBots } from "../../shared/games/horror/bot/bots.ts";
import { horror } from "../../shared/games/horror/game.ts";

export function planOf({ table }, { bot = "normal", ...input } = {}) {
  const [seat] = horror.seatsToAct(table);
  return horrorBots.byName[bot]({ table, seat, seed: "test", people: [], ...input });
}

/** Plays the bot's turn up to its end, or to its first roll. Gives what it did besides walking. */
export function turnOf(scene, input = {}) {
  const actions = [];
  for (const { actor } = scene; scene.actor === actor && !scene.table.winner; ) {
    for (const intent of planOf(scene, input)) {
      if (intent.type === "endTurn") return actions;
      const dice = new SeededDice("test");
      const decision = decide(horror, scene.table, horror.seatsToAct(scene.table)[0], intent, dice);
      expect(decision.refusal).toBeUndefined();
      scene.table = decision.table;
      const words = [intent.action ?? intent.type, intent.item?.split("-")[0], intent.target];
      if (!["step", "turn"].includes(intent.type)) actions.push(words.filter(Boolean).join(" "));
      if (dice.rolls > 0) return actions;
    }
  }
  return actions;
}
