import { expect, test } from "vitest";
import { stopsOf } from "../../../../client/games/hive/cursor.ts";
import { layoutFor } from "../../../../client/games/hive/layout.ts";
import { times } from "../../../../shared/util/collections.ts";
import { gang, newMatch, position } from "../../../support/hive.ts";
import { arrowsFrom } from "../../../support/hive-cursor.ts";

const crowd = Object.fromEntries(times(12, (index) => [`${"abcd"[index % 4]}${index}`, "ganger @2"]));

test.each([
  ["a crowd with Relics", position({ ...crowd, m: "monster @5" }, { lying: { sniper: 2, raider: 2 } }).table],
  ...[2, 5].map((teams) => [
    `${teams} teams about to deploy`,
    newMatch(
      times(teams, (seat) => gang(`Gang ${seat}`)),
      { teams, npcs: true, relics: true, monster: 5 },
    ).table,
  ]),
])("with %s, the arrows lead from anywhere to every unit, Relic and district", (_, table) => {
  for (const viewport of [
    { width: 390, height: 520 },
    { width: 1090, height: 670 },
  ]) {
    const layout = layoutFor(table.ring, viewport);
    const stops = stopsOf(layout, table);
    const spots = stops.map((stop) => JSON.stringify(layout.spotAt(table, stop)));
    const lying = Object.values(table.relics).filter(({ at }) => at !== undefined);
    expect(new Set(spots).size).toBe(table.units.length + lying.length + table.ring);
    const [there, back] = [
      arrowsFrom(table, stops[0], layout),
      (stop) => arrowsFrom(table, stop, layout)(stops[0]),
    ];
    expect(stops.filter((stop) => !there(stop) || !back(stop))).toEqual([]);
  }
});
