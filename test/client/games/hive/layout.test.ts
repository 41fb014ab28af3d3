import { expect, test } from "vitest";
import { BACKDROPS } from "../../../../client/games/hive/art/backdrops.ts";
import { GUTTER, layoutFor } from "../../../../client/games/hive/layout.ts";
import { tokenBounds } from "../../../../client/games/hive/stage.ts";
import { CARDS } from "../../../../shared/games/hive/content/cards.ts";
import { locationsOf } from "../../../../shared/games/hive/state/ring.ts";
import { times } from "../../../../shared/util/collections.ts";
import { position } from "../../../support/hive.ts";

const PHONES = [
  { width: 390, height: 520 },
  { width: 375, height: 347 },
  { width: 375, height: 230 },
];

test.each([7, 8, 9, 11, 13, 15, 16, 17])(
  "on a ring of %i, every district and each of 33 units in one can be picked",
  (ring) => {
    const crowd = Object.fromEntries(times(33, (index) => [`a${index}`, "ganger @3"]));
    const { table } = position(crowd, { ring });
    for (const layout of PHONES.map((phone) => layoutFor(ring, phone))) {
      expect(
        [...layout.placementsOf(table).values()].map((placement) => layout.spotAt(table, placement)?.unit),
      ).toEqual(Object.keys(crowd));
      for (const at of locationsOf(ring)) expect(layout.spotAt(table, layout.signOf(at))).toEqual({ at });
    }
  },
);

test.each(PHONES)("eight teams fill %o, with 44 px for each district", (phone) => {
  const layout = layoutFor(17, phone);
  const [scale, { width, height }] = [layout.scaleIn(phone), layout.board];
  expect((width * height * scale ** 2) / (phone.width * phone.height)).toBeGreaterThan(0.9);
  expect((layout.boundsOf(0).height + 2 * GUTTER) * scale).toBeGreaterThanOrEqual(44);
});

test("on an upright phone, the smallest ring gives a whole gang 44 px each", () => {
  const { table } = position({ a1: "leader @0", a2: "heavy @0", a3: "ganger @0" });
  const layout = layoutFor(7, PHONES[0]);
  const { width } = tokenBounds(layout.placementsOf(table).get("a1"));
  expect(width * layout.scaleIn(PHONES[0])).toBeGreaterThanOrEqual(44);
});

test("every district has a scene of its own", () => {
  expect(Object.keys(BACKDROPS)).toEqual(CARDS.districts);
});
