import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { SeededDice } from "../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { Party } from "../../../chaos/party.ts";
import { Supervisor } from "../../../chaos/supervisor.ts";
import { seededRandom } from "../../../support/dice.ts";
import { MATCHES } from "../../../support/matches.ts";
import { buildProgram } from "../../../support/process.ts";
import { throughJson } from "../../../support/properties.ts";
import { describeStores, envOf } from "../../../support/stores.ts";

/** The moments at which a match waits for a choice, besides those of seating. */
const PROMPTS = {
  horror: {
    "a turn": ({ turn, drawn }) => turn && !drawn,
    "a drawn tile": ({ drawn }) => drawn,
    "hand-to-hand": ({ turn, models }) => models[turn.model].foes.length > 0,
  },
  hive: {
    deploying: ({ day }) => day === 0,
    "a turn": ({ day, ordered }) => day > 1 && ordered.length === 0,
    "a pending order": ({ ordered }) => ordered.length > 0,
  },
};

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

/** The events of the same intents, played in one go from the seed that the end has shown. */
function playedUnbroken({ game, view, table: { content }, lineups, commands }) {
  const salts = view.seats.map(({ salt }) => salt);
  const dice = new SeededDice(view.seed, salts);
  const outcomes = [start(game, content, lineups, dice)];
  for (const { seat, payload } of commands) {
    outcomes.push(decide(game, outcomes.at(-1).table, seat, payload.intent, dice));
  }
  return outcomes.map(({ events }) => events);
}

describeStores("a server that is killed", (newLocation) => {
  test.each(Object.keys(PROMPTS))("at each prompt of %s carries on, with the same dice", async (game) => {
    const supervisor = new Supervisor(program, envOf(await newLocation()));
    onTestFinished(async () => (await supervisor.server).kill());
    const random = seededRandom(1);
    const left = new Map(Object.entries(PROMPTS[game]));

    async function crash(party) {
      const before = await party.known();
      await supervisor.restart();
      expect(await party.known()).toEqual(before);
    }

    // The server picks its own seed, so now and then a match ends without one of the prompts.
    while (left.size > 0) {
      const party = await Party.open(supervisor, { game, ...MATCHES[game].setUps[1] });
      await party.start(async () => {
        const { seats } = party.view;
        if (supervisor.kills === 0 && seats.length === 2) await crash(party);
      });
      while (!party.isOver) {
        const { table } = party;
        const [prompt] = [...left].find(([, holds]) => holds(table)) ?? [];
        if (left.delete(prompt)) await crash(party);
        const [seat] = party.game.seatsToAct(table);
        const order = left.has("a pending order") && party.game.legalIntents(table, seat).find(isOrder);
        await (order ? party.ask(seat, order) : party.move(random));
      }
      const log = await party.log();
      expect(throughJson(log.map(({ events }) => events))).toEqual(throughJson(playedUnbroken(party)));
    }
  });
});

const isOrder = ({ type }) => type === "order";
