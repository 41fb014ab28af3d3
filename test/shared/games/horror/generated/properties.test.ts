import { expect, test } from "vitest";
import { checkDice } from "../../../../../shared/engine/replay/check.ts";
import { writeReplay } from "../../../../../shared/engine/replay/file.ts";
import { readReplay } from "../../../../../shared/engine/replay/read.ts";
import { MATCH_LIMITS } from "../../../../../shared/games/horror/content/limits.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../../shared/games/horror/state/grid.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { vocabularyOf, wordsIn } from "./from-schema.ts";
import { generatedMatch, packOf, VALIDATORS } from "./packs.ts";
import { playMatch, throughSchema } from "./playing.ts";

/** For a longer run: `PACKS=500 FIRST_PACK=1000 npm test -- test/shared/games/horror/generated/properties`. */
const SEEDS = times(Number(process.env.PACKS ?? 12), (index) => Number(process.env.FIRST_PACK ?? 0) + index);
const SAMPLE = times(40, (seed) => seed);

test("the generated packs are valid, and use every word that a pack can", () => {
  const valid = SAMPLE.map(packOf).filter((pack) => faultsIn(pack).length === 0);
  const used = new Set(valid.flatMap(wordsIn));
  const unused = Object.values(VALIDATORS)
    .flatMap(vocabularyOf)
    .filter((word) => !used.has(word));
  expect(valid.length).toBeGreaterThanOrEqual(0.9 * SAMPLE.length);
  expect(unused).toEqual([]);
});

function expectSound(table) {
  const models = Object.values(table.models);
  expect(new Set(models.map(squareKey)).size).toBe(models.length);
  expect(models.filter((model) => !gridOf(table).isFloor(model))).toEqual([]);
  const aps = [table.turn ?? [], Object.values(table.phase)].flat().map(({ ap }) => ap);
  expect(aps.filter((ap) => ap < 0 || ap > MATCH_LIMITS.ap)).toEqual([]);
}

test.for(SEEDS)("pack %i plays to an end, by bots and by chance", (seed, { skip }) => {
  skip(faultsIn(packOf(seed)).length > 0, "It is not valid");
  for (const [index, whim] of [0, 0.3, 1].entries()) {
    const { content, lineups } = generatedMatch(seed, { hordeSeat: (seed + index) % 2 === 1 });
    const { moments, replay } = playMatch(content, lineups, { seed, whim, actions: 100 });
    for (const { events, table } of moments) {
      expectSound(table);
      const lines = events.flatMap((event) => horror.describe(event, table)?.text ?? []);
      expect([...lines, ...horror.alerts(events, table).map(({ text }) => text)].join()).not.toMatch(
        /undefined|NaN/,
      );
      expect(horror.clips(events, table).flatMap((clip) => clip.events).length).toBe(events.length);
    }
    expect(horror.result(moments.at(-1).table)).toBeDefined();

    const { received, sent } = throughSchema(moments.map(({ table }) => table));
    expect(received).toEqual(sent);
    const opened = readReplay(new TextEncoder().encode(writeReplay(replay)), [horror]);
    expect(checkDice(horror, opened.replay)).toMatchObject({ kind: "fair" });
  }
});
