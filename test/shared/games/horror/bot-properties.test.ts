import { expect, test } from "vitest";
import { decide } from "../../../../shared/engine/play.ts";
import { runTrial } from "../../../../shared/engine/simulation/run.ts";
import { trialOf } from "../../../../shared/engine/simulation/trial.ts";
import { horrorBots } from "../../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { BOT_ORDERS } from "../../../../shared/games/horror/orders.ts";
import { MISSIONS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { throughJson } from "../../../support/properties.ts";
import { unrulyMatch } from "./nightfall/unruly-match.ts";
import { randomMatch } from "./random-match.ts";

const BOTS = Object.keys(horrorBots.byName);

test.each(Object.keys(MISSIONS))("each bot plays %s to its end, and is never refused", (scenario) => {
  BOTS.forEach((bot, index) => {
    const options = { scenario, tiles: 6, hordeSeat: index === 1 };
    const brief = {
      game: "horror",
      seed: bot,
      seats: 2 + (index % 3) + Number(options.hordeSeat),
      options,
      bots: [bot],
      lineups: [],
    };
    expect(runTrial(horrorBots, trialOf(horrorBots, brief, 0))).toMatchObject({ finished: true, refused: 0 });
  });
});

test.each([
  ...[1, 2, 3, 4].map((seed) => ["Classic", seed, () => randomMatch(seed)]),
  ...[1, 2].map((seed) => ["Nightfall", seed, () => unrulyMatch(seed).moments]),
])(
  "it can take over anywhere in %s match %i, and the same input gives the same plan",
  (_, seed, momentsOf) => {
    const random = seededRandom(seed);
    const tables = momentsOf().flatMap(({ table }) => (table.winner || random() < 0.6 ? [] : [table]));
    expect(tables.length).toBeGreaterThan(10);
    for (const table of tables) {
      const seat = pick(horror.seatsToAct(table), random);
      const ping = random() < 0.5 ? { x: 30 * random() - 12, y: 30 * random() - 12 } : undefined;
      const order = BOT_ORDERS[Math.floor(6 * random())];
      const input = {
        table,
        seat,
        seed: "test",
        people: random() < 0.5 ? [seat === 0 ? 1 : 0] : [],
        ping,
        order,
      };
      const plan = horrorBots.byName.normal(input);
      expect(plan).not.toEqual([]);
      // A copy misses the caches, which are keyed by identity.
      expect(horrorBots.byName.normal(throughJson(input))).toEqual(plan);
      plan.reduce((before, intent) => {
        const decision = decide(horror, before, seat, intent, quickDice(seed));
        expect(decision.refusal).toBeUndefined();
        return decision.table;
      }, table);
    }
  },
);
