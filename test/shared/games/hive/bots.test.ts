import { describe, expect, test } from "vitest";
import { runTrial } from "../../../../shared/engine/simulation/run.ts";
import { trialOf } from "../../../../shared/engine/simulation/trial.ts";
import { hiveBots } from "../../../../shared/games/hive/bot/bots.ts";
import { candidateIntents } from "../../../../shared/games/hive/bot/candidates.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import {
  attack,
  gang,
  move,
  newMatch,
  order,
  PASS,
  position,
  SPYRERS,
  treat,
} from "../../../support/hive.ts";
import { randomMatch } from "./random-match.ts";

const { byName } = hiveBots;
const SEEDS = ["a", "b", "c"];

function ask(name, table, seed, seat = 0) {
  return byName[name]({ table, seat, seed, people: [] });
}

function expectChoice(name, { table }, intent) {
  for (const seed of SEEDS) expect(ask(name, table, seed)).toMatchObject([intent]);
}

const live = (units, options) => position(units, { pace: "live", ...options });
const spent = (unit) => ({ type: "acted", unit, use: [] });

describe.each(["easy", "normal", "hard", "greedy"])("%s", (name) => {
  test("finds the one stack that wins", () => {
    const scene = live({ a1: "heavy attacker charger @0", b1: "leader @1 3h" });
    expectChoice(name, scene, attack("a1", "b1", "attacker! charger", { before: [1] }));
  });

  test("lands on Day 2, and does not leave it to chance", () => {
    const scene = newMatch([SPYRERS, gang("B")]).deploy(0);
    scene.act(PASS);
    scene.act(PASS);
    expectChoice(name, scene, { type: "deploy" });
  });

  test("heads for safety in a quake", () => {
    const scene = live({ a1: "leader @1 1h", b1: "leader @4 2h" }, { quake: true });
    expectChoice(name, scene.given({ type: "quakeAnnounced", safe: 0, fromDay: 3 }), move("a1", 0));
  });
});

describe.each(["easy", "normal", "hard"])("%s", (name) => {
  test("sets the Monster on a foe, and never on its own", () => {
    const units = { a1: "leader @0 3h", m: "monster @0" };
    expectChoice(name, live({ ...units, b1: "leader @0 2h" }), { type: "provoke", unit: "m" });
    expect(ask(name, live({ ...units, b1: "leader @0" }).table, "a")[0].type).not.toBe("provoke");
  });
});

describe.each(["normal", "hard"])("%s", (name) => {
  test("orders a Heavy that has acted to strike again", () => {
    const scene = live({ a1: "leader @0", a2: "heavy attacker sniper @0", b1: "heavy charger @1 3h" });
    expectChoice(name, scene.given(spent("a2")), order("a1", "a2"));
  });

  test("treats the Wyrd back to its full powers", () => {
    const scene = live({ a1: "leader medic medic @0", a2: "wyrd psyker charger @0 1h", b1: "heavy @3" });
    expectChoice(name, scene.given(spent("a2")), treat("a1", "a2", "medic!"));
  });

  test("takes a Relic", () => {
    const scene = live(
      { a1: "heavy attacker @0", b1: "heavy attacker @3" },
      { relics: true, lying: { sniper: 0 } },
    );
    expectChoice(name, scene, { type: "take", unit: "a1", relic: "sniper" });
  });

  test("kills the Monster for its Relic", () => {
    const scene = live({ a1: "heavy attacker @0", b1: "heavy attacker @3", m: "monster @0 3h +sniper" });
    expectChoice(name, scene, attack("a1", "m", "attacker!"));
  });

  test("promotes a Ganger that can then stack Attacker", () => {
    const scene = live({ a1: "ganger attacker sniper @0", a2: "wyrd @0", b1: "heavy @3" });
    scene.given(spent("a2"));
    expectChoice(name, scene, { type: "promote", unit: "a1" });
  });

  test("disarms a dangerous foe before it kills a harmless one", () => {
    const scene = live({ a1: "heavy attacker @0", b1: "wyrd psyker @0 4h", b2: "npc @0 1h" });
    expectChoice(name, scene, { targets: ["b1"] });
  });
});

test("after Day 60 a bot restores no Hits, so that a deadlock ends", () => {
  const units = { a1: "leader medic healer @0 2h", a2: "wyrd devourer @0 2h", b1: "heavy @0 1h" };
  const formsOn = (day) =>
    new Set(candidateIntents(live(units, { day, dayLimit: 0 }).table, 0).flatMap(({ use }) => use ?? []));
  expect([...formsOn(60)].sort()).toEqual(["devourer", "healer", "leader", "medic", "psyker"]);
  expect([...formsOn(61)].sort()).toEqual(["leader", "psyker"]);
});

test("the hard bot does not step up to a Charger that would strike first", () => {
  const scene = live({ a1: "heavy attacker charger @0", b1: "heavy attacker charger @2" });
  expectChoice("greedy", scene, move("a1", 1));
  for (const seed of SEEDS) expect(ask("hard", scene.table, seed)[0].before).not.toEqual([1]);
});

test("taking over any seat of a random match, a bot is never refused and always gives the same answer", () => {
  let asked = 0;
  for (let seed = 0; seed < 12; seed++) {
    for (const [index, { table }] of randomMatch(seed).entries()) {
      const seat = hive.seatsToAct(table).at(-1);
      if (seat === undefined || index % 3 > 0) continue;
      const names = index % 30 === 0 ? Object.keys(byName) : ["easy", "normal"];
      const intents = names.flatMap((name) => ask(name, table, `${seed}`, seat));
      const refused = [...intents, ...candidateIntents(table, seat)].filter((intent) =>
        hive.check(table, seat, intent),
      );
      expect(refused, `seed ${seed}`).toEqual([]);
      if (index % 60 === 0) {
        const copy = structuredClone(table);
        expect(names.flatMap((name) => ask(name, copy, `${seed}`, seat))).toEqual(intents);
      }
      asked++;
    }
  }
  expect(asked).toBeGreaterThan(100);
});

test.each(["live", "daily"])(
  "bots play a full hive to its end at the %s pace",
  (pace) => {
    const options = { pace, npcs: true, monster: 5, relics: true, truce: true };
    const brief = { game: "hive", seed: "1", options, bots: Object.keys(byName), lineups: ["Gilded"] };
    const verdict = runTrial(hiveBots, trialOf(hiveBots, brief, 0));
    expect(verdict).toMatchObject({ finished: true, refused: 0 });
    expect(verdict.tags).toEqual(expect.arrayContaining(["stack", "order", "Infiltration", "Relic taken"]));
  },
  30_000,
);
