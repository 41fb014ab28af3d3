import { deepStrictEqual, ok } from "node:assert";
import { Decoder, Encoder } from "@colyseus/schema";
import { mirror } from "../../../../../server/rooms/mirror.ts";
import { hashSeed, SeededDice } from "../../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../../shared/engine/play.ts";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";

import { pick, seededRandom } from "../../../../support/dice.ts";
import { anyIntent, throughJson } from "../../../../support/properties.ts";

/** What a seat sends next: its bot's plan as a room sends it, or with the chance `whim` anything legal. */
function planOf(table, seat, whim, random) {
  if (random() < whim) return [anyIntent(horror, table, seat, random)];
  const people = random() < 0.2 ? [Number(seat === 0)] : [];
  return horrorBots.condense(horrorBots.byName.normal({ table, seat, seed: "bot", people }));
}

/**
 * Plays for so many `actions`, then has so many `timeouts`, and then resigns, unless the match ends first.
 * Throws if a seat has nothing to do, or is refused. Its `moments` are the `events` and `table` of each action.
 */
export function playMatch(content, lineups, { seed: number, whim, actions, timeouts = 30 }) {
  const [seed, random] = [hashSeed(`match ${number}`), seededRandom(number)];
  const dice = new SeededDice(seed);
  const moments = [start(horror, content, lineups, dice)];
  const now = () => moments.at(-1).table;

  while (!now().winner && moments.length < actions + timeouts) {
    const seat = pick(horror.seatsToAct(now()), random);
    ok(seat !== undefined, "The match waits for nobody");
    const timeout = horror.timeout(now(), seat);
    deepStrictEqual(horror.check(now(), seat, timeout), undefined);
    for (const intent of moments.length < actions ? planOf(now(), seat, whim, random) : [timeout]) {
      if (now().winner) break;
      const decision = decide(horror, now(), seat, horror.intent.parse(intent), dice);
      ok(!decision.refusal, `${JSON.stringify(intent)} was refused: ${decision.refusal?.message}`);
      moments.push({ seat, intent, ...decision });
    }
  }
  if (!now().winner) resignAll(moments, dice);

  const replay = {
    code: "BCDFGHJK",
    game: horror.id,
    seats: lineups.map((_, seat) => ({ name: `Player ${seat}`, salt: "" })),
    seedHash: hashSeed(seed),
    seed,
    reseeds: [],
    rolls: dice.rolls,
    content,
    actions: moments.map(({ seat, events }, index) => ({ version: index + 1, seat, events })),
  };
  return { moments, replay };
}

/** As a room does for seats that have used up their actions. */
function resignAll(moments, dice) {
  for (let { table } = moments.at(-1); !table.winner; { table } = moments.at(-1)) {
    const [seat] = horror.seatsToAct(table);
    moments.push({ seat, ...decide(horror, table, seat, horror.resignation(), dice) });
  }
}

/** Sends each table in turn as a patch of the Schema, and gives what a client then has beside what it should. */
export function throughSchema(tables) {
  const [state, copy] = [new horror.TableSchema(), new horror.TableSchema()];
  const [encoder, decoder] = [new Encoder(state), new Decoder(copy)];
  tables.forEach((table, index) => {
    mirror(state, table, tables[index - 1]);
    decoder.decode(encoder.encode());
    encoder.discardChanges();
  });
  const { content: _, ...sent } = tables.at(-1);
  return { received: throughJson(copy.toJSON()), sent: throughJson(sent) };
}
