import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hashSeed } from "../../../../shared/engine/dice.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { withObserved } from "../../../../shared/engine/replay/observed.ts";
import { readReplay } from "../../../../shared/engine/replay/read.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { times } from "../../../../shared/util/collections.ts";
import { MATCHES } from "../../../support/matches.ts";
import { FIXTURES, fixture, recordMatch } from "./recordings.ts";

/** The verdict on a fixture after `edit` has changed it in place. */
function verdictAfter(name, edit) {
  const { game, replay } = readReplay(fixture(name), GAMES);
  edit(replay);
  return checkDice(game, replay);
}

function eventsIn(replay) {
  return replay.actions.flatMap(({ version, events }) =>
    events.map((event, index) => ({
      event,
      events,
      place: `action ${version}, event ${index + 1} (${event.type})`,
    })),
  );
}

const diceIn = (event) => [event.dice, event.attack?.dice, event.defence?.dice].filter(Boolean);
const rollsIn = (replay) => eventsIn(replay).filter(({ event }) => diceIn(event).length > 0);
const failure = (words) => ({ kind: "failed", message: expect.stringContaining(words) });

test.each(readdirSync(FIXTURES))("the kept file %s opens and passes", (file) => {
  const { kind } = verdictAfter(file.replace(".json", ""), () => {});
  expect(kind).toBe(file.includes("unfinished") ? "sealed" : "fair");
});

test.each(GAMES)("honest matches of $title pass", (game) => {
  expect(times(8, (number) => checkDice(game, recordMatch(game, number)).kind)).toEqual(
    times(8, () => "fair"),
  );
});

test("a match still passes when every intent in it has become illegal", () => {
  const { game, replay } = readReplay(fixture("v1-horror"), GAMES);
  const changed = { ...game, check: undefined, resolve: undefined, setUp: undefined, content: undefined };
  expect(checkDice(changed, replay).kind).toBe("fair");
});

test("every single die is checked, and its place named", () => {
  const { game, replay } = readReplay(fixture("v1-horror"), GAMES);
  let changed = 0;
  for (const { event, place } of rollsIn(replay)) {
    for (const dice of diceIn(event)) {
      for (const [index, die] of dice.entries()) {
        dice[index] = (die % 6) + 1;
        expect(checkDice(game, replay)).toEqual(failure(`fails at ${place}`));
        dice[index] = die;
        changed++;
      }
    }
  }
  expect(changed).toBe(replay.rolls);
});

test.each([
  ["horror", "tileDrawn", "the tile", (event) => (event.tile.card = "exit")],
  ["horror", "tileLaid", "the tile", (event) => (event.tile.card = "crossing")],
  ["horror", "searched", "the item", (event) => (event.kind = "keyCard")],
  ["horror", "shot", "the outcome", (event) => (event.outcome = event.outcome === "hit" ? "miss" : "hit")],
  ["horror", "shot", "the dice", (event) => event.dice.pop()],
  ["horror", "unjamTried", "the outcome", (event) => (event.outcome = "broken")],
  ["horror", "doorAttacked", "forced", (event) => (event.forced = !event.forced)],
  ["horror", "fought", "the attack total", (event) => event.attack.total++],
  ["horror", "fought", "the defence total", (event) => event.defence.total--],
  ["horror", "fought", "the attack dice", (event) => event.attack.dice.push(event.defence.dice.shift())],
  ["horror", "encountered", "the monsters", (event) => event.monsters.push("zombie")],
  ["hive", "begun", "the turn order", (event) => event.order.reverse()],
  ["hive", "begun", "the Monster's location", (event) => event.units.at(-1).at++],
  ["hive", "begun", "the place of the relic", (event) => (event.relics = {})],
  ["hive", "quakeAnnounced", "the safe location", (event) => event.safe++],
])("%s: a change to %s, in %s, is named", (game, type, what, edit) => {
  let place = "";
  const verdict = verdictAfter(`v1-${game}`, (replay) => {
    const found = eventsIn(replay).find(({ event }) => event.type === type);
    edit(found.event);
    ({ place } = found);
  });
  expect(verdict).toEqual(failure(`fails at ${place}: it shows ${what}`));
});

test("a random deployment cannot be moved, or passed off as a choice", () => {
  const deployed = (replay) => eventsIn(replay).find(({ event }) => event.atRandom).event;
  expect(verdictAfter("v1-hive", (replay) => deployed(replay).at++)).toEqual(failure("(deployed)"));
  expect(verdictAfter("v1-hive", (replay) => (deployed(replay).atRandom = false)).kind).toBe("failed");
});

describe("the run of rolls", () => {
  const fights = (replay) => rollsIn(replay).filter(({ event }) => event.type === "fought");
  test.each([
    ["added", ([{ event, events }]) => events.splice(events.indexOf(event), 0, event)],
    ["removed", ([{ event, events }]) => events.splice(events.indexOf(event), 1)],
    [
      "swapped",
      ([{ event: a }, { event: b }]) =>
        ([a.attack, a.defence, b.attack, b.defence] = [b.attack, b.defence, a.attack, a.defence]),
    ],
  ])("fails with a roll %s", (_, edit) => {
    expect(verdictAfter("v1-horror", (replay) => edit(fights(replay)))).toEqual(failure("fails at action"));
  });

  test("fails without its very last roll", () => {
    const verdict = verdictAfter("v1-horror", (replay) => {
      const { event, events } = rollsIn(replay).at(-1);
      events.splice(events.indexOf(event), 1);
    });
    expect(verdict).toEqual(failure("but its events show"));
  });

  test.each(["shot", "tileDrawn"])("fails when an undo takes back a %s", (type) => {
    const verdict = verdictAfter("v1-horror", ({ actions }) => {
      const { version } = actions.find(({ events }) => events.some((event) => event.type === type));
      actions[version] = { version: version + 1, undo: true, events: [] };
    });
    expect(verdict).toEqual(failure("it takes back a roll or a draw"));
  });
});

test.each([
  ["another seed", (replay) => (replay.seed = hashSeed("other")), "does not match the hash"],
  ["another salt", (replay) => (replay.seats[0].salt = "00"), "but the seed gives"],
  ["no seed", (replay) => (replay.seed = undefined), "its seed is missing"],
  ["no end", (replay) => replay.actions.pop(), "the end of the match is missing"],
  ["a gap", (replay) => replay.actions.splice(4, 1), "at action 5: action 6 is in its place"],
  [
    "an unknown event",
    (replay) => replay.actions[2].events.unshift({ type: "won" }),
    "action 3, event 1 (won)",
  ],
  ["an undo of setting up", (replay) => (replay.actions[1].undo = true), "nothing for it to take back"],
])("a finished match with %s fails", (_, edit, words) => {
  expect(verdictAfter("v1-horror", edit)).toEqual(failure(words));
});

test("a server cannot pass by telling, at the end, of another match than the one seen", () => {
  const [game] = GAMES;
  const [seen, told] = [recordMatch(game, 0), recordMatch(game, MATCHES[game.id].setUps.length)];
  const witnessed = ({ seedHash, reseeds, seats, content }, { actions }) => ({
    seedHash,
    reseeds,
    seats,
    content,
    actions,
  });
  expect(checkDice(game, withObserved(told, witnessed(told, told))).kind).toBe("fair");
  expect(checkDice(game, withObserved(told, witnessed(seen, told)))).toEqual(failure("hash"));
  expect(checkDice(game, withObserved(told, witnessed(told, seen)))).toEqual(failure("the seed gives"));
});
