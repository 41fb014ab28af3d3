import { beforeAll, expect, test, vi } from "vitest";
import { decide } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { canSee, visibleSquares } from "../../../../shared/games/horror/rules/board/sight.ts";
import { walksOf } from "../../../../shared/games/horror/rules/survivors/reach.ts";
import { FACINGS, SIDES, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { DOOR_ACTIONS } from "../../../../shared/games/horror/state/intents.ts";
import { touch } from "../../../../shared/games/horror/state/models.ts";
import { times } from "../../../../shared/util/collections.ts";
import { ForcedDice, pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { deepFreeze, eventsOf, throughJson } from "../../../support/properties.ts";
import { hordeChecker } from "./oracle.ts";
import { randomMatch } from "./random-match.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const MATCHES = Number(process.env.MATCHES ?? 200);
let matches = [];
beforeAll(() => {
  matches = times(MATCHES, randomMatch);
});

/** `expect` on every table would take longer than the matches, so this reports only the first that fails. */
function always(holds) {
  const seed = matches.findIndex((moments) => !moments.every(({ table }) => holds(table)));
  expect(seed, "the seed of a match that breaks it").toBe(-1);
}

/** Every nth table of a match that is still going. */
function sample(nth) {
  return matches.flat().flatMap(({ table }, index) => (index % nth === 0 && !table.winner ? table : []));
}

test("the random players get far, and do everything", () => {
  const events = eventsOf(matches.flat());
  const count = (type) => events.filter((event) => event.type === type).length;
  const won = (winner) => matches.filter((moments) => moments.at(-1).table.winner === winner).length;
  expect(count("tileLaid")).toBeGreaterThan(5 * MATCHES);
  expect(count("fought")).toBeGreaterThan(5 * MATCHES);
  expect(won("survivors")).toBeGreaterThan(MATCHES / 20);
  expect(won("horde")).toBeGreaterThan(MATCHES / 20);
  const rare = [
    "escaped",
    "takenOver",
    "doorAttacked",
    "doorsWalled",
    "reinforced",
    "unjamTried",
    "passed",
    "used",
  ];
  expect(rare.filter((type) => count(type) === 0)).toEqual([]);
  expect(events.some((event) => event.snapFire)).toBe(true);
});

test("one model to a square, and that square is floor", () => {
  always((table) => {
    const models = Object.values(table.models);
    return (
      new Set(models.map(squareKey)).size === models.length && models.every((at) => gridOf(table).isFloor(at))
    );
  });
});

test("item limits hold", () => {
  const weapons = ["handgun", "shotgun", "submachineGun", "rifle", "knife", "fireAxe"];
  always(({ survivors, items }) =>
    survivors.every(({ id }) => {
      const kinds = Object.values(items)
        .filter(({ holder }) => holder === id)
        .map(({ kind }) => kind);
      const backpacks = kinds.filter((kind) => kind === "backpack").length;
      const armed = kinds.filter((kind) => weapons.includes(kind)).length;
      return backpacks <= 1 && armed <= 2 && kinds.length - backpacks <= 4 + 2 * backpacks;
    }),
  );
});

test("once the Crime Lab is laid, the key card is on the floor or with a survivor on the board", () => {
  always((table) => {
    const keys = Object.values(table.items).filter(({ kind }) => kind === "keyCard");
    if (!table.tiles.some(({ card }) => card === "crimeLab")) return keys.length === 0;
    return (
      keys.length === 1 && (keys[0].at ? gridOf(table).isFloor(keys[0].at) : keys[0].holder in table.models)
    );
  });
});

test("foes are mutual and touch, and a Snap Fire marker names a working gun in hand", () => {
  always((table) =>
    Object.values(table.models).every((model) => {
      const gun = table.items[model.snapFire];
      const foes = model.foes.map((id) => table.models[id]);
      return (
        foes.every((foe) => foe?.foes.includes(model.id) && touch(table, model, foe)) &&
        (!model.snapFire || (gun?.holder === model.id && !gun.jammed))
      );
    }),
  );
});

test("until the end, the seat to act has a legal intent", () => {
  const ways = [{ type: "endTurn" }, ...times(4, (turns) => ({ type: "layTile", turns }))];
  always((table) => {
    const [seat] = horror.seatsToAct(table);
    if (table.winner) return seat === undefined && horror.legalIntents(table, 0).length === 0;
    return ways.some((way) => !horror.check(table, seat, { ...way, model: table.turn.model }));
  });
});

test("the events alone rebuild the state, through JSON, and AP are never negative on the way", () => {
  for (const moments of matches) {
    const last = moments.at(-1).table;
    let table = horror.emptyTable(last.content);
    let leastAp = 0;
    for (const event of throughJson(eventsOf(moments))) {
      table = horror.apply(table, event);
      leastAp = Math.min(leastAp, table.turn?.ap ?? 0);
    }
    expect(table).toEqual(last);
    expect(leastAp).toBe(0);
  }
});

test("a table restored from JSON plays on in the same way", () => {
  sample(400).forEach((table, seed) => {
    const [seat] = horror.seatsToAct(table);
    const intent = horror.legalIntents(table, seat).at(-1);
    const eventsFrom = (from) => decide(horror, from, seat, intent, quickDice(seed)).events;
    expect(eventsFrom(throughJson(table))).toEqual(eventsFrom(table));
  });
});

test("every event can be described, from the last table too", () => {
  for (const moments of matches) {
    const linesAt = (tableOf) =>
      moments.flatMap((each) => each.events.map((event) => horror.describe(event, tableOf(each))?.text));
    const log = linesAt(({ table }) => table).join("\n");
    expect(linesAt(() => moments.at(-1).table).join("\n")).toBe(log);
    expect(log).not.toMatch(/undefined|NaN|\w-\d|[a-z][A-Z]/);
  }
});

test("rules 36 to 38: every monster's action passes the oracle", () => {
  matches.forEach((moments, seed) => {
    const verify = hordeChecker();
    const follow = () =>
      eventsOf(moments).reduce((table, event) => {
        verify(table, event);
        return horror.apply(table, event);
      }, horror.emptyTable(moments[0].table.content));
    expect(follow, `seed ${seed}`).not.toThrow();
  });
});

/** Every well-formed intent for a model, sensible or not. */
function everyIntent(table, model) {
  const targets = [...Object.keys(table.models), "constructor"];
  return [
    ...FACINGS.flatMap((way) => [
      { type: "step", way },
      { type: "turn", facing: way },
    ]),
    ...SIDES.flatMap((side) => DOOR_ACTIONS.map((action) => ({ type: "door", side, action }))),
    ...times(4, (turns) => ({ type: "layTile", turns })),
    ...targets.map((target) => ({ type: "attack", target })),
    ...[...Object.keys(table.items), "__proto__"].flatMap((item) => [
      ...["unjam", "snapFire", "pickUp", "drop", "use"].map((type) => ({ type, item })),
      ...targets.flatMap((target) => ["shoot", "pass"].map((type) => ({ type, item, target }))),
    ]),
    ...["search", "endTurn", "takeOver"].map((type) => ({ type })),
  ].map((intent) => ({ ...intent, model }));
}

test("the legal intents are exactly those accepted, and a refusal changes nothing", () => {
  const named = (intents) => intents.map((intent) => Object.entries(intent).sort().join(" ")).sort();
  for (const table of sample(300).map(deepFreeze)) {
    const intents = table.survivors.flatMap(({ id }) => everyIntent(table, id));
    for (let seat = 0; seat < table.seats; seat++) {
      const accepted = intents.filter((intent) => {
        // The table is frozen, and these dice throw if a refusal rolls one.
        const dice = horror.check(table, seat, intent) ? new ForcedDice() : quickDice(seat);
        const { refusal, events } = decide(horror, table, seat, intent, dice);
        if (refusal && (events || !refusal.message.endsWith(`(rule ${refusal.rule}).`)))
          expect.fail(refusal.message);
        return !refusal;
      });
      expect(named(horror.legalIntents(table, seat))).toEqual(named(accepted));
    }
  }
});

test("a walk costs what it says, and ends where it says", () => {
  let walked = 0;
  for (const table of sample(200).filter(({ drawn }) => !drawn)) {
    const { model, ap } = table.turn;
    const [seat] = horror.seatsToAct(table);
    for (const walk of walksOf(table, table.models[model], ap).values()) {
      const { events } = decide(horror, table, seat, { type: "walk", model, path: walk.legs }, quickDice(1));
      const own = events.filter((event) => event.model === model && event.ap > 0);
      const steps = own.filter(({ type }) => type === "stepped");
      expect([
        own.reduce((paid, event) => paid + event.ap, 0),
        steps.map(({ to }) => to),
        own.at(-1).facing,
      ]).toEqual([walk.ap, walk.path, walk.facing]);
      walked++;
    }
  }
  expect(walked).toBeGreaterThan(500);
});

test("facing aside, sight is the same both ways, and the overlay agrees with `check`", () => {
  const random = seededRandom(1);
  let seen = 0;
  for (const table of sample(250)) {
    const { floor } = gridOf(table);
    const sees = (from, to) => FACINGS.some((facing) => canSee(table, { ...from, facing }, to));
    const from = pick(floor, random);
    const overlay = new Set(FACINGS.flatMap((facing) => visibleSquares(table, { ...from, facing })));
    expect(floor.filter((to) => sees(to, from))).toEqual(floor.filter((to) => overlay.has(to)));
    seen += overlay.size;
  }
  expect(seen).toBeGreaterThan(500);
});
