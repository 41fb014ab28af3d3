import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashSeed, SeededDice } from "../../../shared/engine/dice.ts";
import { times } from "../../../shared/util/collections.ts";

const bytesOf = (message) => [...createHmac("sha256", "seed").update(message).digest()];
const rolls = (dice, count = 20) => times(count, () => dice.roll());

test("the published hash is the seed's SHA-256", () => {
  expect(hashSeed("seed")).toBe(createHash("sha256").update("seed").digest("hex"));
});

test("anyone can roll the dice again with HMAC-SHA256, skipping the bytes that would bias them", () => {
  const hashes = times(500, (index) => bytesOf(`a,b|roll:${index}|0`));
  expect(hashes.some(([first]) => first >= 252)).toBe(true);
  const faces = hashes.map((bytes) => 1 + (bytes.find((byte) => byte < 252) % 6));
  expect(rolls(new SeededDice("seed", ["a", "b"]), 500)).toEqual(faces);
});

test("there is no modulo bias, even where it would be gross", () => {
  // Without skipping, the lowest third of 192 faces would come up half the time.
  const dice = new SeededDice("seed");
  const low = times(3000, () => dice.roll(192)).filter((face) => face <= 64).length;
  expect(Math.abs(low - 1000)).toBeLessThan(100);
});

test("the seed, each salt and their order all matter", () => {
  const all = [
    ["s", ["a", "b"]],
    ["t", ["a", "b"]],
    ["s", ["a", "c"]],
    ["s", ["b", "a"]],
    ["s", []],
  ];
  const dice = all.map(([seed, salts]) => new SeededDice(seed, salts));
  expect(new Set(dice.map((each) => rolls(each).join())).size).toBe(all.length);
  expect(new Set(dice.map((each) => each.shuffle("pack", times(20, Number)).join())).size).toBe(all.length);
});

test("dice pick up where they left off", () => {
  const dice = new SeededDice("seed");
  rolls(dice, 7);
  expect(rolls(new SeededDice("seed", [], dice.rolls))).toEqual(rolls(dice));
});

test("a shuffle is a permutation, the same all match long, and uses no roll", () => {
  const property = fc.property(
    fc.string(),
    fc.array(fc.nat(), { maxLength: 60, size: "max" }),
    (seed, cards) => {
      const dice = new SeededDice(seed);
      const order = dice.shuffle("pack", Object.freeze(cards));
      expect(order.toSorted()).toEqual(cards.toSorted());
      expect(dice.rolls).toBe(0);
      dice.roll();
      expect(dice.shuffle("pack", cards)).toEqual(order);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("every order of a pack is about as likely", () => {
  const orders = times(1200, (pack) => new SeededDice("seed").shuffle(`${pack}`, [..."abc"]).join(""));
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    expect(Math.abs(orders.filter((each) => each === order).length - 200)).toBeLessThan(50);
  }
});

test.each([0, 257])("a die with %i sides is an error, not a hang", (sides) => {
  expect(() => new SeededDice("seed").roll(sides)).toThrow(RangeError);
});
