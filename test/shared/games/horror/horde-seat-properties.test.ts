import { expect, test } from "vitest";
import { decide, start } from "../../../../shared/engine/play.ts";

import { horror } from "../../../../shared/games/horror/game.ts";
import { CLASSIC } from "../../../../shared/games/horror/packs/classic/pack.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { nextIntent } from "../../../support/horror-player.ts";
import { hordeChecker } from "./oracle.ts";

const MATCHES = Number(process.env.MATCHES ?? 12);
const MAX_ROUNDS = 8;

/** Every event of a match. `horde` gives the intents of the Horde's seat, if there is to be one. */
function playMatch(seed, horde) {
  const [dice, random] = [quickDice(seed), seededRandom(seed)];
  const content = horror.content({
    scenario: Object.keys(CLASSIC.missions)[seed % 3],
    difficulty: "hard",
    tiles: 6,
  });
  const opening = start(horror, content, [["mara", "teo"], ["ines"], ...(horde ? [["horde"]] : [])], dice);
  let { table } = opening;
  const all = [...opening.events];
  while (!table.winner && table.round <= MAX_ROUNDS) {
    const [seat] = horror.seatsToAct(table);
    const intent = seat === table.hordeSeat ? horde(table) : nextIntent(table, seat, random);
    const decision = decide(horror, table, seat, intent, dice);
    expect(decision.refusal).toBeUndefined();
    table = decision.table;
    all.push(...decision.events);
  }
  return { content, events: all };
}

test("a Horde seat that always plays the rest gives the automatic Horde's match", () => {
  let asked = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const { events } = playMatch(seed, () => {
      asked++;
      return { type: "playRest" };
    });
    expect(events.filter(({ type }) => type !== "hordeSeated")).toEqual(playMatch(seed).events);
  }
  expect(asked).toBeGreaterThan(MATCHES);
});

test("rules 36 to 39: the Horde's player always has a real choice, and none that the oracle objects to", () => {
  const made = new Set();
  for (let seed = 0; seed < MATCHES; seed++) {
    const random = seededRandom(seed);
    const { content, events } = playMatch(seed, (table) => {
      const choices = horror.legalIntents(table, table.hordeSeat).filter(({ type }) => type !== "playRest");
      expect(choices.length).toBeGreaterThan(1);
      const choice = horror.intent.parse(pick(choices, random));
      made.add(choice.type);
      return choice;
    });
    const verify = hordeChecker();
    events.reduce((table, event) => {
      verify(table, event);
      return horror.apply(table, event);
    }, horror.emptyTable(content));
  }
  expect([...made].sort()).toEqual(["choosePrey", "command", "spawn"]);
});
