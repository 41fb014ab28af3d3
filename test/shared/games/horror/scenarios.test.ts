import { expect, test } from "vitest";
import { decide, start } from "../../../../shared/engine/play.ts";
import { STANDARD_LENGTH } from "../../../../shared/games/horror/content/content.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { CLASSIC } from "../../../../shared/games/horror/packs/classic/pack.ts";
import { routeFrom } from "../../../../shared/games/horror/rules/board/routes.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { modelAt } from "../../../../shared/games/horror/state/models.ts";
import { ForcedDice, quickDice } from "../../../support/dice.ts";
import { newMatch, ofType, position } from "../../../support/horror.ts";

test("options that were stored with a length alone give Escape, at normal difficulty", () => {
  expect(horror.content({ tiles: 6 })).toEqual(
    horror.content({ scenario: "escape", difficulty: "normal", tiles: 6, hordeSeat: false }),
  );
});

test.each(["easy", "normal", "hard"])(
  "rule 42: on %s, those who wait in the Front Hall die",
  (difficulty) => {
    const dice = quickDice(1);
    let { table } = start(horror, horror.content({ difficulty }), [["mara", "ines", "teo"]], dice);
    while (!table.winner && table.round < 100)
      ({ table } = decide(horror, table, 0, horror.timeout(table), dice));
    expect(table.winner).toBe("horde");
  },
);

test("rule 44: the station is laid out whole, and every door and square of it leads somewhere", () => {
  const { table } = newMatch(undefined, { scenario: "holdOut" });
  const goal = { targets: [table.models.mara] };
  expect(table.tiles).toEqual(CLASSIC.missions.holdOut.map.layout);
  expect(Object.keys(table.doors)).toHaveLength(11);
  expect(gridOf(table).floor.filter((at) => !modelAt(table, at) && !routeFrom(table, at, goal))).toEqual([]);
});

test("rule 44: the laid-out tiles pass the audit, and another in their place does not", () => {
  const content = horror.content({ scenario: "holdOut" });
  const [first, second] = start(horror, content, [["mara", "ines"]], new ForcedDice()).events;
  const table = horror.apply(horror.emptyTable(content), first);
  expect(horror.audit(table, second, new ForcedDice())).toBeUndefined();
  expect(horror.audit(table, first, new ForcedDice())).toMatch("the tile");
});

test("rule 43: in a match of half the length, reinforcements come in half the rounds", () => {
  const stagesOf = (tiles) =>
    horror.content({ tiles }).rules.reinforcements.map(({ fromRound }) => fromRound);
  expect([stagesOf(12), stagesOf(6)]).toEqual([
    [3, 8, 24],
    [2, 5, 13],
  ]);
});

test("rule 44: each step of length is a round of the night", () => {
  const dawnOf = (tiles) => horror.content({ scenario: "holdOut", tiles }).mission.objectives[0].rounds;
  expect([6, STANDARD_LENGTH, 18].map(dawnOf)).toEqual([12, 18, 24]);
});

const night = {
  scenario: "holdOut",
  mission: { objectives: [{ ...CLASSIC.missions.holdOut.objectives[0], rounds: 2 }] },
  rules: { reinforcements: [] },
};

test("rule 44: one survivor alive after the Horde's last turn wins for everyone", () => {
  const match = position("M I T", { ...night, seats: { ines: 1, teo: 2 } });
  match.given(...["ines", "teo"].map((model) => ({ type: "died", model, killer: "zombie-1" })));
  match.endRound();
  expect(horror.result(match.table)).toBeUndefined();
  match.endRound();
  expect(horror.result(match.table)).toEqual({
    winners: [0, 1, 2],
    summary: "The survivors win. 1 of 3 saw the dawn.",
  });
});

test("rule 44: the Horde has its turn before dawn", () => {
  const match = position("M Z", { ...night, round: 2, wounds: { mara: 3 } });
  match.endRound([6, 1, 1]);
  expect(horror.result(match.table)).toEqual({
    winners: [],
    summary: "The Horde wins. Nobody sees the dawn.",
  });
});

const rivals = (lineups = [["mara"], ["ines"], ["teo"]], options = {}) =>
  newMatch(lineups, { scenario: "lastSeats", ...options });

/** Plays on from these fates. */
function after(match, fates) {
  match.given(...Object.entries(fates).map(([model, type]) => ({ type, model, killer: "zombie-1" })));
  match.act({ type: "endTurn" });
  return horror.result(match.table);
}

test("rule 45: the van leaves when it is full, and only those in it win", () => {
  expect(after(rivals(), { teo: "escaped" })).toBeUndefined();
  expect(after(rivals(), { ines: "escaped", teo: "escaped" })).toEqual({
    winners: [1, 2],
    summary: "The van leaves with Ines Okafor and Teo Brandt.",
  });
});

test("rule 45: the last one alive plays on, and a player wins with any of its survivors", () => {
  expect(after(rivals(), { ines: "died", teo: "died" })).toBeUndefined();
  const match = rivals([["mara", "ines"], ["teo"]]);
  expect(after(match, { ines: "escaped", teo: "escaped" }).winners).toEqual([0, 1]);
});

test("rule 45: rivals have no teammates, spares or heirs", () => {
  const match = rivals([["mara", "ines", "juno"], ["teo"]]);
  expect([horror.teammates(match.table, 0), horror.spares(match.table, 0)]).toEqual([[], []]);
  match.refuses(horror.resignation(1), 1, "against-rules", 0);
  match.given({ type: "died", model: "teo", killer: "zombie-1" });
  match.refuses({ type: "takeOver", model: "ines" }, 45, "against-rules", 1);
});

test("rule 45: a player who leaves loses its survivor, whose things stay and whose tile is laid", () => {
  const match = rivals();
  match.act({ type: "step", way: "N" });
  match.act({ type: "door", side: "N", action: "open" });
  const events = match.act(horror.resignation(), [1], 0);
  expect(ofType(events, "dropped")).toMatchObject([{ at: { x: 2, y: 0 } }]);
  expect(match.table).toMatchObject({ tiles: [{}, {}], turn: { model: "ines" } });
  match.act(horror.resignation(), [], 2);
  match.act(horror.resignation(), [], 1);
  expect(horror.result(match.table).winners).toEqual([]);
});
