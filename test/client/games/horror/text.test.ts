import { expect, test } from "vitest";
import { bearingOf, describeSquare, placeOf } from "../../../../client/games/horror/controls/labels.ts";
import { actorOf } from "../../../../client/games/horror/controls/offer.ts";
import { survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { neighbour, sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import { changesOf, openingTable } from "./matches.ts";

test("the text board has a button for all that the rules allow, and promises nothing that they do not", () => {
  const met = new Set();
  const isRare = ({ events }) => events.some(({ type }) => type === "searched" || type === "pickedUp");
  const sample = [...changesOf(2)].filter((change, index) => index % 3 === 0 || isRare(change));
  for (const { before: table } of sample) {
    const [seat] = horror.seatsToAct(table);
    const actor = actorOf(table, seat);
    const offers = survivorChoices(actor)
      .flatMap((group) => group.offers)
      .filter(({ refusal }) => !refusal);
    for (const { intent } of offers) expect(horror.check(table, seat, intent)).toBeUndefined();

    // End turn is the dock's. A step may be offered as a walk that turns first.
    for (const intent of horror.legalIntents(table, seat).filter(({ type }) => type !== "endTurn")) {
      met.add(intent.type);
      if (intent.type === "step") {
        const to = neighbour(actor.model, intent.way);
        expect(offers.some(({ path }) => path && sameSquare(path.at(-1), to))).toBe(true);
      } else expect(offers.map((offer) => offer.intent)).toContainEqual(intent);
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(["step", "turn", "door", "layTile", "shoot", "attack", "pickUp", "pass", "drop"]),
  );
});

test("a square is named by its room, its column and its row", () => {
  const table = openingTable();
  expect(placeOf(table, { x: 0, y: 4 })).toBe("Front Hall A5");
  expect(bearingOf({ x: 2, y: 2 }, { x: 3, y: 0 })).toBe("2 north, 1 east");
  expect(describeSquare(table, { x: 2, y: 0 })).toBe("Front Hall C1, north door (closed, unexplored)");
  expect(describeSquare(table, { x: 2, y: -1 })).toBe("Outside");
});
