import fc from "fast-check";
import { expect, test } from "vitest";
import { nameError, normalizeText } from "../../../shared/protocol/players.ts";

test.each([
  ["  Ada \t\n Lovelace ", "Ada Lovelace"],
  ["A\u0000d\u202ea\u200b", "Ada"],
  ["a \u200b b", "a b"],
  ["Zoe\u0308", "Zo\u00eb"],
  ["\ud800Ada", "Ada"],
])("%j is kept as %j", (typed, kept) => {
  expect(normalizeText(typed)).toBe(kept);
});

test.each(["李雷", "محمد", "O'Brien", "👩\u200d🚒", "😀".repeat(24)])("%s is a name as it stands", (name) => {
  expect([normalizeText(name), nameError(name)]).toEqual([name, undefined]);
});

test.each(["", "   ", "\u200d", "\u3164", "\u2800", "\u0301"])(
  "%j shows nothing, so it is no name",
  (typed) => {
    expect(nameError(normalizeText(typed))).toMatch(/visible/);
  },
);

test("a name has at most 24 characters", () => {
  expect(nameError("a".repeat(25))).toMatch(/at most 24/);
});

test("tidying twice changes nothing more", () => {
  const unit = fc.constantFrom(..."ae \n\u00a0\u0301\u200b\u202e\ufeff\u0000\u2000😀");
  fc.assert(
    fc.property(fc.string({ unit }), (typed) => normalizeText(normalizeText(typed)) === normalizeText(typed)),
    { seed: 1, numRuns: 500 },
  );
});
