import { readFileSync } from "node:fs";
import { hashSeed, SeededDice } from "../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { seededRandom } from "../../../support/dice.ts";
import { MATCHES, nextMove } from "../../../support/matches.ts";

export const FIXTURES = new URL("../../../fixtures/replays/", import.meta.url);

export function fixture(name) {
  return readFileSync(new URL(`${name}.json`, FIXTURES));
}

/** A whole random match as a replay, played with no server. It takes a new seed before each action for which `isRestored(version)`. */
export function recordMatch(game, number, isRestored = () => false) {
  const { setUps } = MATCHES[game.id];
  const { lineups, options } = setUps[number % setUps.length];
  const seed = hashSeed(`seed ${number}`);
  const seats = lineups.map((_, seat) => ({ name: `Player ${seat}`, salt: `5a17000${seat}` }));
  const salts = seats.map(({ salt }) => salt);
  const reseeds = [];
  let dice = new SeededDice(seed, salts);
  const random = seededRandom(number);
  const content = game.content(game.options.parse(options));

  let { table, events } = start(
    game,
    content,
    lineups.map((lineup) => game.lineup.parse(lineup)),
    dice,
  );
  const actions = [{ version: 1, events }];
  while (!game.result(table)) {
    const from = actions.length + 1;
    if (isRestored(from)) {
      const next = hashSeed(`${seed} ${from}`);
      reseeds.push({ from, seedHash: hashSeed(next), seed: next });
      dice = new SeededDice(next, salts, dice.rolls, true);
    }
    const { seat, intent } = nextMove(game, table, random);
    ({ table, events } = decide(game, table, seat, intent, dice));
    actions.push({ version: actions.length + 1, seat, events });
  }
  return {
    code: "BCDFGHJK",
    game: game.id,
    seats,
    seedHash: hashSeed(seed),
    seed,
    reseeds,
    rolls: dice.rolls,
    content,
    actions,
  };
}
