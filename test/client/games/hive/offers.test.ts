import { expect, test } from "vitest";
import { type Actor, commandGroupsOf } from "../../../../client/games/hive/controls/commands.ts";
import {
  alternativesTo,
  type Draft,
  draftOf,
  fieldsOf,
} from "../../../../client/games/hive/controls/draft.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { READY_MADE } from "../../../../shared/games/hive/content/ready-made.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import type { Intent } from "../../../../shared/games/hive/state/intents.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitOf, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import { must } from "../../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { position } from "../../../support/hive.ts";
import { nextIntent } from "../../../support/hive-player.ts";

/** These have buttons of their own. */
const UNAIMED = ["waive", "pass", "resign"];

const keyOf = (intent: Intent) => JSON.stringify(hive.intent.parse(intent));

/** Every command that a player can come to, by aiming and then changing the draft in any way on offer. */
function reachable(actor: Actor): string[] {
  const groups = commandGroupsOf(actor);
  const found = new Map<string, Draft>();
  const note = (draft: Draft) => found.set(keyOf(draft.offer.command), draft);
  for (const group of groups) note(draftOf(actor, group));
  for (const draft of found.values()) {
    // The other aims have been drafted above.
    const options = fieldsOf(actor, draft, []).flatMap((field) => field.options);
    for (const next of [...alternativesTo(actor, draft), ...options.map((answer) => answer.draft())])
      note(next);
  }
  return [...found.keys()];
}

function expectCovered(table: Table, seat: number): Intent[] {
  const legal = hive.legalIntents(table, seat).filter(({ type }) => !UNAIMED.includes(type));
  const offered = unitsOf(table, seat).flatMap((unit) => reachable({ table, seat, unit }));
  expect(new Set(offered)).toEqual(new Set(legal.map(keyOf)));
  return legal;
}

function strongest(table: Table, id: string, target: string) {
  const actor = { table, seat: 0, unit: unitOf(table, id) };
  const group = commandGroupsOf(actor).find(({ aim }) => aim.verb === "attack" && aim.target === target);
  return draftOf(actor, must(group, "opening")).offer;
}

test("the offers are exactly the legal intents, all through some matches", () => {
  const options = { npcs: true, monster: 5, relics: true };
  for (const [seed, pace] of ["live", "live", "daily"].entries()) {
    const [dice, random] = [quickDice(seed + 1), seededRandom(seed + 1)];
    const gangs = READY_MADE.slice(seed, seed + 4).map(({ gang }) => gang);
    let { table } = start(
      hive,
      hive.content(hive.options.parse({ ...options, pace, earlyDays: true })),
      gangs,
      dice,
    );
    for (let action = 0; action < 60 && !table.ending; action++) {
      const seat = pick(hive.seatsToAct(table), random);
      const legal = expectCovered(table, seat);
      const intent =
        legal.length > 0 && random() < 0.3 ? pick(legal, random) : nextIntent(table, seat, random);
      const decision = decide(hive, table, seat, intent, dice);
      if ("refusal" in decision) throw new Error(decision.refusal.message);
      table = decision.table;
    }
  }
});

test("the offers reach three targets in any order, every route, and each action that is no Attack", () => {
  const { table } = position(
    {
      a1: "ganger fighter charger @1 +raider +blitzer",
      a2: "heavy leader leader @1 4h",
      a3: "ganger medic medic @1",
      b1: "leader @2",
      b2: "heavy @2",
      b3: "wyrd @2",
      m: "monster @2",
    },
    { lying: { sniper: 1 } },
  );
  const types = new Set(expectCovered(table, 0).map(({ type }) => type));
  expect(types).toEqual(new Set(["act", "order", "treat", "give", "take", "promote", "provoke"]));
});

test("the strongest stack comes first, in plain words", () => {
  const { table } = position({ a1: "heavy charger @1", b1: "leader @2" });
  expect(strongest(table, "a1", "b1")).toMatchObject({ label: "Charge and hit b1 for 2", warnings: [] });
});

test("a Wyrd is not offered a cost that kills nobody more", () => {
  const { table } = position({ a1: "wyrd @1", b1: "leader @1 1h", b2: "heavy @1" });
  expect(strongest(table, "a1", "b1").command).toMatchObject({ use: [] });
  expect(strongest(table, "a1", "b2").command).toMatchObject({ use: ["psyker"] });
});

test("a Fighter leaves a teammate out unless asked, and is warned when asked", () => {
  const { table } = position({ a1: "ganger @1", a2: "leader @1", b1: "leader @1" });
  expect(strongest(table, "a1", "b1").command).toMatchObject({ targets: ["b1"] });
  expect(strongest(table, "a1", "a2").warnings).toEqual(["a2 is your teammate."]);
});

test("a charge into the Monster's location warns of its strike", () => {
  const { table } = position({ a1: "heavy charger raider @1", b1: "leader @2", m: "monster @2" });
  expect(strongest(table, "a1", "b1").warnings).toEqual(["The Monster will strike a1."]);
});
