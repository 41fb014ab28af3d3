import { expect, test } from "vitest";
import { horror } from "../../../../shared/games/horror/game.ts";
import { newMatch } from "../../../support/horror.ts";

const TEAM = [["mara"], ["ines", "teo"], ["juno"]];
const out = (...models) => models.map((model) => ({ type: "escaped", model }));

test("rule 1: a player who has resigned takes over nobody, inherits nobody and is nobody's teammate", () => {
  const match = newMatch(TEAM);
  match.act(horror.resignation(1), [], 0);
  for (const model of ["mara", "ines", "teo"])
    match.refuses({ type: "takeOver", model }, 1, "against-rules", 0);
  match.refuses(horror.resignation(0), 1, "against-rules", 2);
  expect(horror.legalIntents(match.table, 0)).toEqual([]);
  expect([0, 1, 2].map((seat) => horror.teammates(match.table, seat))).toEqual([[], [2], [1]]);
  expect([0, 1, 2].map((seat) => horror.hasResigned(match.table, seat))).toEqual([true, false, false]);
});

test("rule 1: a player whose survivor died has not resigned, and shares the win", () => {
  const match = newMatch(TEAM).given({ type: "died", model: "juno", killer: "mara" });
  expect(horror.hasResigned(match.table, 2)).toBe(false);
  expect(horror.result(match.given({ type: "matchEnded", winner: "survivors" }).table).winners).toContain(2);
});

test.each([
  ["alone, too early", [["mara", "ines"]], {}, [], false],
  ["alone, with half out", [["mara", "ines"]], {}, out("ines"), true],
  ["in a team, too early", TEAM, {}, out("ines"), false],
  ["in a team, with half out", TEAM, {}, out("ines", "teo"), true],
  ["in Hold Out", TEAM, { scenario: "holdOut" }, [], false],
  ["in Last Seats, with no seat", TEAM, { scenario: "lastSeats" }, out("ines"), false],
  ["in Last Seats, with a seat", [["mara", "ines"], ["teo"]], { scenario: "lastSeats" }, out("ines"), true],
])("a resignation %s has the result that its warning gave", (_, lineups, options, events, wins) => {
  const match = newMatch(lineups, options).given(...events);
  expect(horror.describeResignation(match.table, 0)).toContain(wins ? "you still win" : "You lose");
  match.act(horror.resignation(), [], 0);
  if (!match.table.winner) match.given({ type: "matchEnded", winner: "survivors" });
  expect(horror.result(match.table).winners.includes(0)).toBe(wins);
});

test("rule 39: the result does not say that the Horde's player won after resigning", () => {
  const match = newMatch([["mara", "ines"], ["horde"]], { hordeSeat: true });
  match.act(horror.resignation(), [], 1);
  match.act(horror.resignation(), [], 0);
  expect(horror.result(match.table)).toEqual({
    winners: [],
    summary: "The Horde wins without its player, who resigned. The survivors give up.",
  });
});
