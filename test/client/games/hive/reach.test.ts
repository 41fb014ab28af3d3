import { expect, test } from "vitest";
import { reachSummary } from "../../../../client/games/hive/text/reach.ts";
import { districtName } from "../../../../shared/games/hive/state/units.ts";
import { position } from "../../../support/hive.ts";

const outlook = (backdrop, id) => reachSummary(backdrop.table, backdrop.unit(id)).map(({ text }) => text);

test("a unit is told where it can go, and whom it can reach", () => {
  const backdrop = position({
    a1: "leader sniper @1 3h",
    a2: "heavy @1",
    b1: "heavy attacker charger @2",
    b2: "leader sniper @0",
    b3: "leader attacker charger @0 1h",
    b4: "heavy @4",
    m: "monster @1",
  });
  expect(outlook(backdrop, "a1")).toEqual([
    `${districtName(backdrop.table, 2)} and ${districtName(backdrop.table, 0)}`,
    "m, b1, b2 and b3",
  ]);
});
