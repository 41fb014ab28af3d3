import { expect, test } from "vitest";
import { awardsOf } from "../../../client/board/story/awards.ts";

/** Each letter of `points` is a point for the candidate of that name. */
const contest = (title, points, least = 1) => ({
  title,
  icon: "",
  points: [...points],
  least,
  deed: (score) => `Scored ${score}`,
});
const given = (...contests) =>
  awardsOf(contests).map(({ title, winners, deed }) => `${title}: ${winners}. ${deed}`);

test("an award goes to the highest score, and two may share it", () => {
  expect(given(contest("Sole", "abb"), contest("Shared", "ccdde"))).toEqual([
    "Sole: b. Scored 2",
    "Shared: c,d. Scored 2 each",
  ]);
});

test("nobody earns one with too low a score, or in a tie of three", () => {
  expect(given(contest("Empty", ""), contest("Low", "aab", 3), contest("Crowded", "abc"))).toEqual([]);
});

test("there are two at most, and the second is for someone else", () => {
  const contests = [
    contest("First", "a"),
    contest("Again", "aa"),
    contest("Second", "b"),
    contest("Third", "c"),
  ];
  expect(given(...contests)).toEqual(["First: a. Scored 1", "Second: b. Scored 1"]);
});
