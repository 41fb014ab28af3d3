import { expect, test } from "vitest";
import { bearingOf, describeSquare, placeOf } from "../../../../client/games/horror/controls/labels.ts";
import { actorsOf } from "../../../../client/games/horror/controls/offer.ts";
import { survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import {
  dreadFacts,
  monsterFacts,
  roomFacts,
  survivorFacts,
} from "../../../../client/games/horror/text/facts.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { neighbour, sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import { position } from "../../../support/horror.ts";
import { changesOf, openingTable } from "./matches.ts";

const withoutPreview = ({ preview: _, ...intent }) => intent;

/** Checks the text board's buttons against the rules, and gives the types of intent that were met. */
function compareWithRules(tables) {
  const met = new Set();
  for (const actor of tables.flatMap((table) => actorsOf(table, horror.seatsToAct(table)[0]))) {
    const { table, seat, model } = actor;
    const offers = survivorChoices(actor)
      .flatMap((group) => group.offers)
      .filter(({ refusal }) => !refusal);
    for (const { intent } of offers) expect(horror.check(table, seat, intent)).toBeUndefined();

    // End turn is the dock's. A step may be offered as a walk that turns first.
    const legal = horror
      .legalIntents(table, seat)
      .filter((each) => each.model === model.id && each.type !== "endTurn");
    for (const intent of legal) {
      met.add(intent.type);
      if (intent.type === "step" || intent.type === "swap") {
        const to = neighbour(model, intent.way);
        expect(offers.some(({ path }) => path?.at(-1) && sameSquare(path.at(-1), to))).toBe(true);
      } else expect(offers.map((offer) => withoutPreview(offer.intent))).toContainEqual(intent);
    }
  }
  return [...met];
}

test("the text board has a button for all that the rules allow, and promises nothing that they do not", () => {
  const isRare = ({ events }) => events.some(({ type }) => type === "searched" || type === "pickedUp");
  const sample = [...changesOf(2)].filter((change, index) => index % 3 === 0 || isRare(change));
  expect(compareWithRules(sample.map(({ before }) => before))).toEqual(
    expect.arrayContaining(["step", "turn", "door", "layTile", "shoot", "attack", "pickUp", "pass", "drop"]),
  );
});

function night() {
  const scene = position(
    `
    S M . . Z
    . I . . .
    - - d - -
    . Q . . .`,
    {
      scenario: "nightfall",
      items: { mara: ["ammunition"] },
      wounds: { ines: 4 },
      ap: 5,
      rules: { down: { lasts: 2 }, dread: { perRound: 1, arrivalEvery: 7, eventEvery: 15, overrunAt: 40 } },
      mission: { triggers: [] },
      content: { items: { handgun: { gun: { shots: 6 } } }, tiles: { position: { text: "Mind the step." } } },
    },
  );
  return scene.given(
    { type: "itemPlaced", item: "handgun-9", kind: "handgun", holder: "mara", spent: 2 },
    { type: "wentDown", model: "ines" },
    { type: "sitePlaced", kind: "alarm", at: { x: 1, y: 0 } },
    { type: "marked", at: { x: 4, y: 2 } },
    { type: "stalkerHeard", lurker: { kind: "bioWeapon", x: 3, y: 2, round: 2, hasFallen: false } },
  );
}

test("it has one for each of Nightfall's actions too", () => {
  expect(compareWithRules([night().table])).toEqual(
    expect.arrayContaining(["swap", "holdGround", "reload", "lift", "talent", "work", "shoot"]),
  );
});

test("it says what the canvas shows of Nightfall", () => {
  const { table } = night().given({ type: "readinessChanged", model: "sasha", isDone: true });
  const said = (facts) => facts.map(({ text }) => text).join(" ");
  const ofSurvivor = (id) => said(survivorFacts(table, table.models[id]));
  expect(ofSurvivor("mara")).toMatch(/Still acting, with 5 AP.*Handgun \(4 shots left\).*Steady shot: Ready/);
  expect(ofSurvivor("sasha")).toContain("Done for this round.");
  expect(ofSurvivor("ines")).toContain("dies as round 3 ends");
  expect(said(monsterFacts(table, table.models["shape-2"]))).toContain("Position B3, not yet revealed.");
  expect(said(roomFacts(table, 0))).toMatch(
    /^Lit, but for A3, B3, C3, D3 and E3\. Mind the step\. Door between C2 and C3: closed\. Alarm \(Stop the alarm.*\) at Position B1/,
  );
  expect(said(dreadFacts(table))).toContain(
    "Dread is 0. At 40 the survivors are overrun. To come: Shape at 7, Shape at 14 and Event at 15.",
  );
  expect(describeSquare(table, { x: 4, y: 2 })).toContain(
    "dark, Shape mark (one comes in as the round ends)",
  );
  expect(describeSquare(table, { x: 3, y: 2 })).toContain("Bio Weapon, heard (comes as round 2 begins)");
});

test("a square is named by its room, its column and its row", () => {
  const table = openingTable();
  expect(placeOf(table, { x: 0, y: 4 })).toBe("Front Hall A5");
  expect(bearingOf({ x: 2, y: 2 }, { x: 3, y: 0 })).toBe("2 north, 1 east");
  expect(describeSquare(table, { x: 2, y: 0 })).toBe("Front Hall C1, north door (closed, unexplored)");
  expect(describeSquare(table, { x: 2, y: -1 })).toBe("Outside");
});
