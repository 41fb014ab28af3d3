import fc from "fast-check";
import { expect, test } from "vitest";
import { pair, windowAfter } from "../../../../server/features/queue/pairing.ts";
import { QUEUES } from "../../../../shared/games/queues.ts";
import { FULL_TABLE_WAIT_MS, queueToFill } from "../../../../shared/protocol/queue.ts";

const DUEL = { maxPlayers: 2, minPlayers: 2 };
const CROWD = { maxPlayers: 4, minPlayers: 3 };

const waiter = (skill, since = 0, front = false) => ({ skill, since, front });
const skills = (tables) => tables.map((table) => table.map(({ skill }) => skill));

test("like meets like, whatever the order of arrival", () => {
  const waiters = [10, 40, 11, 39].map((skill) => waiter(skill));
  expect(skills(pair(DUEL, waiters, 0))).toEqual([
    [10, 11],
    [40, 39],
  ]);
});

test("the window widens until the two who are there will do", () => {
  const waiters = [waiter(20), waiter(33, 30_000)];
  expect(pair(DUEL, waiters, 39_999)).toEqual([]);
  expect(skills(pair(DUEL, waiters, 40_000))).toEqual([[20, 33]]);
});

test("a short table is made only after the wait for a full one, and never too short", () => {
  const three = [24, 25, 26].map((skill) => waiter(skill));
  expect(pair(CROWD, three, FULL_TABLE_WAIT_MS - 1)).toEqual([]);
  expect(pair(CROWD, three, FULL_TABLE_WAIT_MS)).toEqual([three]);
  expect(pair(CROWD, three.slice(1), 3_600_000)).toEqual([]);
});

test("those at the front go before those who have waited longer", () => {
  const waiters = [waiter(24, 0), waiter(25, 1), waiter(26, 2, true)];
  expect(skills(pair(DUEL, waiters, 2))).toEqual([[26, 24]]);
});

test("nobody is at two tables, and each table has a legal size and fits its first player's window", () => {
  const now = 60_000;
  const anyWaiter = fc.record({ skill: fc.nat(50), since: fc.nat(now), front: fc.boolean() });
  const property = fc.property(fc.constantFrom(...QUEUES), fc.array(anyWaiter), (queue, waiters) => {
    const tables = pair(queue, waiters, now);
    expect(new Set(tables.flat()).size).toBe(tables.flat().length);
    for (const table of tables) {
      const [all] = skills([table]);
      expect(table.length).toBeGreaterThanOrEqual(queue.minPlayers);
      expect(table.length).toBeLessThanOrEqual(queue.maxPlayers);
      expect(Math.max(...all) - Math.min(...all)).toBeLessThanOrEqual(windowAfter(now - table[0].since));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test.each([
  ["hive", 2, "duel"],
  ["hive", 3, "free-for-all"],
  ["hive", 8, "free-for-all"],
  ["horror", 4, "co-op"],
  ["horror", 6, "co-op"],
])("a table of %s for %i is filled from the %s queue", (game, capacity, id) => {
  expect(queueToFill(QUEUES, game, capacity).id).toBe(id);
});
