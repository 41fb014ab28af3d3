import { describe, expect, test } from "vitest";
import { hashSeed, SeededDice } from "../../../../shared/engine/dice.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { toFile, writeReplay } from "../../../../shared/engine/replay/file.ts";
import { firstReplaced, withObserved } from "../../../../shared/engine/replay/observed.ts";
import { readReplay } from "../../../../shared/engine/replay/read.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { drawnFrom, isUsedUp, itemDeck, topCard } from "../../../../shared/games/horror/state/decks.ts";
import { tilesLeft } from "../../../../shared/games/horror/state/tile-pack.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { times } from "../../../../shared/util/collections.ts";
import { seededRandom } from "../../../support/dice.ts";
import { recordMatch } from "./recordings.ts";

const failure = (words) => ({ kind: "failed", message: expect.stringContaining(words) });

/** Dice for each draw of a run, which change their seed before about one draw in three. */
function restoredDice(run) {
  const random = seededRandom(run);
  let dice = new SeededDice(`first ${run}`);
  return () => {
    if (random() < 0.3) dice = new SeededDice(`later ${random()}`, [], 0, true);
    return dice;
  };
}

describe("across changes of seed", () => {
  test("the item deck gives every card exactly once", () => {
    const content = horror.content(horror.options.parse({}));
    const deck = itemDeck(horror.emptyTable(content));
    for (let run = 0; run < 100; run++) {
      const dice = restoredDice(run);
      let table = horror.emptyTable(content);
      while (!isUsedUp(table, deck)) {
        const kind = topCard(table, deck, dice());
        table = horror.apply(table, { type: "searched", item: `${kind}0`, kind, at: { x: 0, y: 0 } });
      }
      expect(drawnFrom(table, deck.name).toSorted()).toEqual(deck.cards.toSorted());
    }
  });

  test("each item card that is left is as likely as any other", () => {
    const deck = { name: "items", cards: ["knife", "knife", "shotgun"] };
    const table = { draws: [{ deck: "items", card: "knife" }] };
    const drawn = times(1000, (run) => topCard(table, deck, new SeededDice(`${run}`, [], 0, true)));
    expect(drawn.filter((kind) => kind === "knife").length / drawn.length).toBeCloseTo(0.5, 1);
  });

  test.each([6, 7, 12, 16])("a pack of %i tiles keeps its size, and its landmarks their thirds", (tiles) => {
    const content = horror.content(horror.options.parse({ tiles }));
    const third = Math.floor(tiles / 3);
    for (let run = 0; run < 100; run++) {
      const dice = restoredDice(run);
      let table = { ...horror.emptyTable(content), tiles: [{ card: "frontHall" }] };
      while (table.packLeft > 0) {
        const { pack, spares } = tilesLeft(table, dice());
        expect(pack).toHaveLength(table.packLeft);
        const everyCard = [...table.tiles.map(({ card }) => card), ...pack, ...spares];
        expect(everyCard.toSorted()).toEqual(Object.keys(content.tiles).toSorted());
        table = { ...table, tiles: [...table.tiles, { card: pack[0] }], packLeft: table.packLeft - 1 };
      }
      const drawn = table.tiles.slice(1).map(({ card }) => card);
      expect(drawn.slice(third, -third)).toContain("crimeLab");
      expect(drawn.slice(-third)).toContain("exit");
    }
  });

  test("when tiles are passed over, the pack still holds the landmarks that are not laid", () => {
    const content = horror.content(horror.options.parse({ tiles: 12 }));
    for (let run = 0; run < 100; run++) {
      const [dice, random] = [restoredDice(run), seededRandom(run + 1000)];
      let table = horror.emptyTable(content);
      while (table.packLeft > 0) {
        const { pack, spares } = tilesLeft(table, dice());
        expect(pack).toHaveLength(table.packLeft);
        const card = [...pack, ...spares][Math.floor(random() * (pack.length + 1))];
        const packLeft = table.packLeft - Number(pack.includes(card));
        table = { ...table, tiles: [...table.tiles, { card }], packLeft };
      }
      const laid = table.tiles.map(({ card }) => card).filter((card) => card !== "crossing");
      expect(laid).toEqual(expect.arrayContaining(["crimeLab", "exit"]));
      expect(new Set(laid).size).toBe(laid.length);
    }
  });

  test.each(GAMES)("whole matches of $title pass the check, as files", (game) => {
    for (let number = 0; number < 6; number++) {
      const text = writeReplay(recordMatch(game, number, (version) => version % 7 === 2));
      expect(checkDice(game, readReplay(Buffer.from(text), GAMES).replay).kind).toBe("fair");
    }
  });
});

test("a match with one seed has an empty list of later seeds", () => {
  expect(toFile(recordMatch(horror, 0))).toMatchObject({ version: 5, reseeds: [] });
});

describe("a replay with two seeds", () => {
  const replay = recordMatch(horror, 0, (version) => version === 10);
  const [second] = replay.reseeds;
  const other = { from: 10, seed: "other", seedHash: hashSeed("other") };

  test.each([
    ["the first seed changed", { seed: "other" }, "does not match the hash published at the start"],
    ["the first seed missing", { seed: undefined }, "from action 1 is missing"],
    ["the second seed changed", { reseeds: [{ ...second, seed: "other" }] }, "action 10 does not match"],
    ["the second seed missing", { reseeds: [{ ...second, seed: undefined }] }, "from action 10 is missing"],
    ["the second seed and its hash changed", { reseeds: [other] }, "the seed gives"],
    ["the second seed left out", { reseeds: [] }, "the seed gives"],
    ["the second seed put off", { reseeds: [{ ...second, from: replay.actions.length }] }, "the seed gives"],
    ["seeds out of order", { reseeds: [second, { ...other, from: 5 }] }, "out of order"],
    ["a seed after the end", { reseeds: [second, { ...other, from: 9999 }] }, "no such action"],
  ])("fails with %s", (_, change, words) => {
    expect(checkDice(horror, { ...replay, ...change })).toEqual(failure(words));
  });

  test("passes with a seed that was replaced before any action", () => {
    expect(checkDice(horror, { ...replay, reseeds: [other, second] }).kind).toBe("fair");
  });

  test("is held to the hashes that the page saw", () => {
    const { seedHash, seats, content } = replay;
    const verdict = (reseeds) =>
      checkDice(horror, withObserved(replay, { seedHash, reseeds, seats, content, actions: [] }));
    expect(verdict([{ from: 10, seedHash: second.seedHash }]).kind).toBe("fair");
    expect(verdict([{ from: 10, seedHash: other.seedHash }])).toEqual(failure("does not match"));
    expect(verdict([])).toEqual(failure("the seed gives"));
  });
});

test.each([
  ["nothing, when play went on", [30, "a"], [40, "a"], undefined],
  ["what followed the backup", [30, "a"], [10, "a", ["b", 11]], 11],
  ["the same, though play has passed it again", [30, "a"], [40, "a", ["b", 11]], 11],
  ["what followed an earlier restore", [30, "a", ["b", 11]], [20, "a", ["c", 21]], 11],
  ["only what followed the second of two", [30, "a", ["b", 11]], [20, "a", ["b", 11], ["c", 21]], 21],
  ["everything, when the table had not started", [30, "a"], [40, "z"], 1],
  ["what is missing, when the seed was kept", [30, "a"], [10, "a"], 11],
])("a restore replaces %s", (_, before, now, first) => {
  const sighting = ([version, seedHash, ...later]) => ({
    version,
    seedHash,
    reseeds: later.map(([seedHash, from]) => ({ from, seedHash })),
  });
  expect(firstReplaced(sighting(before), sighting(now))).toBe(first);
});
