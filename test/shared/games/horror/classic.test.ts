import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { SeededDice } from "../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { isRecord } from "../../../../shared/util/collections.ts";
import { readText } from "../../../support/platform.ts";

/** Recorded before the game was read from packs. A move is the hash of its events, its seat and its intent. */
const MATCHES = readText(new URL("../../../fixtures/classic-matches.jsonl", import.meta.url))
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const sortKeys = (_, value) => (isRecord(value) ? Object.fromEntries(Object.entries(value).sort()) : value);

/** `objectiveMet` is newer than the recordings. */
function hashOf(events) {
  const text = JSON.stringify(
    events.filter(({ type }) => type !== "objectiveMet"),
    sortKeys,
  );
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

test.each(MATCHES)(
  "$options.scenario on $options.difficulty gives the events that it always has, with seed $seed",
  ({ seed, reseeded, options, lineups, moves, result }) => {
    const dice = new SeededDice(seed, [], 0, reseeded);
    let decision = start(horror, horror.content(options), lineups, dice);
    for (const [index, [hash, seat, intent]] of moves.entries()) {
      if (intent) decision = decide(horror, decision.table, seat, intent, dice);
      expect(decision.refusal ?? hashOf(decision.events), `move ${index}`).toBe(hash);
    }
    expect(horror.result(decision.table)).toEqual(result);
  },
);
