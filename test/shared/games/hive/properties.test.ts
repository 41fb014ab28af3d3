import { beforeAll, expect, test, vi } from "vitest";
import { SERVER } from "../../../../shared/engine/game.ts";
import { applyAll, decide } from "../../../../shared/engine/play.ts";
import { RELICS } from "../../../../shared/games/hive/content/cards.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { preview } from "../../../../shared/games/hive/rules/actions.ts";
import { times } from "../../../../shared/util/collections.ts";
import { ForcedDice, pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { deepFreeze, eventsOf, throughJson } from "../../../support/properties.ts";
import { actAttempts, plainAttempts } from "./attempts.ts";
import { randomMatch } from "./random-match.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

let matches = [];
beforeAll(() => {
  matches = times(Number(process.env.MATCHES ?? 120), randomMatch);
});

/** `holds` is given each moment, and the table before it. */
function always(holds) {
  const breaks = (moments) => moments.some((moment, at) => !holds(moment, moments[at - 1]?.table));
  expect(matches.findIndex(breaks), "the seed of a match that breaks it").toBe(-1);
}

const sample = (nth) => matches.flat().flatMap(({ table }, index) => (index % nth === 0 ? table : []));

test("the random players do everything, and matches end in every way", () => {
  const events = eventsOf(matches.flat());
  const kinds = events.flatMap((event) => [
    event.type,
    event.cause,
    event.how,
    event.why,
    event.reason,
    ...(event.use ?? []),
  ]);
  const expected = `waived quakeAnnounced ordered promoted restored entry psyker quake taken given looted dropped
    wiped resigned lastTeam dayLimit leader! medic fighter! blitzer! sniper raider healer devourer`;
  expect([...new Set(kinds)]).toEqual(expect.arrayContaining(expected.split(/\s+/)));
  expect(events.some(({ atRandom }) => atRandom)).toBe(true);
  expect(events.some(({ abandoned }) => abandoned)).toBe(true);
});

test("Hits and actions stay in range, and only the living are on the board", () => {
  always(({ table }, before = table) =>
    table.units.every(({ hits, actions, at }, index) => {
      const was = before.units[index].hits;
      if (hits === 0) return actions === 0 && at === undefined;
      const isOnRing = at === undefined ? table.day <= 2 : at >= 0 && at < table.ring;
      return was > 0 && hits > 0 && hits <= Math.max(5, was) && actions >= 0 && isOnRing;
    }),
  );
});

test("no Relic is lost or copied: each lies in a location or is held by a unit that stands in one", () => {
  always(({ table: { relics, units, ring, content } }) => {
    const isSomewhere = ({ holder, at }) =>
      holder === undefined ? at < ring : at === undefined && units.find(({ id }) => id === holder).at < ring;
    return content.options.relics
      ? RELICS.every((relic) => isSomewhere(relics[relic]))
      : Object.keys(relics).length === 0;
  });
});

test("no abandoned NPC is left holding an action while play goes on", () => {
  always(({ table: { units, ending } }) => {
    const hasCompany = (npc) =>
      units.some(({ team, at, role }) => team === npc.team && at === npc.at && role !== "npc");
    return ending || units.every((unit) => unit.role !== "npc" || unit.actions === 0 || hasCompany(unit));
  });
});

test("until the end, a live match waits for one seat, which has more to do than pass or resign", () => {
  always(({ table }) => {
    const seats = hive.seatsToAct(table);
    if (table.ending) return seats.length === 0;
    if (table.content.options.pace === "daily") return table.day > 0 || seats.length === 1;
    const ways = [
      ...times(table.ring, (at) => ({ type: "deploy", at })),
      ...table.units.map(({ id: unit, at }) => {
        return { type: "act", unit, use: [], before: [(at + 1) % table.ring], targets: [], after: [] };
      }),
    ];
    return seats.length === 1 && ways.some((way) => !hive.check(table, seats[0], way));
  });
});

test("the legal intents are exactly those accepted, and a refusal changes nothing", () => {
  const random = seededRandom(1);
  const keyOf = ({ type, unit, use, before, targets, after, target, relic, at }) =>
    [type, unit, use?.toSorted(), before, targets, after, target, relic, at].join("|");
  // The tables are frozen, and these dice throw if a refusal rolls one.
  const noDice = new ForcedDice();
  let stacked = 0;
  for (const table of sample(250).map(deepFreeze)) {
    const waiting = hive.seatsToAct(table)[0] ?? 0;
    for (const seat of new Set([waiting, pick([SERVER, ...table.order], random)])) {
      const legal = hive.legalIntents(table, seat);
      const listed = new Set(legal.map(keyOf));
      expect(listed.size).toBe(legal.length);
      const own = table.units.filter(({ team, hits }) => team === seat && seat === waiting && hits > 0);
      const attempts = [
        ...legal,
        ...plainAttempts(table),
        ...own.flatMap((unit) => actAttempts(table, unit, random)),
      ];
      const misjudged = attempts.filter((intent) => {
        const isListed = listed.has(keyOf(intent));
        const { refusal, events } = decide(hive, table, seat, intent, isListed ? quickDice(1) : noDice);
        return isListed ? refusal || !hive.intent.safeParse(intent).success : !refusal || events;
      });
      expect(misjudged).toEqual([]);
      stacked += legal.filter(({ use }) => use?.length > 1).length;
    }
  }
  expect(stacked).toBeGreaterThan(20);
});

test("the events alone rebuild the state, also through JSON", () => {
  for (const moments of matches) {
    const { table } = moments.at(-1);
    const empty = hive.emptyTable(throughJson(table.content));
    expect(applyAll(hive, empty, throughJson(eventsOf(moments)))).toEqual(table);
  }
});

test("a table restored from JSON plays on in the same way", () => {
  for (const moments of matches) {
    for (let at = 1; at < moments.length; at += 20) {
      const eventsFrom = (table) =>
        decide(hive, table, moments[at].seat, moments[at].intent, quickDice(at)).events;
      expect(eventsFrom(throughJson(moments[at - 1].table))).toEqual(eventsFrom(moments[at - 1].table));
    }
  }
});

test("a preview shows all that happens until the turn or the day moves on", () => {
  always(({ seat, intent, events }, before) => {
    if (!before || seat === SERVER) return true;
    const movesOn = events.findIndex(({ type }) => ["turnGiven", "dayEnded", "dayStarted"].includes(type));
    const own = movesOn === -1 ? events : events.slice(0, movesOn);
    return JSON.stringify(preview(before, seat, intent).events) === JSON.stringify(own);
  });
});

test("a preview refuses as `check` does, after the end too", () => {
  for (const moments of matches) {
    const { table } = moments.at(-1);
    for (const { seat, intent } of moments
      .slice(1)
      .slice(-5)
      .filter((moment) => moment.seat !== SERVER)) {
      expect(preview(table, seat, intent).refusal).toEqual(
        decide(hive, table, seat, intent, quickDice(1)).refusal,
      );
    }
  }
});

test("every event can be described, in the same words from the last table", () => {
  for (const moments of matches) {
    const log = (last) =>
      moments
        .flatMap(({ events, table }) => events.map((event) => hive.describe(event, last ?? table)?.text))
        .join("\n");
    expect(log(moments.at(-1).table)).toBe(log());
    expect(log()).not.toMatch(/undefined|NaN|Location \d|\d\.\w|[a-z][A-Z]/);
  }
});
