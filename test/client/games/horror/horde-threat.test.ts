import { expect, test } from "vitest";
import { hordeActorOf, hordeOfferAt, hordeOffers } from "../../../../client/games/horror/controls/horde.ts";
import { toolsOf } from "../../../../client/games/horror/controls/horde-threat.ts";
import { hordeActorChoices } from "../../../../client/games/horror/text/choices.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { position } from "../../../support/horror.ts";

const HORDE = 1;
const PRICES = { perDread: 3, reach: 7, placeShape: 4, jamDoor: 2, cutLights: 2 };

function staged(drawing, threat) {
  const content = {
    shapes: { twoZombies: { threat: 3 }, fastZombie: { threat: 3 }, twoHounds: { threat: 6 } },
  };
  return position(drawing, { scenario: "nightfall", rules: { threat: PRICES }, content }).given(
    { type: "hordeSeated", seat: HORDE },
    { type: "dreadChanged", by: threat * PRICES.perDread, cause: "effect" },
  );
}

const plotting = (threat) =>
  staged("M I .o.dz", threat).given(
    { type: "lightsSet", rooms: [0], on: true },
    { type: "phaseEnded", isPlotting: true },
  ).table;
const revealing = (threat) =>
  staged("M . Q\nI . .", threat).given({ type: "shapeExposed", model: "shape-1" }).table;
const hunting = () =>
  staged("M . .\n. . F\nI . .", 0).given(
    { type: "phaseEnded", isPlotting: false },
    { type: "turnStarted", model: "fastZombie-1", budget: 4 },
  ).table;

const spelled = (offers) => [...new Set(offers.map(({ intent }) => JSON.stringify(intent)))].sort();

test.each([
  ["plotting", plotting(4)],
  ["a Shape's card", revealing(3)],
  ["a victim", hunting()],
])("for %s, the buttons, the board and the text offer the same, and all that is legal", (_, table) => {
  const hordeActor = hordeActorOf(table, HORDE);
  const onBoard = toolsOf(table).flatMap(({ label }) =>
    gridOf(table).floor.flatMap(
      (square) => hordeOfferAt(hordeActorOf(table, HORDE, label), { square }) ?? [],
    ),
  );
  const offers = [...hordeOffers(hordeActor), ...onBoard];
  expect(spelled(hordeActorChoices(hordeActor).flatMap((group) => group.offers))).toEqual(spelled(offers));
  expect(offers.filter(({ intent }) => horror.check(table, HORDE, intent))).toEqual([]);
  const legal = horror.legalIntents(table, HORDE).filter(({ type }) => type !== "playRest");
  expect(spelled(offers.filter(({ intent }) => !intent.to))).toEqual(
    spelled(legal.map((intent) => ({ intent }))),
  );
});

test("a plot shows its price, says when it is too dear, and is not bought without its tool", () => {
  const table = plotting(2);
  expect(toolsOf(table).map(({ label, threat, refusal }) => [label, threat, refusal?.message])).toEqual([
    ["Place a Shape", 4, "That costs 4 Threat, and the Horde has 2 (rule 56)."],
    ["Jam a door", 2, undefined],
    ["Cut the lights", 2, undefined],
  ]);
  expect(
    gridOf(table).floor.flatMap((square) => hordeOfferAt(hordeActorOf(table, HORDE), { square }) ?? []),
  ).toEqual([]);
});

test("a Shape's card is drawn for nothing, or chosen from those that can be paid for", () => {
  expect(hordeOffers(hordeActorOf(revealing(3), HORDE)).map(({ label, threat }) => [label, threat])).toEqual([
    ["Draw a card", undefined],
    ["Two Zombies", 3],
    ["A Fast Zombie", 3],
  ]);
});

test("an end square shows the way there, and the odds of the attack from it", () => {
  const [{ label, offers }] = toolsOf(hunting());
  expect(label).toBe("Pick a way to Mara Quill");
  for (const { intent, path, odds } of offers) expect([path.at(-1), odds.length]).toEqual([intent.to, 3]);
});
