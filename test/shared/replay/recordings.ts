import { readFileSync } from "node:fs";
import { hashSeed, SeededDice } from "../../../shared/dice.ts";
import { decide, start } from "../../../shared/play.ts";
import { seededRandom } from "../../support/dice.ts";
import { MATCHES, nextMove } from "../../support/matches.ts";

export const FIXTURES = new URL("../../fixtures/replays/", import.meta.url);

export function fixture(name) {
  return readFileSync(new URL(`${name}.json`, FIXTURES));
}

/** A whole random match as a replay, played with no server. */
export function recordMatch(game, number) {
  const { setUps } = MATCHES[game.id];
  const { lineups, options } = setUps[number % setUps.length];
  const seed = hashSeed(`seed ${number}`);
  const seats = lineups.map((_, seat) => ({ name: `Player ${seat}`, salt: `5a17000${seat}` }));
  const dice = new SeededDice(
    seed,
    seats.map(({ salt }) => salt),
  );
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
    rolls: dice.rolls,
    content,
    actions,
  };
}
