import { expect, test } from "vitest";
import { dangerAfter, dangerCaveats, dangerSummary } from "../../../../client/games/hive/controls/danger.ts";
import { offerOf } from "../../../../client/games/hive/controls/offer.ts";
import { outcomeOf } from "../../../../shared/games/hive/rules/actions.ts";
import { legalIntents } from "../../../../shared/games/hive/rules/legal.ts";
import { dangerTo } from "../../../../shared/games/hive/rules/threats.ts";
import { isCharacter, isPlaced, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { times } from "../../../../shared/util/collections.ts";
import { randomMatch } from "../../../shared/games/hive/random-match.ts";
import { pick, seededRandom } from "../../../support/dice.ts";
import { gang, MIDNIGHT, move, newMatch, position, SPYRERS } from "../../../support/hive.ts";

const summary = ({ table }, id) => dangerSummary(dangerTo(table, id));

test("it names who can reach a unit and for how much, with the Hits that each has (rule 14)", () => {
  const scene = position({
    a1: "leader @1 3h",
    a2: "heavy @1",
    b1: "heavy attacker charger @2",
    b2: "leader sniper @0",
    c1: "heavy attacker charger @0 2h",
    c2: "heavy @4",
    m: "monster @1",
  });
  expect(summary(scene, "a1")).toBe("a1 could be killed here. b1 (3), b2 (1), c1 (1) and m (1).");
  expect(summary(scene, "c2")).toBe("Nothing can reach c2 here.");
});

test("an enemy that has acted, and whose turn it is not, is still a threat", () => {
  const scene = position({ a1: "leader @0", b1: "heavy @1" }, { pace: "live" });
  scene.act(move("a1", 1));
  expect(summary(scene, "b1")).toBe("b1 could lose up to 1 Hit here. a1 (1).");
});

test("an order lets a teammate walk in and strike, and costs the Leader's own Attack (rule 26)", () => {
  const scene = position({ a1: "leader @0", b1: "leader sniper @1", b2: "heavy attacker @1" });
  expect(summary(scene, "a1")).toBe("a1 could lose up to 3 Hits here. b2, if ordered (3).");
});

test("a previewed Move counts from the Hits that the Monster's ambush leaves", () => {
  const { table } = position({ a1: "leader @0 3h", b1: "leader sniper @2", m: "monster @1" });
  const after = (at) => dangerAfter(offerOf({ table, seat: 0 }, move("a1", at)));
  expect([after(1), after(6)]).toMatchObject([
    { hits: 2, isLethal: true },
    { hits: 0, isLethal: false },
  ]);
});

test("the quake counts outside the safe district, for what it really takes", () => {
  const scene = position({ a1: "leader @0", b1: "leader @3" }).given({
    type: "quakeAnnounced",
    safe: 3,
    fromDay: 3,
  });
  const feared = ["a1", "b1"].map((id) => 5 - dangerTo(scene.table, id).hits);
  scene.act(MIDNIGHT);
  expect([feared, scene.hits("a1", "b1")]).toEqual([
    [4, 5],
    [4, 5],
  ]);
});

test("it says when it leaves out a team in Reserve, or looks past the truce", () => {
  const { table } = newMatch([gang("Rats"), SPYRERS], { truce: true }).deploy(2);
  expect(dangerCaveats(dangerTo(table, table.units.find(isPlaced).id))).toEqual([
    "The truce holds until Day 2.",
    "Teams that have yet to land are not counted.",
  ]);
});

/** The fewest Hits that any run of Moves, Attacks and orders by seat 1 today leaves a1 with. */
function leastLeft(table) {
  const { hits } = unitOf(table, "a1");
  if (hits === 0) return 0;
  const intents = legalIntents(table, 1).filter(({ type }) => type === "act" || type === "order");
  return Math.min(hits, ...intents.map((intent) => leastLeft(outcomeOf(table, 1, intent).table)));
}

test("it equals the worst that an exhaustive search of the enemy's day finds", () => {
  const random = seededRandom(1);
  const builds = [
    "heavy charger",
    "heavy sniper",
    "heavy raider blitzer",
    "wyrd charger",
    "wyrd psyker",
    "ganger attacker",
  ];
  const found = times(60, () => {
    const at = pick([0, 1, 1, 2, 3, 4], random);
    const { table } = position(
      {
        a1: "spyrer @0",
        b1: `leader ${pick(["sniper", "charger", "attacker"], random)} @${at} ${pick([1, 2, 5], random)}h`,
        b2: `${pick(builds, random)} @${at} ${pick([1, 2, 3, 5], random)}h`,
      },
      { ring: 11 },
    );
    return [dangerTo(table, "a1").hits, 10 - leastLeft(table)];
  });
  expect(found.filter(([feared, worst]) => feared !== worst)).toEqual([]);
  expect(new Set(found.map(([feared]) => feared)).size).toBeGreaterThan(4);
});

test("in whole matches, every blow from an enemy was foreseen just before it", () => {
  const blows = times(12, randomMatch).flatMap((moments) =>
    moments.slice(1).flatMap(({ intent, events }, index) => {
      const { table } = moments[index];
      if (intent.type !== "act") return [];
      const { team } = unitOf(table, intent.unit);
      return events
        .filter(({ type, by }) => type === "hit" && by === intent.unit)
        .map((hit) => ({ hit, victim: unitOf(table, hit.unit) }))
        .filter(({ victim }) => isCharacter(victim) && victim.team !== team)
        .map(({ hit, victim }) => ({ dealt: hit.hits, feared: dangerTo(table, victim.id).hits }));
    }),
  );
  expect(blows.length).toBeGreaterThan(100);
  expect(blows.filter(({ dealt, feared }) => dealt > feared)).toEqual([]);
});
