import { deepStrictEqual } from "node:assert";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashSeed, SeededDice } from "../../shared/engine/dice.ts";
import { decide, start } from "../../shared/engine/play.ts";
import { trialOf } from "../../shared/engine/simulation/trial.ts";
import { BOTS } from "../../shared/games/bots.ts";
import { times } from "../../shared/util/collections.ts";
import { asJson } from "./load/plain.ts";

export const CACHE = fileURLToPath(new URL("../../node_modules/.cache/holdout-bench", import.meta.url));
const SEATS = 4;
export const GAME_IDS = BOTS.map(({ game }) => game.id);

export const botsOf = (id) => BOTS.find(({ game }) => game.id === id);

/**
 * One match of four seats, as `{ game, seed, salts, options, lineups, moves, table }`. Each move is
 * `{ seat, intent }`, and `table` is the one that the last leaves. The same arguments give the same match.
 * The game's usual bot plays every seat, unless `player` does, until the end or for `maxMoves` moves.
 */
export function record(
  id,
  number,
  { options: requested = {}, player, maxMoves = Number.POSITIVE_INFINITY } = {},
) {
  const bots = botsOf(id);
  const { game } = bots;
  const spec = { seed: `bench ${number}`, seats: SEATS, options: requested, bots: ["normal"], lineups: [] };
  const { options, seats } = trialOf(bots, spec, number);
  const lineups = seats.map(({ lineup }) => lineup);
  const seed = hashSeed(`${id} ${number}`);
  const salts = times(SEATS, (seat) => hashSeed(`${seed} ${seat}`).slice(0, 32));
  const dice = new SeededDice(seed, salts);

  let { table } = start(game, game.content(options), lineups, dice);
  const moves = [];
  const isOver = () => game.result(table) || moves.length >= maxMoves;
  while (!isOver()) {
    const [seat] = game.seatsToAct(table);
    const input = { table, seat, seed: `${number} ${moves.length}`, people: [] };
    for (const intent of (player ?? bots.byName.normal)(input)) {
      if (isOver()) break;
      const decision = decide(game, table, seat, intent, dice);
      if (decision.refusal) throw new Error(`Recording ${id} ${number}: ${decision.refusal.message}`);
      moves.push({ seat, intent });
      table = decision.table;
    }
  }
  return { game: id, seed, salts, options, lineups, moves, table };
}

/** The table that a recording's first `count` moves leave. */
export function tableAfter({ game: id, seed, salts, options, lineups, moves }, count) {
  const { game } = botsOf(id);
  const dice = new SeededDice(seed, salts);
  let { table } = start(game, game.content(options), lineups, dice);
  for (const { seat, intent } of moves.slice(0, count)) {
    const decision = decide(game, table, seat, intent, dice);
    if (decision.refusal) throw new Error(decision.refusal.message);
    table = decision.table;
  }
  return table;
}

/** Bots take up to a second over a match, so a recording is cached while the rules still replay it to the same table. */
function cachedRecording(id, number) {
  const file = join(CACHE, `${id}-${number}.json`);
  try {
    const recording = JSON.parse(readFileSync(file, "utf8"));
    deepStrictEqual(asJson(tableAfter(recording, recording.moves.length)), recording.table);
    return recording;
  } catch {
    const recording = asJson(record(id, number));
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(file, JSON.stringify(recording));
    return recording;
  }
}

/** Whole matches at the default options, the games in turn. */
export function recordings(count, games = GAME_IDS) {
  return times(count, (index) =>
    cachedRecording(games[index % games.length], Math.floor(index / games.length)),
  );
}
