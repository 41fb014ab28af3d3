import { expect, test } from "vitest";
import { turnedCardOf } from "../../../../client/games/horror/controls/cards.ts";
import { Notices } from "../../../../client/games/horror/controls/notices.ts";
import {
  emptiestCorner,
  overlap,
  placeTip,
  riseClear,
} from "../../../../client/games/horror/hud/placement.ts";
import { position } from "../../../support/horror.ts";

const { table } = position("M I", {
  scenario: "nightfall",
  seats: { ines: 1 },
  items: { mara: ["handgun", "keyCard"] },
});
const search = { type: "searched", model: "mara", kind: "bandage", kept: true };

test("a find is a card for its finder, and a quiet one for teammates and spectators", () => {
  expect(turnedCardOf(search, table, 0)).toMatchObject({ name: "Bandage", text: "Heals 1 wound" });
  expect([0, 1, undefined].map((seat) => turnedCardOf(search, table, seat).isQuiet)).toEqual([
    false,
    true,
    true,
  ]);
  expect(turnedCardOf({ ...search, kept: false }, table, 0).note).toContain("on the floor");
});

test("of what is picked up, only what the mission turns on has a card", () => {
  const kinds = Object.keys(table.items)
    .slice(0, 2)
    .map((item) => turnedCardOf({ type: "pickedUp", model: "mara", item }, table, 0)?.kind);
  expect(kinds).toEqual([undefined, "prize"]);
});

test("every event is a card with its name and text", () => {
  for (const [card, { name, text }] of Object.entries(table.content.events))
    expect(turnedCardOf({ type: "eventTurned", card }, table)).toMatchObject({ name, text, isQuiet: false });
});

test("a press dismisses a notice only once it could be read", () => {
  const notices = new Notices(1);
  notices.add([{ text: "old" }, { text: "new" }], 0);
  notices.dismiss(100);
  expect(notices.shown.value).toMatchObject([{ text: "new" }]);
  notices.dismiss(5_000);
  expect(notices.shown.value).toEqual([]);
});

test("cards and tips keep off the models where there is room", () => {
  const viewport = { width: 600, height: 400 };
  const size = { width: 200, height: 80 };
  const piece = (x, y) => ({ x, y, width: 50, height: 50 });
  const corners = [piece(20, 340), piece(500, 340), piece(20, 20)];
  expect(emptiestCorner(size, viewport, corners)).toMatchObject({ x: 392, y: 8 });
  const target = piece(275, 175);
  const neighbours = [piece(275, 125), piece(275, 225)];
  const tip = { ...placeTip(size, viewport, { target, source: target, pieces: neighbours }), ...size };
  expect(neighbours.map((each) => overlap(tip, each))).toEqual([0, 0]);
  const source = piece(275, 300);
  const clear = {
    ...placeTip(size, { width: 375, height: 360 }, { target: piece(275, 20), source, pieces: [] }),
    ...size,
  };
  expect(overlap(clear, { ...source, y: 20, height: 330 })).toBe(0);
});

test.each([
  ["nobody at the foot", [100], 0],
  ["a target at the foot", [50, 250], 42],
  ["both sides at the foot", [200, 250], 92],
  ["no clear place", [30, 110, 190, 250], 0],
])("the dice rise as little as they can, with %s", (_, rows, rise) => {
  const sides = rows.map((y) => ({ x: 180, y, width: 40, height: 40 }));
  expect(riseClear({ width: 300, height: 60 }, { width: 400, height: 300 }, sides)).toBe(rise);
});
