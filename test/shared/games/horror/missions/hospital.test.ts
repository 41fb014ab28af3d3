import { expect, test } from "vitest";
import { SeededDice } from "../../../../../shared/engine/dice.ts";
import { decide } from "../../../../../shared/engine/play.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { middleOf, roomsOf, tileOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import { openObjectives } from "../../../../../shared/games/horror/rules/mission/objectives.ts";
import { sleepersOf } from "../../../../../shared/games/horror/rules/world/noise.ts";
import { roomAt } from "../../../../../shared/games/horror/state/layout.ts";
import { isBystander } from "../../../../../shared/games/horror/state/models.ts";
import { newMatch } from "../../../../support/horror.ts";

const NEVER = 1000;
const STILL = { dread: { arrivalEvery: NEVER, eventEvery: NEVER, overrunAt: NEVER } };

/** `faces` are the lots of its set-up. */
const begin = (scenario, faces) => newMatch([["mara", "ines"]], { scenario, faces, rules: STILL });
const cardAt = ({ table }, square) => tileOf(table, roomAt(table, square)).card;
const openIds = ({ table }) => openObjectives(table).map(({ id }) => id);

function putIn(match, model, tile) {
  const to = middleOf(match.table, roomsOf(match.table, tile)[0]);
  return match.given({ type: "stepped", model, to, facing: "N", ap: 0 });
}

/** Everyone is done, and the dice are seeded. */
function passRound(match, seed = "hospital") {
  const dice = new SeededDice(seed);
  for (const model of Object.keys(match.table.phase))
    match.table = decide(horror, match.table, 0, { type: "endTurn", model }, dice).table;
}

test("The Witness: her room is empty, she is alone behind the survivors, and the stalker follows", () => {
  const match = begin("witness", []);
  for (const [card, y] of [
    ["nursesStation", -1],
    ["privateRoom", -2],
  ])
    match.given({ type: "tileLaid", tile: { card, cell: { x: 0, y }, turns: 0 }, doors: [], searches: [] });
  putIn(match, "mara", "privateRoom");
  match.given({ type: "stepped", model: "ines", to: { x: 1, y: -8 }, facing: "N", ap: 0 });
  match.act({ type: "turn", facing: "E" }, [1]);
  expect([cardAt(match, match.model("nora")), isBystander(match.table, "nora")]).toEqual(["casualty", true]);
  expect(match.apOf("nora")).toBe(match.table.content.survivors.nora.bystander.apAlone);
  passRound(match);
  passRound(match);
  expect(match.table.lurkers.map((lurker) => cardAt(match, lurker))).toEqual(["privateRoom"]);
});

test.each([
  [1, "roof"],
  [2, "street"],
])("Cold Chain: the lift is not the end, and a lot of %i sends the box to the %s", (lot, objective) => {
  const match = begin("serum", [3]).given({
    type: "itemPlaced",
    item: "serum-99",
    kind: "serum",
    holder: "mara",
  });
  match.act({ type: "turn", facing: "E" });
  putIn(match, "mara", "liftLobby").act({ type: "turn", facing: "E" }, [lot]);
  expect([match.table.winner, openIds(match)]).toEqual([undefined, [objective, "surgeon"]]);
});

test("The Quiet Ward: the switch sets the bells going, and the wards wake from the back", () => {
  const match = begin("quietWard", [1, 1, 1, 1]);
  const asleep = () => new Set(sleepersOf(match.table).map((sleeper) => cardAt(match, sleeper)));
  putIn(match, "mara", "nursesStation").act({ type: "turn", facing: "E" });
  putIn(match, "ines", "fireStairs");
  expect([asleep().size, openIds(match)]).toEqual([6, ["leave", "gas"]]);
  passRound(match);
  expect(asleep()).toEqual(new Set(["childrensWard", "criticalWard", "recoveryWard", "isolationWard"]));
  passRound(match);
  expect(asleep()).toEqual(new Set(["recoveryWard", "isolationWard"]));
});
