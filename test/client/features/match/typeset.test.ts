import { expect, test } from "vitest";
import { wrap } from "../../../../client/features/match/ending/story/typeset.ts";

const fitsFive = (line) => [...new Intl.Segmenter().segment(line)].length <= 5;

test.each([
  ["one to six", 3, ["one", "to", "six"]],
  ["a b c d", 2, ["a b c", "d"]],
  ["abcdefgh", 2, ["abcde", "fgh"]],
  ["abcdefgh", 1, ["abcd…"]],
  ["👩‍👩‍👧".repeat(6), 1, [`${"👩‍👩‍👧".repeat(4)}…`]],
])("%s in at most %i lines of five letters", (text, most, lines) => {
  expect(wrap(text, most, fitsFive)).toEqual(lines);
});
