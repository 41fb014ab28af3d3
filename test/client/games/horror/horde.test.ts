import { expect, test } from "vitest";
import { goalsOf, roundLine } from "../../../../client/games/horror/controls/goals.ts";
import {
  hordeActorOf,
  hordeOfferAt,
  hordeOffers,
  hordeWalkOffers,
  PLAY_REST,
} from "../../../../client/games/horror/controls/horde.ts";
import { actorOf } from "../../../../client/games/horror/controls/offer.ts";
import { applyAll, decide, start } from "../../../../shared/engine/play.ts";
import { Refused } from "../../../../shared/engine/refusal.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { edgeKey, edgeOf, type Square } from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../shared/util/collections.ts";
import { quickDice, seededRandom } from "../../../support/dice.ts";
import { nextIntent } from "../../../support/horror-player.ts";

const [SURVIVORS, HORDE] = [0, 1];
const MOST_ACTIONS = 150;

function opening(scenario: string, seed = 1): Table {
  const content = horror.content({ scenario, difficulty: "hard", tiles: 6, hordeSeat: true });
  return start(horror, content, [["mara", "ines", "teo"], ["horde"]], quickDice(seed)).table;
}

/** Every table of a match in which the Horde's player chooses at random. */
function* tablesOf(scenario: string, seed: number): Generator<Table> {
  const [dice, random] = [quickDice(seed), seededRandom(seed)];
  let table = opening(scenario, seed);
  for (let action = 0; action < MOST_ACTIONS && !table.winner; action++) {
    const seat = must(horror.seatsToAct(table)[0], "seat to act");
    const moves = seat === HORDE ? horror.legalIntents(table, seat).slice(0, -1) : [];
    const intent = moves[Math.floor(random() * moves.length)] ?? nextIntent(table, seat, random);
    const decision = decide(horror, table, seat, intent, dice);
    if ("refusal" in decision) throw new Refused(decision.refusal);
    table = decision.table;
    yield table;
  }
}

function monsterTurn(kind: string, at: Square): Table {
  const model = `${kind}-1`;
  return applyAll(horror, opening("holdOut"), [
    { type: "spawned", model, kind, at, facing: "S" },
    { type: "turnStarted", model, budget: 3 },
  ]);
}

const tables = [
  ...[1, 2].flatMap((seed) => [...tablesOf("escape", seed), ...tablesOf("holdOut", seed)]),
  // What a match may never come to: a door, a far victim, an attack, and a room to fill.
  monsterTurn("zombie", { x: 2, y: -1 }),
  monsterTurn("fastZombie", { x: 2, y: -4 }),
  monsterTurn("zombie", { x: 2, y: 0 }),
  applyAll(horror, opening("escape"), [
    { type: "encountered", dice: [3], bioterror: false, monsters: ["zombie"] },
  ]),
];
const commanders = tables.flatMap((table) => hordeActorOf(table, HORDE) ?? []);
const spelled = (intents: readonly unknown[]) => intents.map((intent) => JSON.stringify(intent)).sort();

test("the Horde's buttons are exactly its legal intents, each under a name of its own", () => {
  const kinds = new Set();
  for (const table of tables) {
    const hordeActor = hordeActorOf(table, HORDE);
    const offers = hordeActor ? [...hordeOffers(hordeActor), PLAY_REST] : [];
    const intents = offers.map((offer) => offer.intent);
    expect(spelled(intents)).toEqual(spelled(horror.legalIntents(table, HORDE)));
    expect(new Set(offers.map(({ label }) => label)).size).toBe(offers.length);
    for (const intent of intents) kinds.add(intent.action?.type ?? intent.type);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["spawn", "choosePrey", "step", "attack", "open"]));
});

test("the board offers the same moves and the walks, and every other square says which rule forbids it", () => {
  for (const hordeActor of commanders) {
    const pointed = gridOf(hordeActor.table).floor.flatMap(
      (square) => hordeOfferAt(hordeActor, { square }) ?? [],
    );
    const moves = [...hordeOffers(hordeActor), ...hordeWalkOffers(hordeActor)].map(({ intent }) => intent);
    expect(spelled(pointed.flatMap(({ intent }) => intent ?? []))).toEqual(spelled(moves));
    expect(moves.filter((move) => horror.check(hordeActor.table, HORDE, move))).toEqual([]);
    expect(pointed.filter(({ intent, refusal }) => !intent && !refusal?.rule)).toEqual([]);
  }
});

test("a door can be picked from the monster's own side", () => {
  const picks = commanders.flatMap((hordeActor) =>
    hordeOffers(hordeActor).flatMap((offer) => {
      const { model, action } = offer.intent;
      if (!action?.side) return [];
      const square = hordeActor.table.models[model];
      const door = hordeActor.table.doors[edgeKey(edgeOf(square, action.side))];
      return hordeOfferAt(hordeActor, { square, door }) === offer;
    }),
  );
  expect(new Set(picks)).toEqual(new Set([true]));
});

test("while the Horde chooses, even in the middle of a survivor's turn, nobody is offered a survivor's action", () => {
  expect(commanders.some(({ table }) => table.arrivals?.cause === "room")).toBe(true);
  for (const { table } of commanders) {
    expect([actorOf(table, SURVIVORS), actorOf(table, HORDE), hordeActorOf(table, SURVIVORS)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  }
});

const [{ rounds: dawn }] = opening("holdOut").content.mission.objectives;

test.each([
  ["escape", HORDE, "Kill 2 of 3 survivors"],
  ["holdOut", SURVIVORS, `Keep someone alive: ${dawn} rounds to dawn`],
  ["holdOut", HORDE, `Kill them all: ${dawn} rounds to dawn`],
  ["lastSeats", undefined, "The first to reach the van win"],
  ["lastSeats", HORDE, "Kill every survivor"],
])("in %s, the last goal of seat %s is: %s", (scenario, seat, text) => {
  expect(goalsOf(opening(scenario), seat).at(-1)).toMatchObject({ text, done: false });
});

test("the van's seats are counted down", () => {
  const table = opening("lastSeats");
  expect(roundLine(table)).toContain("2 seats left");
  expect(roundLine(applyAll(horror, table, [{ type: "escaped", model: "teo" }]))).toContain("1 seat left");
});
