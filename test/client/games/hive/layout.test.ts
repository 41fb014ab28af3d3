import { expect, test } from "vitest";
import { BACKDROPS } from "../../../../client/games/hive/art/backdrops.ts";
import { placementsOf, signCentre, spotAt } from "../../../../client/games/hive/layout.ts";
import { CARDS } from "../../../../shared/games/hive/content/cards.ts";
import { locationsOf } from "../../../../shared/games/hive/state/ring.ts";
import { times } from "../../../../shared/util/collections.ts";
import { position } from "../../../support/hive.ts";

test.each([7, 9, 11, 13, 15, 17])(
  "on a ring of %i, every district and each of 33 units in one can be picked",
  (ring) => {
    const crowd = Object.fromEntries(times(33, (index) => [`a${index}`, "ganger @3"]));
    const { table } = position(crowd, { ring });
    expect([...placementsOf(table).values()].map((placement) => spotAt(table, placement)?.unit)).toEqual(
      Object.keys(crowd),
    );
    for (const at of locationsOf(ring)) expect(spotAt(table, signCentre(ring, at))).toEqual({ at });
  },
);

test("every district has a scene of its own", () => {
  expect(Object.keys(BACKDROPS)).toEqual(CARDS.districts);
});
